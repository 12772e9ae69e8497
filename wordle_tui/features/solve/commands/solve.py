"""`wordle solve` and `wordle openers`."""

from dataclasses import asdict
from textwrap import fill
from typing import TYPE_CHECKING

import click

from wordle_tui.cli.history import history_for_playing, saved_settings
from wordle_tui.cli.launch import launch
from wordle_tui.cli.options import difficulty_options, json_option, length_option
from wordle_tui.cli.solver_options import (
    advice_words_options,
    filter_options,
    length_from,
    list_options,
)
from wordle_tui.cli.streams import LINE_WIDTH, on_terminal, print_json, print_out
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.features.solve.suggestions import LEGEND, suggestion_heading, suggestion_line
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.filters import Filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import Position, find_position
from wordle_tui.text.clues import parse_clues

if TYPE_CHECKING:
    from wordle_tui.solver.advice import Advice
    from wordle_tui.solver.optimal import Plan

_MAX_LISTED = 52


@click.command(epilog="Example: wordle solve crane=BBYBG sloth=BBBBB")
@click.argument("clues", nargs=-1, metavar="[GUESS=PATTERN]...")
@click.option(
    "--top", type=click.IntRange(0), default=10, metavar="N", help="Guesses to show (10)."
)
@click.option("--all", "show_all", is_flag=True, help="List every word that fits, rarer ones too.")
@click.option("--optimal", is_flag=True, help="Also search for the best play.")
@difficulty_options
@length_option
@length_from("clues", "green")
@list_options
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
    """
    difficulty = difficulty or saved_settings().difficulty
    if not (clues or filters or as_json) and on_terminal():
        _open_screen(lists, difficulty, optimal)
        return
    rows = parse_clues(" ".join(clues), lists.variant)
    position = find_position(lists, rows, filters, difficulty)

    from wordle_tui.solver.advice import advise, describe_plan, optimal_plan

    advice = advise(position, top)
    if as_json:
        best = {"best": _plan_fields(optimal_plan(position))} if optimal else {}
        print_json(_json_fields(position, advice) | best)
        return
    _print_advice(position, advice, show_all)
    if optimal and (plan := optimal_plan(position)):
        print_out(f"\n{fill(describe_plan(plan, position), LINE_WIDTH)}")


def _open_screen(lists: WordLists, difficulty: Difficulty, optimal: bool) -> None:
    from wordle_tui.features.solve.screens.solver import SolverScreen

    with history_for_playing() as history:
        launch(
            history,
            lambda look: SolverScreen(
                history, lists.variant, look, lists, difficulty, optimal=optimal
            ),
        )


def _print_advice(position: Position, advice: "Advice", show_all: bool) -> None:
    print_out(position.summary)
    if position.solved or not position.candidates:
        return
    limit = None if show_all else _MAX_LISTED
    print_out("\n".join(fill(line, LINE_WIDTH) for line in position.listing(limit)))
    if position.is_truncated_at(limit):
        print_out("Add --all to see every word that fits.")
    if advice.notes:
        print_out("\n".join(["", *(fill(note, LINE_WIDTH) for note in advice.notes)]))
    if advice.useful_suggestions:
        heading = suggestion_heading(position.lists.variant.length)
        print_out(
            "\n".join(["", heading, *map(suggestion_line, advice.useful_suggestions), LEGEND])
        )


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
    type=click.IntRange(1),
    metavar="N",
    help=f"How many to show ({_DEFAULT_TOP}; all in JSON).",
)
@length_option
@length_from("words")
@list_options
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
    label = "everyday openers" if lists.advice_words is AdviceWords.EVERYDAY else "openers"
    print_out(f"Of {len(advised):,} {label}, against {len(lists.answers):,} answers:\n")
    rows = (f"{ranks[opener.word]:6,}  {suggestion_line(opener)}" for opener in shown)
    print_out("\n".join([f"  Rank  {suggestion_heading(lists.variant.length)}", *rows, LEGEND]))
