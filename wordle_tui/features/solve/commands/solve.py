"""`wordle solve` and `wordle openers`."""

from collections.abc import Sequence
from dataclasses import asdict
from textwrap import fill
from typing import TYPE_CHECKING

import click

from wordle_tui.cli.history import history_for_playing, saved_settings
from wordle_tui.cli.launch import launch
from wordle_tui.cli.options import WholeNumber, difficulty_options, json_option, variant_options
from wordle_tui.cli.solver_options import (
    advice_words_options,
    filter_options,
    list_options,
    note_pack_length,
)
from wordle_tui.cli.streams import LINE_WIDTH, can_run_app, print_json, print_out
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.language import ENGLISH
from wordle_tui.features.solve.suggestions import (
    LEGEND,
    reason_to_play,
    suggestion_heading,
    suggestion_line,
)
from wordle_tui.lexicon import AdviceWords, capitals
from wordle_tui.solver.filters import Filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import Position, find_position, find_positions
from wordle_tui.text.clues import parse_board_clues
from wordle_tui.text.phrases import plural

if TYPE_CHECKING:
    from wordle_tui.solver.advice import Advice
    from wordle_tui.solver.optimal import Plan

_MAX_LISTED = 52


@click.command(epilog="Example: wordle solve crane=BBYBG sloth=BBBBB")
@click.argument("clues", nargs=-1, metavar="[GUESS=PATTERN]...")
@click.option("--top", type=WholeNumber(0), default=10, metavar="N", help="Guesses to show (10).")
@click.option("--all", "show_all", is_flag=True, help="List every word that fits, rarer ones too.")
@click.option("--optimal", is_flag=True, help="Also search for the best play.")
@difficulty_options
@variant_options()
@list_options("clues", "green")
@filter_options
@advice_words_options
@json_option
def solve(
    clues: tuple[str, ...],
    filters: Filters,
    top: int,
    show_all: bool,
    optimal: bool,
    difficulty: Difficulty | None,
    lists: WordLists,
    as_json: bool,
) -> None:
    """List the candidates and rank the next guesses. With no clue, open the solver screen.

    In a pattern, G is green, Y yellow and B gray. Digits 2, 1 and 0 or emoji squares work too.
    With --boards, give a pattern for each board, as in crane=BBYBG/GBBBB.
    """
    if lists.variant.boards > 1 and (filters or optimal):
        raise click.UsageError("Filters and --optimal are for one board. Drop them, or --boards.")
    if not (clues or filters or as_json) and can_run_app():
        _open_screen(lists, difficulty, optimal)
        return
    if not clues:
        note_pack_length(lists)
    boards = parse_board_clues(" ".join(clues), lists.variant)
    if len(boards) > 1:
        _solve_boards(find_positions(lists, boards), top, show_all, as_json)
        return
    position = find_position(lists, boards[0], filters, difficulty or saved_settings().difficulty)

    from wordle_tui.solver.advice import advise, describe_plan, optimal_plan

    advice = advise(position, top)
    if as_json:
        best = {"best": _plan_fields(optimal_plan(position))} if optimal else {}
        print_json(_json_fields(position, advice) | best)
        return
    _print_advice(position, advice, show_all)
    if optimal and (plan := optimal_plan(position)):
        print_out(f"\n{fill(describe_plan(plan, position), LINE_WIDTH)}")


def _open_screen(lists: WordLists, difficulty: Difficulty | None, optimal: bool) -> None:
    from wordle_tui.features.solve.screens.solver import SolverScreen

    with history_for_playing() as history:
        launch(
            history,
            lambda look: SolverScreen(history, lists, look, difficulty, optimal=optimal),
        )


