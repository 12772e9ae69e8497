"""The `wordle coach` command."""

from collections.abc import Sequence
from textwrap import fill

import click

from wordle_tui.analysis.score_cache import ScoreCache
from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.options import flags_for, json_option, variant_options
from wordle_tui.cli.streams import LINE_WIDTH, print_err, print_json, print_out
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import Mode
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.coach.games import LeftOut, split_games
from wordle_tui.features.coach.habits import Habit
from wordle_tui.features.coach.report import Report, build_report
from wordle_tui.play.languages import VariantChoice, language_in_use
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.text.phrases import variant_title


@click.command(epilog="Example: wordle coach --mode daily")
@click.option(
    "--mode",
    type=click.Choice([str(mode) for mode in Mode], case_sensitive=False),
    help="Only the games of this mode.",
)
@variant_options(boards=False, pack=False)
@json_option
def coach(mode: str | None, choice: VariantChoice, as_json: bool) -> None:
    """Show your skill over all your games, and your costliest habits."""
    with history_for_command() as history:
        variant = choice.variant_in(history, packs=False)
        games, left_out = split_games(history, Mode(mode) if mode else None, variant)
        score_cache = ScoreCache(history, variant)
    score_with_progress(score_cache, games)
    report = build_report(score_cache.scored_games(games), shipped_lists(variant))
    if as_json:
        print_json(_report_fields(report, left_out))
        return
    title = "" if variant == CLASSIC else f"{variant_title(variant)}. "
    flags = flags_for(variant, language_in_use(history))
    print_out("\n\n".join(filter(None, _paragraphs(report, left_out, title, flags))))


def _report_fields(report: Report, left_out: LeftOut) -> dict[str, object]:
    return {
        "games": report.games,
        "skill": report.skill,
        "luck": report.luck,
        "choice_cost": report.choice_cost,
        "luck_cost": report.luck_cost,
        "habits": [_habit_fields(habit) for habit in report.habits],
        "left_out": {"no_answer": left_out.no_answer, "no_guesses": left_out.no_guesses},
    }


def _habit_fields(habit: Habit) -> dict[str, object]:
    mistake = habit.example
    example = {
        "date": mistake.game.day.isoformat(),
        "puzzle": mistake.game.puzzle,
        "answer": mistake.game.answer,
        "guesses": mistake.game.guesses,
        "difficulty": mistake.game.difficulty,
        "row": mistake.row_index + 1,
        "guess": mistake.guess,
        "best": mistake.scores.best,
        "choice_cost": mistake.scores.cost,
    }
    figures = {"kind": habit.kind, "count": habit.count, "cost": habit.cost}
    return figures | {"advice": habit.advice, "example": example}


def _paragraphs(report: Report, left_out: LeftOut, title: str, flags: str) -> list[str]:
    scores = f"{title}Skill {report.skill}, luck {report.luck}." if report.games else ""
    habits = enumerate(report.habits, start=1)
    return [
        _wrap(scores, report.headline, left_out.sentence),
        _wrap(report.cost_breakdown, report.long_run_note, report.luck_note),
        *(_habit_paragraph(number, habit, flags) for number, habit in habits),
        _wrap(report.habits_note),
        _wrap(_skill_over_time(report.skill_history), report.trend),
    ]


def _skill_over_time(skills: Sequence[float]) -> str:
    figures = " ".join(f"{skill:.0f}" for skill in skills)
    return f"Skill over time, oldest first:\n{figures}" if skills else ""


def _habit_paragraph(number: int, habit: Habit, flags: str) -> str:
    advice = _wrap(habit.advice, habit.example.sentence, indent="   ")
    commands = (_review_command(habit.example.game), f"wordle drill --kind {habit.kind}")
    shown = "\n".join(f"   {command}{flags}" for command in commands)
    return f"{number}. {habit.kind.label}. {habit.summary}\n{advice}\n{shown}"


def _review_command(game: Result) -> str:
    """Return the command line that reviews `game`."""
    if game.hints and game.puzzle:  # Only the saved game has the hints.
        return f"wordle review {game.puzzle}"
    answer = "" if game.won else f" --answer {game.answer}"
    flag = "" if game.difficulty is Difficulty.NORMAL else f" --{game.difficulty}"
    return f"wordle review --guesses {','.join(game.guesses)}{answer}{flag}"


def _wrap(*texts: str, indent: str = "") -> str:
    lines = (line for text in texts for line in text.splitlines())
    return "\n".join(
        fill(line, LINE_WIDTH, initial_indent=indent, subsequent_indent=indent) for line in lines
    )


def score_with_progress(score_cache: ScoreCache, games: Sequence[Result]) -> None:
    """Score the games that are not scored yet, showing a progress bar."""
    if not (unscored := score_cache.unscored(games)):
        return

    from wordle_tui.cli.printer import progress_bar

    try:
        with progress_bar(len(unscored), "games") as on_progress:
            for progress in score_cache.score_games(unscored):
                on_progress(*progress)
    except KeyboardInterrupt:
        print_err("wordle: Stopped. The games scored so far are kept for next time.")
        raise
