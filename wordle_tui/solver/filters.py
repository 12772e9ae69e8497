"""Loose knowledge about a word, for when the rows that gave it are not to hand."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from wordle_tui.engine.variant import in_words
from wordle_tui.errors import BadInputError, quoted

_BLANKS = "_.?*-"
_SEPARATORS = re.compile(r"[,\s]+")


@dataclass(frozen=True)
class Filters:
    """Places count from 0. A `rack` holds the letters to hand, with `?` for a blank."""

    greens: frozenset[tuple[int, str]] = frozenset()
    yellows: tuple[str, ...] = ()
    misplaced: frozenset[tuple[int, str]] = frozenset()
    grays: frozenset[str] = frozenset()
    rack: str | None = None

    def __bool__(self) -> bool:
        return self != Filters()

    def keeps_clues(self, word: str) -> bool:
        """Hard mode's rule: greens stay and yellows are used."""
        return all(word[place] == letter for place, letter in self.greens) and all(
            letter in word for letter in self.yellows
        )

    def fits(self, word: str) -> bool:
        return (
            self.keeps_clues(word)
            and not any(word[place] == letter for place, letter in self.misplaced)
            and all(word.count(letter) <= most for letter, most in self._most_copies.items())
            and (self.rack is None or self._blanks_needed(word) <= self.rack.count("?"))
        )

    @cached_property
    def _most_copies(self) -> dict[str, int]:
        # Gray means no copies beyond those seen. Each yellow may or may not be a new copy.
        seen = Counter(letter for _, letter in self.greens) + Counter(self.yellows)
        return {letter: seen[letter] for letter in self.grays}

    def _blanks_needed(self, word: str) -> int:
        rack = self.rack or ""
        return sum(max(0, word.count(letter) - rack.count(letter)) for letter in set(word))


def parse_filters(
    length: int,
    green: Iterable[str] = (),
    yellow: Iterable[str] = (),
    gray: Iterable[str] = (),
    starts: str | None = None,
    ends: str | None = None,
    rack: str | None = None,
) -> Filters:
    templates = [_template(text, length) for text in green]
    if starts is not None:
        templates.append(_affix(starts, "--starts", length).ljust(length, "_"))
    if ends is not None:
        templates.append(_affix(ends, "--ends", length).rjust(length, "_"))
    yellows = [entry for text in yellow for entry in _yellows(text, length)]
    return Filters(
        greens=frozenset(
            (place, letter)
            for template in templates
            for place, letter in enumerate(template)
            if letter not in _BLANKS
        ),
        yellows=tuple(letter for letter, _ in yellows),
        misplaced=frozenset((int(n) - 1, letter) for letter, places in yellows for n in places),
        grays=frozenset("".join(_letters(text, "--gray", "[a-z]*", "xyz") for text in gray)),
        rack=None if rack is None else _rack(rack, length),
    )


def _template(text: str, length: int) -> str:
    shape = f"[a-z{re.escape(_BLANKS)}]{{{length}}}"
    return _letters(
        text, "a pattern of greens", shape, f"_IGHT, with {in_words(length)} letters or blanks"
    )


def _affix(text: str, option: str, length: int) -> str:
    return _letters(
        text, option, f"[a-z]{{1,{length}}}", f"ch, with one to {in_words(length)} letters"
    )


def _yellows(text: str, length: int) -> list[tuple[str, str]]:
    entry = f"([a-z])([1-{length}]*)"
    example = f"a2,e: each a letter, and any place from 1 to {length} that it is not in"
    return re.findall(entry, _letters(text, "--yellow", f"(?:{entry})*", example))


def _rack(text: str, length: int) -> str:
    shape = f"[a-z?_.*]{{{length},}}"
    example = f"'retain?', with {in_words(length)} or more letters or blanks"
    return re.sub("[^a-z]", "?", _letters(text, "--rack", shape, example))


def _letters(text: str, what: str, shape: str, example: str) -> str:
    letters = _SEPARATORS.sub("", text).lower()
    if not (text.isascii() and re.fullmatch(shape, letters)):
        raise BadInputError(f"{quoted(text)} won't do for {what}. Write it like {example}.")
    return letters
