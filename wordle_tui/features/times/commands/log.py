"""The `wordle log` command."""

import re

import click

from wordle_tui.analysis.among_friends import describe_rank
from wordle_tui.cli.history import history_for_command, saved_settings
from wordle_tui.cli.printer import print_review
from wordle_tui.cli.streams import print_out
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.times import times_log
from wordle_tui.play import clock
from wordle_tui.play.times import times_puzzle
from wordle_tui.play.undo import UNDO_ADVICE
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.text.dates import is_day
from wordle_tui.text.games import parse_game

_IF_LOST = "If the last guess missed, run this again with --replace and --answer WORD."
_SCORE = re.compile(r"([1-6X])(?:/6)?(\*?)")


@click.command(epilog="Example: wordle log crane sloth abide --on yesterday")
@click.argument("words", nargs=-1, metavar="WORD...|SCORE")
@click.option("--answer", metavar="WORD", help="The answer of a game that you lost.")
@click.option("--on", "when", metavar="DATE|N", help="Its date or its number there. Today if none.")
@click.option("--hard", is_flag=True, help="It was played in hard mode.")
@click.option("--normal", is_flag=True, help="It was not, whatever your difficulty setting.")
@click.option("--replace", is_flag=True, help="Replace the result that the puzzle has.")
@click.option("--delete", is_flag=True, help="Remove the game that --on names.")
def log(
    words: tuple[str, ...],
    answer: str | None,
    when: str | None,
    hard: bool,
    normal: bool,
    replace: bool,
    delete: bool,
) -> None:
    """Keep and review a game that you played at the New York Times.

    A score alone, such as 4/6 or X, is enough for your streak. You can log its guesses later.
    """
    if delete:
        if words or answer or hard or normal or replace or not when:
            raise click.UsageError("--delete needs --on DATE or --on N, and nothing else.")
        with history_for_command() as history:
            print_out(f"{times_log.delete_game(history, times_puzzle(when))} {UNDO_ADVICE}")
        return
    if hard and normal:
        raise click.UsageError("Give only one of --normal and --hard.")
    _refuse_split_date(when or "", words)
    if when is None and answer is None:
        _refuse_today_as_word(words)
    difficulty = Difficulty.HARD if hard else Difficulty.NORMAL
    if not (hard or normal):
        difficulty = times_log.usual_difficulty(saved_settings())
    game = _parse_game(times_puzzle(when or ""), words, answer, difficulty)
    is_win_assumed = game.won and len(game.guesses) == CLASSIC.rows and answer is None
    with history_for_command() as history:
        known = history.times.games().get(game.puzzle)
        try:
            displaced = times_log.log_game(history, game, replace=replace)
        except times_log.AlreadyLoggedError as error:
            raise BadInputError(f"{error} Add --replace, or name another with --on.") from None
        game = history.times.games()[game.puzzle]
        message = times_log.confirmation_message(history, game, displaced)
        if displaced:
            message += f" {UNDO_ADVICE}"
        if is_win_assumed and not (known and known.won):
            message += f" {_IF_LOST}"
        record = game.record()
        print_out(message, end="\n\n" if record else "\n")
        if record is None:
            return
        friends = describe_rank(history, record)

    from wordle_tui.analysis.review import review_game

    lists = shipped_lists(CLASSIC, history.settings.advice)
    print_review(review_game(record.game(), lists), friends)


def _parse_game(
    puzzle: int, words: tuple[str, ...], answer: str | None, difficulty: Difficulty
) -> TimesGame:
    """Parse a game's guesses, its score alone, or the guesses of a loss followed by X."""
    if not (words and (score := _SCORE.fullmatch(words[-1].upper()))):
        game = parse_game(" ".join(words), answer, difficulty, CLASSIC)
        return times_log.times_game_of(game, puzzle)
    outcome, is_hard = score[1], bool(score[2] or difficulty.level)
    guesses = [CLASSIC.parse_word(word) for word in re.findall(r"[^,\s]+", " ".join(words[:-1]))]
    answer = CLASSIC.parse_word(answer) if answer else ""
    if guesses and (outcome != LOSS or len(guesses) != CLASSIC.rows or answer in guesses):
        raise BadInputError(
            f"Give the guesses or the score, not both. Only {CLASSIC.rows} guesses that lost may "
            f"be followed by {LOSS}."
        )
    return TimesGame(puzzle, outcome, tuple(guesses), answer, hard=is_hard)


def _refuse_split_date(when: str, words: tuple[str, ...]) -> None:
    """Reject an unquoted date. `--on 3 March` would be puzzle 3, with MARCH as a guess."""
    for text in (f"{when} {word}" for word in words if when.isalpha() or word.isalpha()):
        if is_day(text, clock.today()):
            raise BadInputError(f"{quoted(text)} looks like one date. Put quotes around it.")


def _refuse_today_as_word(words: tuple[str, ...]) -> None:
    """Reject `today` at either end of the words, where it may be meant as the date."""
    if "today" in (word.lower() for word in words[:1] + words[-1:]):
        raise BadInputError(
            "'today' could mean two things: the day, or the guess TODAY. For the day, leave it "
            "out. For the guess, add --on today."
        )
