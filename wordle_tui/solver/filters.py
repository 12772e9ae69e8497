"""Filters: what is known about a word when the rows that revealed it are not available."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from wordle_tui.engine.variant import number_word
from wordle_tui.errors import BadInputError, quoted

_BLANKS = "_.?*-"
_SEPARATORS = re.compile(r"[,\s]+")


@dataclass(frozen=True)
class Filters:
    """Green, yellow and gray letters that a word must agree with.

    Places count from 0. `misplaced` has the places that yellow letters are not in. `rack` has the
    letters available, with `?` for a blank.
    """

    greens: frozenset[tuple[int, str]] = frozenset()
    yellows: tuple[str, ...] = ()
    misplaced: frozenset[tuple[int, str]] = frozenset()
    grays: frozenset[str] = frozenset()
    rack: str | None = None

    def __bool__(self) -> bool:
        return self != Filters()

    def keeps_clues(self, word: str) -> bool:
        """Return whether a word obeys hard mode: greens stay and yellows are used."""
        return all(word[place] == letter for place, letter in self.greens) and all(
            letter in word for letter in self.yellows
        )

    def fits(self, word: str) -> bool:
        """Return whether a word passes every filter."""
        return (
            self.keeps_clues(word)
            and not any(word[place] == letter for place, letter in self.misplaced)
            and all(word.count(letter) <= limit for letter, limit in self._max_copies.items())
            and (self.rack is None or self._blanks_needed(word) <= self.rack.count("?"))
        )

    @cached_property
    def _max_copies(self) -> dict[str, int]:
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
    """Build filters from the text of command-line options, or raise `BadInputError`."""
    templates = [_parse_template(text, length) for text in green]
    if starts is not None:
        templates.append(_parse_affix(starts, "--starts", length).ljust(length, "_"))
    if ends is not None:
        templates.append(_parse_affix(ends, "--ends", length).rjust(length, "_"))
    yellows = [entry for text in yellow for entry in _parse_yellows(text, length)]
    return Filters(
        greens=frozenset(
            (place, letter)
            for template in templates
            for place, letter in enumerate(template)
            if letter not in _BLANKS
        ),
        yellows=tuple(letter for letter, _ in yellows),
        misplaced=frozenset((int(n) - 1, letter) for letter, places in yellows for n in places),
        grays=frozenset("".join(_validated(text, "--gray", "[a-z]*", "xyz") for text in gray)),
        rack=None if rack is None else _parse_rack(rack, length),
    )


def _parse_template(text: str, length: int) -> str:
    regex = f"[a-z{re.escape(_BLANKS)}]{{{length}}}"
    return _validated(
        text, "a pattern of greens", regex, f"_IGHT, with {number_word(length)} letters or blanks"
    )


def _parse_affix(text: str, option: str, length: int) -> str:
    return _validated(
        text, option, f"[a-z]{{1,{length}}}", f"ch, with one to {number_word(length)} letters"
    )


def _parse_yellows(text: str, length: int) -> list[tuple[str, str]]:
    """Parse text such as `a2,e` into letters, each with the digits of the places it is not in."""
    entry = f"([a-z])([1-{length}]*)"
    example = f"a2,e: each a letter, and any place from 1 to {length} that it is not in"
    return re.findall(entry, _validated(text, "--yellow", f"(?:{entry})*", example))


def _parse_rack(text: str, length: int) -> str:
    regex = f"[a-z?_.*]{{{length},}}"
    example = f"'retain?', with {number_word(length)} or more letters or blanks"
    return re.sub("[^a-z]", "?", _validated(text, "--rack", regex, example))


def _validated(text: str, what: str, regex: str, example: str) -> str:
    """Return `text` in lower case without separators, or raise if it doesn't match `regex`."""
    letters = _SEPARATORS.sub("", text).lower()
    if not (text.isascii() and re.fullmatch(regex, letters)):
        raise BadInputError(f"{quoted(text)} won't do for {what}. Write it like {example}.")
    return letters
