"""The rows that a player types and colours on the solver screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from unicodedata import combining

from wordle_tui.drawing.look import Tile
from wordle_tui.engine.feedback import Mark, Pattern, Row
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.clues import mark_for
from wordle_tui.text.phrases import foreign_letter_advice

_SEPARATORS = "=:/ "


@dataclass
class _Draft:
    """A row being edited, with the marks of each board on which it has been coloured.

    Erasing a letter keeps the marks, so fixing a typo keeps the colours.
    """

    length: int
    letters: str = ""
    marks: dict[int, list[Mark]] = field(default_factory=dict)

    @property
    def full(self) -> bool:
        return len(self.letters) == self.length

    def marks_on(self, board: int) -> list[Mark]:
        """Return the row's marks on a board. They are gray until it is coloured."""
        return self.marks.get(board, [Mark.GRAY] * self.length)


class ClueGrid:
    """An editable grid of guesses and their colours.

    `cursor` is the row being edited, and `board` the one being coloured. Both count from 0.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.clear()

    def clear(self) -> None:
        self._drafts = [_Draft(self.variant.length) for _ in range(self.variant.rows)]
        self.cursor = self.board = 0
        # The colours typed so far, while a clue is being written out as `crane=BBYBG`.
        self._typed_marks: list[Mark] | None = None

    @property
    def letters(self) -> str:
        """The letters in the cursor's row."""
        return self._drafts[self.cursor].letters

    @property
    def rows_used(self) -> int:
        return max((n for n, draft in enumerate(self._drafts, start=1) if draft.letters), default=0)

    @property
    def last_guess(self) -> str:
        """The letters in the last row that has any."""
        return self._drafts[self.rows_used - 1].letters

    @property
    def boards_to_colour(self) -> list[int]:
        """The boards on which the last row is typed in full, but has not been coloured."""
        last = self.rows_used - 1
        draft = self._drafts[last]
        return [n for n in self._open_boards(last) if n not in draft.marks] if draft.full else []

    def clues(self) -> tuple[tuple[Row, ...], ...]:
        """Return, for each board, its rows that have all their letters."""
        return tuple(
            tuple(Row(d.letters, Pattern(d.marks_on(n))) for d in self._drafts_on(n) if d.full)
            for n in range(self.variant.boards)
        )

    def tiles(self, board: int) -> list[list[Tile]]:
        """Return a board's tiles. A row has no colours while it is being typed, or awaits them."""
        waiting = self.rows_used - 1 if board in self.boards_to_colour else None
        return [
            [
                (letter, mark if draft.full and row != waiting else None)
                for letter, mark in zip(draft.letters, draft.marks_on(board), strict=False)
            ]
            for row, draft in enumerate(self._drafts_on(board))
        ]

    def type_text(self, typed: str) -> bool:
        """Type a guess or its colours, and return whether every character was used.

        Raises `BadInputError` for a letter of another alphabet, or a colour that is none.
        """
        used = [self._type_char(char) for char in typed]
        return all(used)

    def add_guess(self, word: str) -> None:
        """Put a word in the first row that is not full, if there is one."""
        self._go_to_open_row()
        if not self._drafts[self.cursor].full:
            self._drafts[self.cursor] = _Draft(self.variant.length, word)

    def add_clues(self, boards: Sequence[Sequence[Row]]) -> None:
        """Add each board's rows, or raise `BadInputError` if there is no room for them all."""
        if max(map(len, boards)) > sum(not draft.full for draft in self._drafts):
            raise BadInputError("There are not enough rows left for those clues.")
        for rows in zip_longest(*boards):
            self.add_guess(next(filter(None, rows)).guess)
            for board, row in enumerate(rows):
                if row:
                    self._drafts[self.cursor].marks[board] = list(row.pattern)

    def erase(self) -> None:
        """Erase the last colour or letter typed, or remove the row if it is empty."""
        draft = self._drafts[self.cursor]
        if self._typed_marks:
            self._set_typed_marks(self._typed_marks[:-1])
        elif self._typed_marks is not None:
            self._typed_marks = None
        elif draft.letters:
            draft.letters = draft.letters[:-1]
        else:
            above = max(0, self.cursor - 1)
            self.remove()
            self.cursor = above

    def remove(self) -> None:
        """Remove the cursor's row, and move the later ones up."""
        del self._drafts[self.cursor]
        self._drafts.append(_Draft(self.variant.length))
        self.move(0)

    def recolour(self, place: int) -> None:
        """Cycle a tile through gray, yellow and green. On an empty row, change the row above."""
        if not self.letters:
            self.move(-1)
        draft = self._drafts[self.cursor]
        if draft.full and self.board in self._open_boards(self.cursor):
            marks = draft.marks[self.board] = draft.marks_on(self.board)
            marks[place] = Mark((marks[place] + 1) % len(Mark))

    def go_to_uncoloured(self) -> bool:
        """Move to the first board on which the last row awaits colours. Return whether it moved."""
        before = self.cursor, self.board
        self.cursor = self.rows_used - 1
        self.choose_board(self.boards_to_colour[0])
        return (self.cursor, self.board) != before

    def leave_gray(self) -> None:
        """Take the last row as all gray on each board where it has not been coloured."""
        draft = self._drafts[self.rows_used - 1]
        for board in self.boards_to_colour:
            draft.marks[board] = draft.marks_on(board)

    def move(self, rows: int) -> None:
        self._typed_marks = None
        self.cursor = max(0, min(self.cursor + rows, self.rows_used, self.variant.rows - 1))

    def choose_board(self, board: int) -> None:
        self.board, self._typed_marks = board, None

    def _type_char(self, char: str) -> bool:
        # Letters begin the next guess, and the digits from 1 are the keys of the tiles.
        is_symbol = mark_for(char) is not None and not char.isalpha() and char not in "12"
        begins_colours = self._drafts[self.cursor].full and (char in "=:" or is_symbol)
        if self._typed_marks is None and begins_colours:
            self._typed_marks, self.board = [], min(self._open_boards(self.cursor), default=0)
        if self._typed_marks is not None:
            if (mark := mark_for(char)) is not None:
                self._set_typed_marks([*self._typed_marks, mark])
            elif char not in _SEPARATORS:
                raise BadInputError(f"{quoted(char)} is not a colour. Type G, Y, or B for gray.")
            return True
        draft, alphabet = self._drafts[self.cursor], self.variant.alphabet
        is_accent = bool(combining(char) and draft.letters)
        if not (char.isalpha() or is_accent):
            return False
        text = draft.letters[-1] + char if is_accent else char
        if advice := foreign_letter_advice(text, alphabet):
            raise BadInputError(advice)
        if is_accent:
            draft.letters = draft.letters[:-1]
        for letter in filter(str.isalpha, alphabet.fold(text)):
            self._type_letter(letter)
        return True

    def _set_typed_marks(self, marks: list[Mark]) -> None:
        """Colour the row with a pattern so far. A whole one passes on to the next open board."""
        missing = self.variant.length - len(marks)
        self._drafts[self.cursor].marks[self.board] = [*marks, *[Mark.GRAY] * missing]
        self._typed_marks = marks if missing else None
        later = [n for n in self._open_boards(self.cursor) if n > self.board]
        if later and not missing:
            self._typed_marks, self.board = [], later[0]

    def _type_letter(self, letter: str) -> None:
        """Add a letter to the cursor's row or, if that is full, to the first row with room."""
        if self._drafts[self.cursor].full:
            self._go_to_open_row()
        draft = self._drafts[self.cursor]
        if draft.full:
            return
        draft.letters += letter
        # No word is made of B, Y and G alone, so that is the pattern of the row above.
        marks = [mark for mark in map(mark_for, draft.letters) if mark is not None]
        if self.cursor and len(marks) == self.variant.length:
            self.remove()
            self.move(-1)
            self._set_typed_marks(marks)

    def _go_to_open_row(self) -> None:
        """Move to the first row with room, on the first board that is still in play there."""
        self.cursor = next((n for n, d in enumerate(self._drafts) if not d.full), self.cursor)
        self.choose_board(min(self._open_boards(self.cursor), default=0))

    def _open_boards(self, row: int) -> list[int]:
        """Return the boards that were not solved before a row."""
        return [n for n in range(self.variant.boards) if len(self._drafts_on(n)) > row]

    def _drafts_on(self, board: int) -> list[_Draft]:
        """Return a board's rows. One of several boards takes no more after its win."""
        for row, draft in enumerate(self._drafts if self.variant.boards > 1 else (), start=1):
            if draft.full and set(draft.marks_on(board)) == {Mark.GREEN}:
                return self._drafts[:row]
        return self._drafts
