"""Time the review, the coach and drills on a year of games.

Run `python -m benchmarks.coach`. Linux only.
"""

import json
import resource
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time
from typing import NamedTuple

from benchmarks.measure import compile_as_an_install_does, first_frame, whole_run
from tests.support import players
from tests.support.sample_history import fill
from wordle_tui.analysis.score_cache import ScoreCache
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord
from wordle_tui.features.coach.drill import Drill
from wordle_tui.features.coach.drill_queue import drill_queue
from wordle_tui.features.coach.games import reviewable_games
from wordle_tui.play.history import History
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

_WORDLE = [sys.executable, "-m", "wordle_tui"]
_SAMPLE_SIZE = 40
_RUNS = 11
_PLAYERS_WITH_KNOWN_HABITS = (
    players.best,
    players.weak_opener,
    players.forgetful,
    players.fixed_second_word,
    players.trap_guesser,
    players.overcautious,
    players.blind_to_repeats,
)


class Time(NamedTuple):
    clock: float
    cpu: float


def main() -> None:
    compile_as_an_install_does()
    year = players.games_of(players.human, 365, hard_share=0.5)
    print("| Work | Median | Nine in ten | Slowest | Median CPU |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        home = Path(name) / "year"
        fill(home, year)
        hard = [game for game in year if game.difficulty is Difficulty.HARD][:_SAMPLE_SIZE]
        _print_row("A review in hard mode", [_timed(partial(_review, game, home)) for game in hard])
        coach = partial(whole_run, [*_WORDLE, "coach"], home)
        _print_row("The coach, with no cache", [_timed(coach)])
        timing_pairs = [
            (_timed(coach), _timed(partial(first_frame, _WORDLE, home))) for _ in range(_RUNS)
        ]
        _print_row("The coach again", [again for again, _ in timing_pairs])
        _print_row("The first frame", [frame for _, frame in timing_pairs])
        _print_row("Grading a drill's guess", _time_grading(home, prepared=True))
        _print_row("The same, with no time to prepare", _time_grading(home, prepared=False))
        _print_row("The scores of 20,000 games", _time_lookups(home, year))
        print("\n| Player of 100 games | Skill | Habits, with their cost a game |\n|---|--:|---|")
        for player in _PLAYERS_WITH_KNOWN_HABITS:
            fill(Path(name) / "player", players.games_of(player, 100))
            found = json.loads(
                whole_run([*_WORDLE, "coach", "--json"], Path(name) / "player").output
            )
            habits = ", ".join(f"{each['kind']} {each['cost']:.2f}" for each in found["habits"])
            print(f"| {player.__name__} | {found['skill']} | {habits or 'none'} |", flush=True)
            shutil.rmtree(Path(name) / "player")


def _review(game: GameRecord, home: Path) -> None:
    guesses = ",".join(game.guesses)
    whole_run([*_WORDLE, "review", "--hard", "--guesses", guesses, "--answer", game.answer], home)


def _time_grading(home: Path, *, prepared: bool) -> list[Time]:
    """Time grading a first guess in the year's costliest positions, and as many made-up ones."""
    history, rng = History(StatsFile(DataFolder(home))), Random(1)
    judged = ScoreCache(history).scored_games(reviewable_games(history))
    times = []
    for games in (judged, []):
        for exercise in islice(drill_queue(history, games, rng=rng), _SAMPLE_SIZE):
            drill = Drill(history, exercise, rng)
            if prepared:
                drill.prepare()
            drill.guess(players.human(drill.game, rng))
            times.append(_timed(drill.grade))
    return times


def _time_lookups(home: Path, year: Sequence[GameRecord]) -> list[Time]:
    """Time looking up the scores of 20,000 games.

    Judging so many would take half an hour, so all but the year's are cache misses.
    """
    history, rng = History(StatsFile(DataFolder(home))), Random(1)
    others = (rng.sample(year, 2) for _ in range(20_000 - len(year)))
    games = [*year, *(replace(one, answers=other.answers) for one, other in others)]
    return [_timed(partial(ScoreCache(history).scores, games)) for _ in range(_RUNS)]


def _timed(work: Callable[[], object]) -> Time:
    def cpu() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return process_time() + children.ru_utime + children.ru_stime

    start, used = perf_counter(), cpu()
    work()
    return Time(perf_counter() - start, cpu() - used)


def _print_row(name: str, times: Sequence[Time]) -> None:
    clock = [time.clock for time in times]
    percentile_90 = quantiles(clock, n=10, method="inclusive")[-1] if len(clock) > 1 else clock[0]
    figures = (median(clock), percentile_90, max(clock), median(time.cpu for time in times))
    print("|", " | ".join([name, *(f"{figure:.3f} s" for figure in figures)]), "|", flush=True)


if __name__ == "__main__":
    main()
