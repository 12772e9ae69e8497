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
    """Marks outlive the letters on them, so that mending a typing slip keeps the colours."""

    letters: str
    marks: list[Mark]

    @property
    def full(self) -> bool:
        return len(self.letters) == len(self.marks)


class ClueGrid:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.clear()

    def clear(self) -> None:
        self._drafts = [self._draft() for _ in range(self.variant.rows)]
        self.cursor = 0
        # The colours typed so far, while a clue is being written out as `crane=BBYBG`.
        self._spelled: str | None = None

    def clues(self) -> tuple[Row, ...]:
        return tuple(Row(each.letters, Pattern(each.marks)) for each in self._drafts if each.full)

    def tiles(self) -> list[list[Tile]]:
        return [
            [
                (letter, mark if each.full else None)
                for letter, mark in zip(each.letters, each.marks, strict=False)
            ]
            for each in self._drafts
        ]

    def take(self, typed: str) -> bool:
        """Type a guess or its colours, and return whether the keys were of use."""
        used = [self._take(char) for char in typed.lower()]
        return all(used)

    def _take(self, char: str) -> bool:
        draft = self._drafts[self.cursor]
        if self._spelled is None and draft.full and (char in "=:" or self._is_symbol(char)):
            self._spelled = ""
        if self._spelled is not None:
            self._spell(char.strip("=: "))
        elif char.isascii() and char.isalpha():
            self._type(char)
        else:
            return False
        return True

    def _is_symbol(self, char: str) -> bool:
        """Whether it stands for a colour, and is neither a letter nor the number of a tile."""
        return char not in "123456789" and not char.isalpha() and bool(self._marks_for(char))

    def _marks_for(self, colours: str) -> list[Mark] | None:
        with suppress(BadInputError):
            return self._read("a" * self.variant.length, colours)
        return None

    def _read(self, guess: str, colours: str) -> list[Mark]:
        padded = colours.ljust(self.variant.length, "b")
        return list(parse_clues(f"{guess}={padded}", self.variant)[0].pattern)

    def _spell(self, char: str) -> None:
        draft, spelled = self._drafts[self.cursor], f"{self._spelled}{char}"
        draft.marks = self._read(draft.letters, spelled)
        self._spelled = spelled if len(spelled) < self.variant.length else None

    def _type(self, letter: str) -> None:
        """Typing on a full row goes on in the first one that has room."""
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
        self.cursor = self._first_open_row()
        if not self._drafts[self.cursor].full:
            self._drafts[self.cursor] = (
                _TypedClue(word, list(pattern)) if pattern else self._draft(word)
            )

    def erase(self) -> None:
        draft = self._drafts[self.cursor]
        if self._spelled:
            self._spelled = self._spelled[:-1]
            self._spell("")
        elif self._spelled is not None:
            self._spelled = None
        elif draft.letters:
            draft.letters = draft.letters[:-1]
        else:
            above = max(0, self.cursor - 1)
            self.remove()
            self.cursor = above

    def remove(self) -> None:
        del self._drafts[self.cursor]
        self._drafts.append(self._draft())
        self.move(0)

    def recolour(self, place: int) -> None:
        """Gray, yellow, green and round again. On an empty row, the row above is meant."""
        if not self._drafts[self.cursor].letters:
            self.move(-1)
        draft = self._drafts[self.cursor]
        if draft.full:
            draft.marks[place] = Mark((draft.marks[place] + 1) % len(Mark))

    def move(self, rows: int) -> None:
        self._spelled = None
        used = max((n for n, each in enumerate(self._drafts, start=1) if each.letters), default=0)
        self.cursor = max(0, min(self.cursor + rows, used, self.variant.rows - 1))

    def _draft(self, letters: str = "") -> _TypedClue:
        return _TypedClue(letters, [Mark.GRAY] * self.variant.length)

    def _first_open_row(self) -> int:
        return next((n for n, each in enumerate(self._drafts) if not each.full), self.cursor)
