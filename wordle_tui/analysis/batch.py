"""Scoring of many games, on several cores if there are enough games to repay starting them."""

import gc
import multiprocessing
import os
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import ExitStack, redirect_stderr, suppress
from ctypes import c_bool
from functools import cache
from threading import Thread
from typing import NamedTuple

from wordle_tui.analysis.game_scores import GameScores
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.game import Game
from wordle_tui.engine.hints import Hint
from wordle_tui.engine.variant import Variant
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver import Cancelled

# Starting the processes takes about as long as scoring twenty games.
_MIN_GAMES_FOR_PROCESSES = 60
# Each process takes up to about 90 MB.
_MAX_PROCESSES = 4
_MAX_GAMES_PER_TASK = 25
_SECONDS_BETWEEN_CHECKS = 0.1


class GameToScore(NamedTuple):
    """All that a game's scores depend on, besides the word lists."""

    difficulty: Difficulty
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    hints: tuple[Hint, ...]


Batch = list[tuple[GameToScore, GameScores]]


def score_in_batches(
    games: Sequence[GameToScore],
    variant: Variant,
    advice_words: AdviceWords,
    cancelled: Cancelled | None = None,
) -> Iterator[Batch]:
    """Yield the games' scores a few at a time, starting with the first game, until `cancelled`.

    A game's scores are the same however the work is shared out.
    """
    processes = min(os.cpu_count() or 1, _MAX_PROCESSES)
    if processes > 1 and len(games) >= _MIN_GAMES_FOR_PROCESSES:
        return _score_in_processes(games, variant, advice_words, cancelled, processes)
    return _score_here(games, variant, advice_words, cancelled)


class _GameScorer:
    """A scorer of whole games, which keeps its searches from one game to the next."""

    def __init__(
        self, variant: Variant, advice_words: AdviceWords, cancelled: Cancelled | None = None
    ) -> None:
        from wordle_tui.analysis.scorer import GuessScorer
        from wordle_tui.solver.lists import shipped_lists

        lists = shipped_lists(variant, advice_words)
        self._variant, self._lists, self._cancelled = variant, lists, cancelled
        self._scorers = {each: GuessScorer(lists, each, cancelled) for each in Difficulty}

    def score(self, game: GameToScore) -> GameScores:
        from wordle_tui.analysis.multi_board import review_boards
        from wordle_tui.analysis.review import review_rows, summarize_rows

        if self._variant.boards > 1:
            return review_boards(self._lists, game.guesses, game.answers, self._cancelled).scores
        scorer = self._scorers[game.difficulty]
        played = Game.resume(game.answers[0], game.guesses, game.difficulty, variant=self._variant)
        return summarize_rows(scorer, [*review_rows(scorer, played, game.hints)], game.hints).scores


def _score_here(
    games: Sequence[GameToScore],
    variant: Variant,
    advice_words: AdviceWords,
    cancelled: Cancelled | None,
) -> Iterator[Batch]:
    from wordle_tui.solver.optimal import SearchCancelled

    scorer = _GameScorer(variant, advice_words, cancelled)
    with suppress(SearchCancelled):
        for game in games:
            if cancelled and cancelled():
                return
            yield [(game, scorer.score(game))]


def _score_in_processes(
    games: Sequence[GameToScore],
    variant: Variant,
    advice_words: AdviceWords,
    cancelled: Cancelled | None,
    processes: int,
) -> Iterator[Batch]:
    # Forking is unsafe beside the app's threads.
    context = multiprocessing.get_context("spawn")
    # The flag has no lock, so a process that dies can't leave the others waiting for one.
    stop = context.RawValue(c_bool)
    unscored = dict.fromkeys(games)
    with suppress(BrokenExecutor), ExitStack() as cleanup:
        # Spawning needs the real stderr, which the app replaces.
        with redirect_stderr(sys.__stderr__):
            pool = ProcessPoolExecutor(processes, context, _start_process, (stop,))
            cleanup.callback(pool.shutdown, cancel_futures=True)
            cleanup.callback(setattr, stop, "value", True)
            tasks = _group_by_first_row(games)
            pending = {pool.submit(_score_task, variant, advice_words, task) for task in tasks}
        while pending and not (cancelled and cancelled()):
            done, pending = wait(pending, _SECONDS_BETWEEN_CHECKS, FIRST_COMPLETED)
            for batch in (future.result() for future in done):
                for game, _ in batch:
                    unscored.pop(game, None)
                yield batch
        return
    # A process died, as when the system is short of memory, and the pool ended the others.
    yield from _score_here(list(unscored), variant, advice_words, cancelled)


def _group_by_first_row(games: Sequence[GameToScore]) -> list[list[GameToScore]]:
    """Split the games into tasks, so that those which can share their searches go together."""
    groups = defaultdict(list)
    for game in games:
        groups[game.difficulty, row_for(game.guesses[0], game.answers[0])].append(game)
    tasks = []
    for group in groups.values():
        group.sort(key=lambda game: game.guesses)
        starts = range(0, len(group), _MAX_GAMES_PER_TASK)
        tasks += [group[start : start + _MAX_GAMES_PER_TASK] for start in starts]
    return tasks


# In a worker process, the flag by which its parent stops the searches.
_stop = c_bool()


def _start_process(stop: c_bool) -> None:
    """Set up a worker process, which leaves Ctrl+C to its parent and never outlives it."""
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _scorer_of_process(variant: Variant, advice_words: AdviceWords) -> _GameScorer:
    # A search makes many objects and little garbage, so collecting often only wastes time.
    gc.set_threshold(200_000)
    return _GameScorer(variant, advice_words, lambda: _stop.value)


def _score_task(variant: Variant, advice_words: AdviceWords, games: list[GameToScore]) -> Batch:
    scorer = _scorer_of_process(variant, advice_words)
    return [(game, scorer.score(game)) for game in games]
