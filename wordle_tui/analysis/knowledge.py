"""What a player knows before a guess: the rows so far, and what the hints gave away."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from wordle_tui.analysis.mistakes import repeats_a_letter
from wordle_tui.engine.difficulty import BrokenClue, Difficulty, broken_clue, copies_shown, ordinal
from wordle_tui.engine.feedback import Mark, Row
from wordle_tui.engine.hints import Hint, HintKind, revealed_places
from wordle_tui.engine.variant import number_word
from wordle_tui.lexicon import capitals
from wordle_tui.text.phrases import and_list


class Knowledge(NamedTuple):
    """The clues of a game so far. Hints that only spell out the rows' clues add nothing."""

    rows: tuple[Row, ...] = ()
    revealed: tuple[tuple[int, str], ...] = ()
    """The place and the letter of each letter hint."""
    repeats: bool | None = None
    """Whether the answer repeats a letter, if a hint said."""

    @classmethod
    def after(cls, rows: Sequence[Row], answer: str, hints: Iterable[Hint]) -> Self:
        """Return what is known after `rows`, with those of `hints` that were taken by then."""
        taken = [hint for hint in hints if hint.after_rows <= len(rows)]
        revealed = tuple((place, answer[place]) for place in revealed_places(answer, rows, taken))
        knows_repeats = any(hint.kind is HintKind.REPEATS for hint in taken)
        return cls(tuple(rows), revealed, repeats_a_letter(answer) if knows_repeats else None)

    @property
    def has_hints(self) -> bool:
        return bool(self.revealed) or self.repeats is not None

    @property
    def is_blank(self) -> bool:
        """Whether nothing is known yet, so that the next guess is a true opener."""
        return not (self.rows or self.has_hints)

    def with_row(self, row: Row) -> Self:
        return self._replace(rows=(*self.rows, row))

    def fits(self, word: str) -> bool:
        """Return whether `word` agrees with every row and every hint."""
        return self.fits_hints(word) and all(row.fits(word) for row in self.rows)

    def fits_hints(self, word: str) -> bool:
        return self.repeats in (None, repeats_a_letter(word)) and all(
            word[place] == letter for place, letter in self.revealed
        )

    def new_letters(self, word: str) -> list[str]:
        """Return the letters of `word` that no row has tried and no hint has shown, once each."""
        known = {letter for row in self.rows for letter in row.guess}
        known.update(letter for _, letter in self.revealed)
        return [letter for letter in dict.fromkeys(word) if letter not in known]

    def dropped_letters(self, word: str) -> list[str]:
        """Return the letters found so far that `word` leaves out, or moves from a known place."""
        placed = [
            (place, letter)
            for row in self.rows
            for place, (letter, mark) in enumerate(row.tiles())
            if mark is Mark.GREEN
        ]
        moved = [
            letter for place, letter in sorted((*placed, *self.revealed)) if word[place] != letter
        ]
        missing = [
            letter for row in self.rows for letter in copies_shown(row) if letter not in word
        ]
        return list(dict.fromkeys(moved + missing))

    def ruled_out_letters(self, word: str) -> list[str]:
        """Return the letters of `word` that a row has shown not to be in the answer, once each."""
        gray = {
            letter for row in self.rows for letter in row.guess if not copies_shown(row)[letter]
        }
        return [letter for letter in dict.fromkeys(word) if letter in gray]

    def is_probe(self, word: str) -> bool:
        """Return whether `word` goes against the clues on purpose, to test other letters.

        Nobody overlooks two letters that they have found, or swaps one for a row of new ones by
        accident.
        """
        if any(word == row.guess for row in self.rows):
            return False
        nearly_all_new = len(self.new_letters(word)) >= len(word) - 1
        return len(self.dropped_letters(word)) >= (1 if nearly_all_new else 2)

    def describe_broken_clue(self, word: str, difficulty: Difficulty = Difficulty.ULTRA) -> str:
        """Describe a clue that `word` breaks: `row 1 showed that the answer has no T`."""
        for number, row in enumerate(self.rows, start=1):
            if clue := broken_clue(word, [row], difficulty):
                gray = [capitals(letter) for letter in Knowledge((row,)).ruled_out_letters(word)]
                if capitals(clue.letter) in gray:
                    return f"row {number} showed that the answer has no {and_list(gray, 'or')}"
                return f"row {number} showed that {_describe_clue(clue)}"
        for place, letter in self.revealed:
            if word[place] != letter:
                return f"a hint showed that {_describe_clue(BrokenClue(letter, True, place))}"
        if self.fits_hints(word):
            raise ValueError("The word fits every clue.")
        repeats = "repeats a letter" if self.repeats else "has no repeated letter"
        return f"a hint showed that the answer {repeats}"


def _describe_clue(clue: BrokenClue) -> str:
    letter = capitals(clue.letter)
    if clue.place is not None:
        return f"the {ordinal(clue.place + 1)} letter is {'' if clue.required else 'not '}{letter}"
    if clue.required:
        several = f"the answer has at least {number_word(clue.copy)} {letter}s"
        return f"{letter} is in the answer" if clue.copy == 1 else several
    most = f"only {number_word(clue.copy - 1)}" if clue.copy > 1 else "no"
    return f"the answer has {most} {letter}{'s' if clue.copy > 2 else ''}"
