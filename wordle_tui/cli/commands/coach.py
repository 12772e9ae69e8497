"""`wordle coach`."""

from textwrap import fill

import click

from wordle_tui.cli.history import opened_history
from wordle_tui.cli.judging import judge_with_progress
from wordle_tui.cli.options import json_option
from wordle_tui.cli.streams import LINE_WIDTH, say, say_json
from wordle_tui.coach.habits import Habit
from wordle_tui.coach.report import Report, report_on
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import Mode
from wordle_tui.engine.statistics import Result
from wordle_tui.play.judgements import Judgements, finished_games


@click.command(epilog="Example: wordle coach --mode daily")
@click.option(
    "--mode",
    type=click.Choice([str(mode) for mode in Mode], case_sensitive=False),
    help="Only the games of this mode.",
)
@json_option
def coach(mode: str | None, as_json: bool) -> None:
    """Show your skill over all your games, and your costliest habits."""
    with opened_history() as history:
        games = finished_games(history, Mode(mode) if mode else None)
        judgements = Judgements(history)
    judge_with_progress(judgements, games)
    report = report_on(judgements.judged(games))
    if as_json:
        say_json(_fields(report))
    else:
        say("\n\n".join(filter(None, _paragraphs(report))))


def _fields(report: Report) -> dict[str, object]:
    return {
        "games": report.games,
        "skill": report.skill,
        "luck": report.luck,
        "choice_cost": report.choice_cost,
        "luck_cost": report.luck_cost,
        "habits": [_habit_fields(habit) for habit in report.habits],
    }


def _habit_fields(habit: Habit) -> dict[str, object]:
    slip = habit.example
    example = {
        "date": slip.game.day.isoformat(),
        "puzzle": slip.game.puzzle,
        "answer": slip.game.answer,
        "guesses": slip.game.guesses,
        "difficulty": slip.game.difficulty,
        "row": slip.row + 1,
        "guess": slip.guess,
        "best": slip.judged.best,
        "choice_cost": slip.judged.cost,
    }
    figures = {"kind": habit.kind, "count": habit.count, "cost": habit.cost}
    return figures | {"advice": habit.advice, "example": example}


def _paragraphs(report: Report) -> list[str]:
    scores = f"Skill {report.skill}, luck {report.luck}." if report.games else ""
    return [
        _wrapped(scores, report.headline, report.account, report.verdict),
        _wrapped(_skill_over_time(report.skills), report.trend),
        *(_habit(number, habit) for number, habit in enumerate(report.habits, start=1)),
        _wrapped(report.habits_note),
    ]


def _skill_over_time(skills: list[float]) -> str:
    figures = " ".join(f"{skill:.0f}" for skill in skills)
    return f"Skill over time, oldest first:\n{figures}" if skills else ""


def _habit(number: int, habit: Habit) -> str:
    told = _wrapped(habit.advice, habit.example.sentence, indent="   ")
    commands = f"   {_review_command(habit.example.game)}\n   wordle drill --kind {habit.kind}"
    return f"{number}. {habit.kind.label}. {habit.summary}\n{told}\n{commands}"


def _review_command(game: Result) -> str:
    answer = "" if game.won else f" --answer {game.answer}"
    flag = "" if game.difficulty is Difficulty.NORMAL else f" --{game.difficulty}"
    return f"wordle review --guesses {','.join(game.guesses)}{answer}{flag}"


def _wrapped(*texts: str, indent: str = "") -> str:
    lines = (line for text in texts for line in text.splitlines())
    return "\n".join(
        fill(line, LINE_WIDTH, initial_indent=indent, subsequent_indent=indent) for line in lines
    )
