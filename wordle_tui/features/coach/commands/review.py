"""The `wordle review` command."""

import click

from wordle_tui.analysis.among_friends import describe_rank
from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.named_games import finished_game, named_times_game, record_to_review
from wordle_tui.cli.options import (
    check_times_variant,
    difficulty_options,
    given_choice,
    json_option,
    variant_options,
)
from wordle_tui.cli.printer import Printer, print_review
from wordle_tui.cli.solver_options import advice_words_options, list_options
from wordle_tui.cli.streams import print_err, print_json
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import Hint
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.series import Series
from wordle_tui.errors import WordleError
from wordle_tui.features.coach.boards_report import boards_report
from wordle_tui.features.coach.review_json import boards_review_fields, review_fields
from wordle_tui.play.history import History
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.text.games import parse_boards_game, parse_game


@click.command(epilog="Example: wordle review --guesses crane,sloth,abide")
@click.argument("when", nargs=-1, metavar="[DATE|N]")
@click.option("--last", is_flag=True, help="The game that you finished last, in any mode.")
@click.option(
    "--mode",
    type=click.Choice(Series, case_sensitive=False),
    help="With nyt, a game of the Times that you logged.",
)
@click.option("--guesses", metavar="WORD,WORD", help="A game played anywhere, row by row.")
@click.option(
    "--answer", metavar="WORD", help="Its answer, if not the last guess. With --boards, all."
)
@difficulty_options
@variant_options()
@list_options("guesses", "answer")
@advice_words_options
@json_option
def review(
    when: tuple[str, ...],
    last: bool,
    mode: Series | None,
    guesses: str | None,
    answer: str | None,
    difficulty: Difficulty | None,
    lists: WordLists,
    as_json: bool,
) -> None:
    """Compare a finished game, today's by default, with best play."""
    hints: tuple[Hint, ...] = ()
    rank_sentence = ""
    if guesses is not None:
        if when or last or mode:
            raise click.UsageError("Give --guesses or one of your own games, not both.")
        if lists.variant.boards > 1:
            _print_boards_review(lists, *parse_boards_game(guesses, answer, lists.variant), as_json)
            return
        game = parse_game(guesses, answer, difficulty or Difficulty.NORMAL, lists.variant)
    elif answer is not None or difficulty:
        raise click.UsageError(f"--{difficulty or 'answer'} needs --guesses.")
    else:
        with history_for_command() as history:
            record = _own_game(history, when, last, mode, lists)
            rank_sentence = describe_rank(history, record)
        if record.variant != lists.variant:
            lists = shipped_lists(record.variant, lists.advice_words)
        if record.variant.boards > 1:
            _print_boards_review(lists, record.guesses, record.answers, as_json)
            return
        game, hints = record.game(), record.hints

    from wordle_tui.analysis.review import review_game

    result = review_game(game, lists, hints)
    if as_json:
        print_json(review_fields(result))
    else:
        print_review(result, rank_sentence)
    # A full board with no answer given could as well be a loss.
    if guesses and answer is None and len(game.rows) == game.variant.rows:
        print_err(f"wordle: Taken as a win in {len(game.rows)}. If you lost, add --answer WORD.")


def _print_boards_review(
    lists: WordLists, guesses: tuple[str, ...], answers: tuple[str, ...], as_json: bool
) -> None:
    from wordle_tui.analysis.multi_board import review_boards

    result = review_boards(lists, guesses, answers)
    if as_json:
        print_json(boards_review_fields(result))
    else:
        printer = Printer()
        printer.print(*boards_report(result, printer.look, printer.width))


def _own_game(
    history: History, when: tuple[str, ...], last: bool, mode: Series | None, lists: WordLists
) -> GameRecord:
    """Return the player's saved game to review. Raise `WordleError` if it has no review."""
    choice = given_choice()
    if lists.custom and not lists.variant.language.is_pack:
        choice = choice._replace(length=lists.variant.length)
    if mode is Series.NYT:
        check_times_variant(choice)
        return record_to_review(named_times_game(history, when, last))
    record = finished_game(history, when, last, choice)
    if record.reviewable:
        return record
    raise WordleError("That game was given up with no guess, so it has no row to review.")
