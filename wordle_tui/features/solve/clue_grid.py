"""The rows that a player types and colours on the solver screen."""

from contextlib import suppress
from dataclasses import dataclass

from wordle_tui.drawing.look import Tile
from wordle_tui.engine.feedback import Mark, Pattern, Row
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError
from wordle_tui.text.clues import parse_clues


@dataclass
class _TypedClue:
    """A row being edited. Erasing a letter keeps its mark, so fixing a typo keeps the colours."""

    letters: str
    marks: list[Mark]

    @property
    def full(self) -> bool:
        return len(self.letters) == len(self.marks)


class ClueGrid:
    """An editable grid of guesses and their colours, with a cursor on one row."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.clear()

    def clear(self) -> None:
        self._drafts = [self._new_draft() for _ in range(self.variant.rows)]
        self.cursor = 0
        # The colours typed so far, while a clue is being written out as `crane=BBYBG`.
        self._typed_colours: str | None = None

    def clues(self) -> tuple[Row, ...]:
        """Return the rows that have all their letters."""
        return tuple(
            Row(draft.letters, Pattern(draft.marks)) for draft in self._drafts if draft.full
        )

    def tiles(self) -> list[list[Tile]]:
        return [
            [
                (letter, mark if draft.full else None)
                for letter, mark in zip(draft.letters, draft.marks, strict=False)
            ]
            for draft in self._drafts
        ]

    def type_text(self, typed: str) -> bool:
        """Type a guess or its colours, and return whether every character was used."""
        used = [self._type_char(char) for char in typed.lower()]
        return all(used)

    def _type_char(self, char: str) -> bool:
        draft = self._drafts[self.cursor]
        if self._typed_colours is None and draft.full and (char in "=:" or self._is_symbol(char)):
            self._typed_colours = ""
        if self._typed_colours is not None:
            self._type_colour(char.strip("=: "))
        elif char.isascii() and char.isalpha():
            self._type_letter(char)
        else:
            return False
        return True

    def _is_symbol(self, char: str) -> bool:
        """Return whether `char` stands for a colour, and is not a letter or a tile's number."""
        return char not in "123456789" and not char.isalpha() and bool(self._marks_for(char))

    def _marks_for(self, colours: str) -> list[Mark] | None:
        """Return the marks that `colours` stands for, or None if it is not a pattern."""
        with suppress(BadInputError):
            return self._parse_marks("a" * self.variant.length, colours)
        return None

    def _parse_marks(self, guess: str, colours: str) -> list[Mark]:
        """Parse a pattern that may be incomplete. The missing marks are gray."""
        padded = colours.ljust(self.variant.length, "b")
        return list(parse_clues(f"{guess}={padded}", self.variant)[0].pattern)

    def _type_colour(self, char: str) -> None:
        """Add a character to the pattern being typed, and recolour the row."""
        draft, colours = self._drafts[self.cursor], f"{self._typed_colours}{char}"
        draft.marks = self._parse_marks(draft.letters, colours)
        self._typed_colours = colours if len(colours) < self.variant.length else None

    def _type_letter(self, letter: str) -> None:
        """Add a letter to the cursor's row or, if that is full, to the first row with room."""
        if self._drafts[self.cursor].full:
            self.cursor = self._first_open_row()
        draft = self._drafts[self.cursor]
        if not draft.full:
            draft.letters += letter
        # No word is made of B, Y and G alone, so that is the pattern of the row above.
        if draft.full and self.cursor and (marks := self._marks_for(draft.letters)):
            self.remove()
            self.move(-1)
            self._drafts[self.cursor].marks = marks

    def add(self, word: str, pattern: Pattern | None = None) -> None:
        """Put a word in the first row that is not full, if there is one."""
        self.cursor = self._first_open_row()
        if not self._drafts[self.cursor].full:
            self._drafts[self.cursor] = (
                _TypedClue(word, list(pattern)) if pattern else self._new_draft(word)
            )

    def erase(self) -> None:
        """Erase the last colour or letter typed, or remove the row if it is empty."""
        draft = self._drafts[self.cursor]
        if self._typed_colours:
            self._typed_colours = self._typed_colours[:-1]
            self._type_colour("")
        elif self._typed_colours is not None:
            self._typed_colours = None
        elif draft.letters:
            draft.letters = draft.letters[:-1]
        else:
            above = max(0, self.cursor - 1)
            self.remove()
            self.cursor = above

    def remove(self) -> None:
        """Remove the cursor's row, and move the later ones up."""
        del self._drafts[self.cursor]
        self._drafts.append(self._new_draft())
        self.move(0)

    def recolour(self, place: int) -> None:
        """Cycle a tile through gray, yellow and green. On an empty row, change the row above."""
        if not self._drafts[self.cursor].letters:
            self.move(-1)
        draft = self._drafts[self.cursor]
        if draft.full:
            draft.marks[place] = Mark((draft.marks[place] + 1) % len(Mark))

    def move(self, rows: int) -> None:
        self._typed_colours = None
        used = max((n for n, draft in enumerate(self._drafts, start=1) if draft.letters), default=0)
        self.cursor = max(0, min(self.cursor + rows, used, self.variant.rows - 1))

    def _new_draft(self, letters: str = "") -> _TypedClue:
        return _TypedClue(letters, [Mark.GRAY] * self.variant.length)

    def _first_open_row(self) -> int:
        return next((n for n, draft in enumerate(self._drafts) if not draft.full), self.cursor)
