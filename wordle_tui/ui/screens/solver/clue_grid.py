"""The rows that a player types and colours on the solver screen."""

from dataclasses import dataclass

from wordle_tui.drawing.look import Tile
from wordle_tui.engine.feedback import Mark, Pattern, Row
from wordle_tui.engine.variant import Variant


@dataclass
class _Draft:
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

    def type(self, letters: str) -> None:
        """Typing on a full row goes on in the first one that has room."""
        if self._drafts[self.cursor].full:
            self.cursor = self._first_open_row()
        draft = self._drafts[self.cursor]
        draft.letters = (draft.letters + letters)[: self.variant.length]

    def add(self, word: str, pattern: Pattern | None = None) -> None:
        self.cursor = self._first_open_row()
        if not self._drafts[self.cursor].full:
            self._drafts[self.cursor] = (
                _Draft(word, list(pattern)) if pattern else self._draft(word)
            )

    def erase(self) -> None:
        draft = self._drafts[self.cursor]
        if draft.letters:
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
        used = max((n for n, each in enumerate(self._drafts, start=1) if each.letters), default=0)
        self.cursor = max(0, min(self.cursor + rows, used, self.variant.rows - 1))

    def _draft(self, letters: str = "") -> _Draft:
        return _Draft(letters, [Mark.GRAY] * self.variant.length)

    def _first_open_row(self) -> int:
        return next((n for n, each in enumerate(self._drafts) if not each.full), self.cursor)
