"""Lookup of the game that a command's arguments refer to: a date, a number or `--last`."""

import click

from wordle_tui.cli.options import flags_for
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import WordleError
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.play.languages import VariantChoice, language_in_use
from wordle_tui.play.times import check_not_future, puzzle_name, times_puzzle, todays_times_puzzle


def named_game(history: History, when: tuple[str, ...], choice: VariantChoice) -> GameRecord:
    """Return the game for the date or number in `when`, or today's if it is empty."""
    from wordle_tui.text.dates import parse_puzzle

    clock.todays_puzzle()  # Report a wrong clock before parsing a date against it.
    return puzzles.by_number(
        history, parse_puzzle(" ".join(when) or "today", clock.today()), choice.variant_in(history)
    )


def finished_game(
    history: History, when: tuple[str, ...], last: bool, choice: VariantChoice
) -> GameRecord:
    """Return the finished game that `when` or `--last` names, or raise if there is none.

    With an empty `choice`, the last game may be of any variant, in any language.
    """
    _refuse_both(when, last)
    variant = choice.variant_in(history)
    game = (
        history.games.last_finished(None if choice.is_empty else variant)
        if last
        else named_game(history, when, choice)
    )
    flags = flags_for(variant, language_in_use(history))
    if game is None and (choice.is_empty or variant == CLASSIC) and history.times.games():
        raise WordleError(
            "You have not finished a game here yet. For one that you logged, use --mode nyt."
        )
    if game is None:
        name = "a game" if choice.is_empty else "such a game"
        raise WordleError(f"You have not finished {name} yet. Run wordle{flags} to play one.")
    if not game.over:
        command = (
            "wordle" if game.puzzle == clock.todays_puzzle() else f"wordle archive {game.puzzle}"
        )
        is_logged = (
            variant == CLASSIC and not when and todays_times_puzzle() in history.times.games()
        )
        advice = f"Run {command}{flags} to play it, or use --last."
        if is_logged:
            advice += " For today's game at the Times, use --mode nyt."
        raise WordleError(f"Puzzle {game.puzzle} is not finished. {advice}")
    return game


def named_times_game(history: History, when: tuple[str, ...], last: bool) -> TimesGame:
    """Return the Times game that `when` or `--last` names, or raise if there is none."""
    _refuse_both(when, last)
    games = history.times.games()
    if last and not games:
        raise WordleError("You have not logged a game yet. Keep one with wordle log.")
    puzzle = max(games) if last else times_puzzle(" ".join(when))
    # A logged game opens even if dated in the future: it may be from another time zone.
    if puzzle in games:
        return games[puzzle]
    check_not_future(puzzle, clock.today())
    raise WordleError(f"{puzzle_name(puzzle)} is not logged. Keep it with wordle log.")


def record_to_review(game: TimesGame) -> GameRecord:
    """Return a Times game as a record, or raise if it lacks the words that a review needs."""
    if record := game.record():
        return record
    missing, words = ("answer", " ".join(game.guesses)) if game.guesses else ("guesses", "WORD...")
    answer = "" if game.won else f" --answer {game.answer or 'WORD'}"
    raise WordleError(
        f"{puzzle_name(game.puzzle)} has no review without its {missing}. "
        f"Run wordle log {words}{answer} --on {game.puzzle}."
    )


def _refuse_both(when: tuple[str, ...], last: bool) -> None:
    if when and last:
        raise click.UsageError("Give a date or --last, not both.")
