"""Filters: what is known about a word when the rows that revealed it are not available."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from wordle_tui.engine.variant import Variant, number_word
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
    variant: Variant,
    green: Iterable[str] = (),
    yellow: Iterable[str] = (),
    gray: Iterable[str] = (),
    starts: str | None = None,
    ends: str | None = None,
    rack: str | None = None,
) -> Filters:
    """Build filters from the text of command-line options, or raise `BadInputError`."""
    parser = _OptionParser(variant)
    templates = [parser.template(text) for text in green]
    if starts is not None:
        templates.append(parser.affix(starts, "--starts").ljust(variant.length, "_"))
    if ends is not None:
        templates.append(parser.affix(ends, "--ends").rjust(variant.length, "_"))
    yellows = [entry for text in yellow for entry in parser.yellows(text)]
    return Filters(
        greens=frozenset(
            (place, letter)
            for template in templates
            for place, letter in enumerate(template)
            if letter not in _BLANKS
        ),
        yellows=tuple(letter for letter, _ in yellows),
        misplaced=frozenset((int(n) - 1, letter) for letter, places in yellows for n in places),
        grays=frozenset("".join(map(parser.grays, gray))),
        rack=None if rack is None else parser.rack(rack),
    )


class _OptionParser:
    """A parser for the text of each filter option, in one variant's length and alphabet."""

    def __init__(self, variant: Variant) -> None:
        self._length, self._alphabet = variant.length, variant.alphabet
        self._letters = re.escape(variant.alphabet.letters)
        self._length_word = number_word(variant.length)

    def template(self, text: str) -> str:
        regex = f"[{self._letters}{re.escape(_BLANKS)}]{{{self._length}}}"
        example = f"_IGHT, with {self._length_word} letters or blanks"
        return self._validated(text, "a pattern of greens", regex, example)

    def affix(self, text: str, option: str) -> str:
        regex = f"[{self._letters}]{{1,{self._length}}}"
        return self._validated(text, option, regex, f"ch, with one to {self._length_word} letters")

    def yellows(self, text: str) -> list[tuple[str, str]]:
        """Parse text such as `a2,e` into letters, each with the places that it is not in."""
        entry = f"([{self._letters}])([1-{self._length}]*)"
        example = f"a2,e: each a letter, and any place from 1 to {self._length} that it is not in"
        return re.findall(entry, self._validated(text, "--yellow", f"(?:{entry})*", example))

    def grays(self, text: str) -> str:
        return self._validated(text, "--gray", f"[{self._letters}]*", "xyz")

    def rack(self, text: str) -> str:
        regex = f"[{self._letters}?_.*]{{{self._length},}}"
        example = f"'retain?', with {self._length_word} or more letters or blanks"
        return re.sub("[_.*]", "?", self._validated(text, "--rack", regex, example))

    def _validated(self, text: str, what: str, regex: str, example: str) -> str:
        """Return `text` folded and without separators, or raise if it doesn't match `regex`."""
        letters = self._alphabet.fold(_SEPARATORS.sub("", text))
        if re.fullmatch(regex, letters):
            return letters
        advice = f"Write it like {example}."
        if not self._alphabet.spells("".join(filter(str.isalpha, letters))):
            advice = f"Letters are {self._alphabet.description}."
        raise BadInputError(f"{quoted(text)} won't do for {what}. {advice}")
