"""The `wordle log` command."""

import click

from wordle_tui.analysis.among_friends import describe_rank
from wordle_tui.cli.history import history_for_command, saved_settings
from wordle_tui.cli.printer import print_review
from wordle_tui.cli.streams import print_out
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import times_slot
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.times import times_log
from wordle_tui.play import clock
from wordle_tui.play.times import times_puzzle
from wordle_tui.play.undo import UNDO_ADVICE
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.text.dates import is_day
from wordle_tui.text.games import parse_game


@click.command(epilog="Example: wordle log crane sloth abide --on yesterday")
@click.argument("words", nargs=-1, metavar="WORD...")
@click.option("--answer", metavar="WORD", help="The answer of a game that you lost.")
@click.option("--on", "when", metavar="DATE|N", help="Its date or its number there. Today if none.")
@click.option("--hard", is_flag=True, help="It was played in hard mode.")
@click.option("--normal", is_flag=True, help="It was not, whatever your difficulty setting.")
@click.option("--replace", is_flag=True, help="Replace a game that is logged already.")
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
    """Keep and review a game that you played at the New York Times."""
    if delete:
        if words or answer or hard or normal or replace or not when:
            raise click.UsageError("--delete needs --on DATE or --on N, and nothing else.")
        with history_for_command() as history:
            print_out(f"{times_log.delete_game(history, times_puzzle(when))} {UNDO_ADVICE}")
        return
    if hard and normal:
        raise click.UsageError("Give only one of --normal and --hard.")
    _refuse_split_date(when or "", words)
    difficulty = Difficulty.HARD if hard else Difficulty.NORMAL
    if not (hard or normal):
        difficulty = times_log.usual_difficulty(saved_settings())
    game = parse_game(" ".join(words), answer, difficulty, CLASSIC)
    puzzle = times_puzzle(when or "")
    with history_for_command() as history:
        replaces = history.game(times_slot(puzzle)) is not None
        try:
            logged = times_log.log_game(history, game, puzzle, replace=replace)
        except times_log.AlreadyLoggedError as error:
            raise BadInputError(f"{error} Add --replace, or name another with --on.") from None
        replaced = f" It replaces the game that was logged. {UNDO_ADVICE}" if replaces else ""
        print_out(times_log.confirmation_message(history, logged) + replaced, end="\n\n")
        friends = describe_rank(history, logged)

    from wordle_tui.analysis.review import review_game

    print_review(review_game(game, shipped_lists(CLASSIC, history.settings.advice)), friends)


def _refuse_split_date(when: str, words: tuple[str, ...]) -> None:
    """Reject an unquoted date. `--on 3 March` would be puzzle 3, with MARCH as a guess."""
    for text in (f"{when} {word}" for word in words):
        if is_day(text, clock.today()):
            raise BadInputError(f"{quoted(text)} looks like one date. Put quotes around it.")
