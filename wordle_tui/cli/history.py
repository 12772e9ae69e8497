"""Opens the player's history for a command, and passes on what the stats file has to tell."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from wordle_tui.cli.options import flags_for
from wordle_tui.cli.streams import tell
from wordle_tui.cli.terminal import is_terminal
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError, WordleError
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History, open_history
from wordle_tui.play.settings import Settings
from wordle_tui.storage.files import data_folder


@contextmanager
def opened_history() -> Iterator[History]:
    """For a command that is no use without the stats file."""
    history = open_history()
    try:
        yield history
    finally:
        with suppress(WordleError):
            tell_notices(history)


@contextmanager
def forgiving_history() -> Iterator[History]:
    """A history that lets the game go on without the stats file, and tries it again at the end."""
    history = open_history(forgiving=True)
    try:
        yield history
    finally:
        history.retry_saving()
        if history.has_unsaved_games:
            tell(f"Your game was not saved. {history.fault}")


def settings_if_at_hand() -> Settings:
    """For a command that follows the player's settings, but does not need their stats file."""
    with suppress(WordleError):
        return open_history(passive=True).settings
    return Settings()


def tell_notices(history: History) -> None:
    """A notice that may have gone to a log, or nowhere, waits to be told by the next command."""
    for notice in history.notices():
        tell(notice)
        history.dismiss_notice(notice, for_good=is_terminal(sys.stderr))


def named_game(history: History, when: tuple[str, ...], variant: Variant) -> GameRecord:
    """The puzzle that the words name, or today's if there are none."""
    from wordle_tui.text.dates import parse_puzzle

    clock.todays_puzzle()  # Blames a wrong clock before it can confuse a date.
    return puzzles.numbered(
        history, parse_puzzle(" ".join(when) or "today", clock.today()), variant
    )


def finished_game(
    history: History, when: tuple[str, ...], last: bool, variant: Variant | None
) -> GameRecord:
    """With no `variant`, a puzzle is the classic one, and the last game may be of any."""
    if last and when:
        raise click.UsageError("Give a date or --last, not both.")
    game = history.last_finished(variant) if last else named_game(history, when, variant or CLASSIC)
    flags = flags_for(variant or CLASSIC)
    if game is None:
        name = "such a game" if variant else "a game"
        raise WordleError(f"You have not finished {name} yet. Run wordle{flags} to play one.")
    if not game.over:
        command = (
            "wordle" if game.puzzle == clock.todays_puzzle() else f"wordle archive {game.puzzle}"
        )
        raise WordleError(
            f"Puzzle {game.puzzle} is not finished. Run {command}{flags} to play it, or use --last."
        )
    return game


def named_logged_game(history: History, when: tuple[str, ...], last: bool) -> GameRecord:
    from wordle_tui.play import logbook

    if last:
        raise click.UsageError("--last is never a logged game. Give its date or number.")
    puzzle = logbook.times_puzzle(" ".join(when))
    if game := logbook.logged_game(history, puzzle):
        return game
    raise WordleError(f"{logbook.puzzle_name(puzzle)} is not logged. Keep it with wordle log.")


def check_output_file(path: Path) -> None:
    if data_folder().owns(path):
        raise BadInputError(f"{path} is your stats file or among its backups. Choose another name.")
    if path.is_dir():
        raise BadInputError(f"{path} is a folder. Give the name of a file.")
    if not path.parent.is_dir():
        raise BadInputError(f"There is no folder {path.parent}. Choose another place.")
