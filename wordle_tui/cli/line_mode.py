"""What games and drills share in line mode: prompts, refusals and spoken rows."""

import sys
from collections.abc import Iterable, Sequence

from wordle_tui.cli.streams import print_err, print_out, read_line
from wordle_tui.cli.terminal import is_terminal
from wordle_tui.engine.difficulty import ordinal
from wordle_tui.engine.feedback import Mark, Row, key_marks
from wordle_tui.engine.record import Board, GameRecord
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import Alphabet, capitals
from wordle_tui.text.phrases import foreign_letter_advice

QUIT = (":quit", ":q", ":exit")
HELP = (":help", ":h", ":?")


def guess_prompt(played: int, rows: int) -> str:
    return f"Guess {played + 1} of {rows}: "


def read_reply(prompt: str) -> str | None:
    """Read a line, or return None at the end of input. Only a terminal is shown the prompt."""
    if is_terminal(sys.stdin):
        print_err(prompt, end="")
    return read_line()


def print_refusal(line: str, error: BadInputError, variant: Variant) -> None:
    """Print why `line` was refused, with advice if it looks like a command or has odd letters."""
    print_out(str(error))
    if f":{line.lower()}" in (*QUIT, *HELP, ":hint"):
        print_out("Commands begin with a colon, as in :help and :quit.")
    elif advice := foreign_letter_advice(line, variant.alphabet):
        print_out(advice)
    elif note := variant.alphabet.two_tile_note(line):
        print_out(note)


def print_unknown_command(line: str) -> None:
    print_out(f"{quoted(line)} is not a command. Type :help for the list.")


def describe_row(number: int, row: Row, variant: Variant) -> str:
    return f"{_row_heading(number, row, variant)}: {_describe_tiles(row)}."


def describe_rows(rows: Sequence[Row], variant: Variant) -> str:
    described = (describe_row(n, row, variant) for n, row in enumerate(rows, start=1))
    return "\n".join(described) or "No guesses yet."


def describe_last_guess(record: GameRecord) -> str:
    """Describe the last guess's colours on each board that it was played on."""
    number, variant = len(record.guesses), record.variant
    played = [board for board in record.boards if len(board.rows) == number]
    if variant.boards == 1:
        return describe_row(number, played[0].rows[-1], variant)
    lines = (
        f"Board {board.number}: {'solved' if board.solved_on else _describe_tiles(board.rows[-1])}."
        for board in played
    )
    return "\n".join([f"{_row_heading(number, played[0].rows[-1], variant)}.", *lines])


def describe_boards(record: GameRecord) -> str:
    boards, variant = record.boards, record.variant
    if len(boards) == 1 or not boards[0].rows:
        return describe_rows(boards[0].rows, variant)
    return "\n".join(
        _with_board_heading(each, describe_rows(each.rows, variant)) for each in boards
    )


def describe_letters_by_board(record: GameRecord) -> str:
    """Describe what is known of each letter, from the rows and from any letter hints."""
    boards, alphabet = record.boards, record.variant.alphabet
    if len(boards) == 1 or not boards[0].rows:
        hinted = {place: boards[0].answer[place] for place in record.revealed_places}
        return _letter_lines(alphabet, boards[0].rows, *reversed(Mark), None, hinted=hinted.items())
    # The untried letters are the same on every board in play, so they are said once.
    known = (
        _with_board_heading(board, _letter_lines(alphabet, board.rows, *reversed(Mark)))
        for board in boards
    )
    return "\n".join(
        [*known, _letter_lines(alphabet, max((board.rows for board in boards), key=len), None)]
    )


def describe_letters(rows: Sequence[Row], alphabet: Alphabet) -> str:
    """Describe the green, yellow, gray and untried letters of one board."""
    return _letter_lines(alphabet, rows, *reversed(Mark), None)


def _with_board_heading(board: Board, text: str) -> str:
    """Return `text` under the board's number, or one line if the board is solved."""
    if board.solved_on:
        return f"Board {board.number}: solved on row {board.solved_on}, {capitals(board.answer)}."
    return f"Board {board.number}:\n{text}"


def _row_heading(number: int, row: Row, variant: Variant) -> str:
    return f"Row {number}, {capitals(variant.lexicon.with_accents(row.guess))}"


def _describe_tiles(row: Row) -> str:
    return ", ".join(f"{capitals(letter)} {mark.name.lower()}" for letter, mark in row.tiles())


def _letter_lines(
    alphabet: Alphabet,
    rows: Sequence[Row],
    *groups: Mark | None,
    hinted: Iterable[tuple[int, str]] = (),
) -> str:
    """Return a line of letters for each mark in `groups`. None stands for untried letters.

    `hinted` has each place and letter that a hint gave, which count as green.
    """
    tiles = [(place, *tile) for row in rows for place, tile in enumerate(row.tiles())]
    hints = [(place, letter, Mark.GREEN) for place, letter in hinted]
    marks, lines = key_marks(rows) | {letter: mark for _, letter, mark in hints}, []
    for mark in groups:
        letters = [letter for letter in alphabet.letters if marks.get(letter) is mark]
        known = [
            capitals(letter) + _describe_places(letter, mark, tiles + hints) for letter in letters
        ]
        name = "Untried" if mark is None else mark.name.title()
        lines.append(f"{name}: {', '.join(known) or 'none'}.")
    return "\n".join(lines)


def _describe_places(letter: str, mark: Mark | None, tiles: list[tuple[int, str, Mark]]) -> str:
    """Describe where a green letter is, or where a yellow one is not."""
    tried = {ordinal(place + 1): shown for place, each, shown in sorted(tiles) if each == letter}
    if mark is Mark.GREEN:
        return f" is {' and '.join(place for place in tried if tried[place] is mark)}"
    return f" is not {' or '.join(tried)}" if mark is Mark.YELLOW else ""