def _solve_boards(positions: Sequence[Position], top: int, show_all: bool, as_json: bool) -> None:
    from wordle_tui.solver.advice import advise_boards

    advice = advise_boards(positions, top)
    if as_json:
        print_json(
            {
                "boards": [position.candidates for position in positions],
                "warning": advice.warning,
                "suggestions": [asdict(suggestion) for suggestion in advice.suggestions],
            }
        )
        return
    limit = None if show_all else _MAX_LISTED // len(positions)
    for number, position in enumerate(positions, start=1):
        _print_words(position, limit, f"Board {number}: ")
    _print_truncation(positions, limit)
    for best in advice.suggestions[:1]:
        play = f"Play {capitals(best.word)}. {reason_to_play(best, positions)}"
        print_out(f"\n{fill(play, LINE_WIDTH)}")
    _print_suggestions(advice, positions[0].lists.variant.length)


def _print_advice(position: Position, advice: "Advice", show_all: bool) -> None:
    limit = None if show_all else _MAX_LISTED
    # The setting may have chosen the language, unknown to someone solving an English puzzle.
    language = position.lists.variant.language
    _print_words(position, limit, "" if language == ENGLISH else f"{language.name}: ")
    if position.candidates and not position.solved:
        _print_truncation([position], limit)
        _print_suggestions(advice, position.lists.variant.length)


def _print_words(position: Position, limit: int | None, label: str = "") -> None:
    print_out(label + position.summary)
    if position.candidates and not position.solved:
        print_out("\n".join(fill(line, LINE_WIDTH) for line in position.listing(limit)))


def _print_truncation(positions: Sequence[Position], limit: int | None) -> None:
    if any(position.is_truncated_at(limit) for position in positions):
        print_out("Add --all to see every word that fits.")


def _print_suggestions(advice: "Advice", length: int) -> None:
    if advice.notes:
        print_out("\n".join(["", *(fill(note, LINE_WIDTH) for note in advice.notes)]))
    if table := [suggestion_line(suggestion) for suggestion in advice.useful_suggestions]:
        print_out("\n".join(["", suggestion_heading(length), *table, LEGEND]))


def _json_fields(position: Position, advice: "Advice") -> dict[str, object]:
    return {
        "candidates": position.candidates,
        "fallback": position.fallback,
        "rarer": position.rarer if position.answers else [],
        "warning": advice.warning,
        "suggestions": [asdict(suggestion) for suggestion in advice.suggestions],
    }


def _plan_fields(plan: "Plan | None") -> dict[str, object] | None:
    if plan is None:
        return None
    return {
        "word": plan.guess,
        "total": plan.total,
        "mean": plan.mean,
        "proven": plan.proven,
        "wins": plan.wins,
    }


_DEFAULT_TOP = 20


@click.command(epilog="Example: wordle openers adieu slate")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option(
    "--top",
    type=WholeNumber(1),
    metavar="N",
    help=f"How many to show ({_DEFAULT_TOP}; all in JSON).",
)
@variant_options(boards=False)
@list_options("words")
@advice_words_options
@json_option
def openers(words: tuple[str, ...], top: int | None, lists: WordLists, as_json: bool) -> None:
    """Rank all openers by entropy, or compare the ones given."""
    from wordle_tui.solver.entropy import assess, rank

    chosen = {lists.parse_allowed(word) for word in words}
    advised = set(lists.advised)
    ranks, ahead = {}, 0
    # A word that was asked for is ranked among the advised ones, and moves none of them down.
    for word in rank([*lists.advised, *sorted(chosen - advised)], lists.answers):
        ranks[word] = ahead + 1
        ahead += word in advised
    limit = top or (None if chosen or as_json else _DEFAULT_TOP)
    shown = assess([word for word in ranks if not chosen or word in chosen][:limit], lists.answers)
    if as_json:
        print_json([vars(opener) | {"rank": ranks[opener.word]} for opener in shown])
        return
    note_pack_length(lists)
    label = "everyday openers" if lists.advice_words is AdviceWords.EVERYDAY else "openers"
    print_out(f"Of {len(advised):,} {label}, against {plural(len(lists.answers), 'answer')}:\n")
    rows = (f"{ranks[opener.word]:6,}  {suggestion_line(opener)}" for opener in shown)
    print_out("\n".join([f"  Rank  {suggestion_heading(lists.variant.length)}", *rows, LEGEND]))
