"""The `wordle solve` command."""

from dataclasses import asdict
from functools import cache, partial
from textwrap import fill
from typing import TYPE_CHECKING

import click

from wordle_tui.cli.options import difficulty_options, json_option, length_option
from wordle_tui.cli.repertoire import advice_words_options
from wordle_tui.cli.solver_options import filter_options, length_from, list_options
from wordle_tui.cli.streams import LINE_WIDTH, on_terminal, print_json, print_out
from wordle_tui.drawing.suggestions import LEGEND, suggestion_heading, suggestion_line
from wordle_tui.engine.difficulty import Difficulty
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
    difficulty = difficulty or Difficulty.NORMAL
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
    from wordle_tui.cli.history import history_for_playing
    from wordle_tui.cli.launch import launch
    from wordle_tui.ui.screens.solver.clue_grid import ClueGrid
    from wordle_tui.ui.screens.solver.screen import SolverScreen

    page = partial(
        SolverScreen,
        cache(ClueGrid),
        lists.variant,
        lists=lists,
        difficulty=difficulty,
        optimal=optimal,
    )
    with history_for_playing() as history:
        launch(history, page)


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
        "candidates": position.answers or position.rarer + position.withheld,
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
