"""The `wordle solve` command."""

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
from wordle_tui.engine.variant import Variant
from wordle_tui.features.solve.suggestions import (
    board_label,
    legend,
    reason_to_play,
    suggestion_heading,
    suggestion_line,
)
from wordle_tui.lexicon import capitals
from wordle_tui.solver.filters import Filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import Position, find_position, find_positions
from wordle_tui.text.clues import parse_board_clues

if TYPE_CHECKING:
    from wordle_tui.solver.advice import Advice
    from wordle_tui.solver.optimal import Plan

_LISTED_WORDS = 52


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
    else:
        difficulty = difficulty or saved_settings().difficulty
        position = find_position(lists, boards[0], filters, difficulty)
        _solve_one_board(position, top, show_all, optimal, as_json)


def _open_screen(lists: WordLists, difficulty: Difficulty | None, optimal: bool) -> None:
    from wordle_tui.features.solve.screens.solver import SolverScreen
    from wordle_tui.features.solve.session import SolverSession

    with history_for_playing() as history:
        session = SolverSession(history, lists, history.settings, difficulty, optimal=optimal)
        launch(history, lambda look: SolverScreen(session, look))


def _solve_one_board(
    position: Position, top: int, show_all: bool, optimal: bool, as_json: bool
) -> None:
    from wordle_tui.solver.advice import advise, describe_plan, optimal_plan

    advice = advise(position, top)
    if as_json:
        best = {"best": _plan_fields(optimal_plan(position))} if optimal else {}
        print_json(_position_fields(position) | _advice_fields(advice) | best)
        return
    _print_words([position], show_all)
    if position.in_play:
        _print_advice(advice, position.lists.variant)
    if optimal and (plan := optimal_plan(position)):
        _print_paragraph(describe_plan(plan, position))


def _solve_boards(positions: Sequence[Position], top: int, show_all: bool, as_json: bool) -> None:
    from wordle_tui.solver.advice import advise_boards

    advice = advise_boards(positions, top)
    if as_json:
        boards = [position.candidates for position in positions]
        print_json({"boards": boards} | _advice_fields(advice))
        return
    _print_words(positions, show_all)
    if advice.suggestions:
        best = advice.suggestions[0]
        _print_paragraph(f"Play {capitals(best.word)}. {reason_to_play(best, positions)}")
    _print_advice(advice, positions[0].lists.variant)


def _print_words(positions: Sequence[Position], show_all: bool) -> None:
    """Print each board's summary and words, and how to see any that are left out."""
    # The setting may have chosen the language, unknown to someone solving an English puzzle.
    language = positions[0].lists.variant.language
    language_label = "" if language == ENGLISH else f"{language.name}: "
    truncated = False
    for number, position in enumerate(positions, start=1):
        print_out((board_label(number, len(positions)) or language_label) + position.summary)
        if position.in_play:
            limit = None if show_all else _list_limit(position, _LISTED_WORDS // len(positions))
            print_out("\n".join(fill(line, LINE_WIDTH) for line in position.listing(limit)))
            truncated |= position.is_truncated_at(limit)
    if truncated:
        print_out("Add --all to see every word that fits.")


def _list_limit(position: Position, usual: int) -> int:
    """Return how many candidates to list. Cutting only a few would save no room."""
    count = len(position.candidates)
    return count if count <= usual + usual // 4 else usual


def _print_advice(advice: "Advice", variant: Variant) -> None:
    if advice.notes:
        _print_paragraph(*advice.notes)
    if table := [suggestion_line(suggestion) for suggestion in advice.useful_suggestions]:
        heading = suggestion_heading(variant.length)
        print_out("\n".join(["", heading, *table, legend(variant.boards)]))


def _print_paragraph(*sentences: str) -> None:
    """Print a blank line, and then each sentence from the start of a line."""
    print_out("\n".join(["", *(fill(sentence, LINE_WIDTH) for sentence in sentences)]))


def _position_fields(position: Position) -> dict[str, object]:
    return {
        "candidates": position.candidates,
        "fallback": position.fallback,
        "rarer": position.rarer if position.answers else [],
    }


def _advice_fields(advice: "Advice") -> dict[str, object]:
    return {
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
