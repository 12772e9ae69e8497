"""The order in which positions are drilled, and which may not be."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from random import Random

from wordle_tui.analysis.score_cache import ScoreCache
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.features.coach.games import reviewable_games
from wordle_tui.features.coach.habits import ScoredGame
from wordle_tui.features.coach.positions import (
    DrillPosition,
    costliest_positions,
    due_positions,
    generated_positions,
)
from wordle_tui.lexicon import AdviceWords
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.position import fitting_words
from wordle_tui.storage.records import DrillResult
from wordle_tui.storage.tables import DRILLS

_MAX_GENERATED = 1000


def drill_results(history: History) -> list[DrillResult]:
    """Return the results of the drills that were played, oldest first."""
    return sorted(history.records.read(DRILLS, ordered=True), key=lambda result: result.played)


def positions_to_drill(
    history: History, variant: Variant = CLASSIC, kind: str | None = None
) -> Iterator[DrillPosition]:
    """Return the drill queue, using the games that have been scored so far."""
    games = ScoreCache(history, variant).scored_games(reviewable_games(history, variant=variant))
    return drill_queue(history, games, kind, variant=variant)


def drill_queue(
    history: History,
    games: Sequence[ScoredGame],
    kind: str | None = None,
    rng: Random | None = None,
    variant: Variant = CLASSIC,
) -> Iterator[DrillPosition]:
    """Yield missed positions that are due, then the costliest in `games`, then generated ones."""
    results = [result for result in drill_results(history) if result.variant == variant]
    tried = {(result.difficulty, result.rows) for result in results}
    due = due_positions(results, clock.today())
    own = (found for found in costliest_positions(games, variant) if found.key not in tried)
    shown: set[tuple[Difficulty, tuple[Row, ...]]] = set()
    secrets = unfinished_answers(history, variant)

    def is_wanted(position: DrillPosition) -> bool:
        return position.key not in shown and _is_fair(position, secrets)

    # An empty board is always the same position, so it is drilled only on request.
    met = (found for found in chain(due, own) if (found.kind == kind if kind else found.rows))
    difficulty = history.settings.difficulty
    generated = generated_positions(
        drill_lists(variant), kind, difficulty, rng or Random(), is_wanted
    )
    for position in chain(filter(is_wanted, met), islice(generated, _MAX_GENERATED)):
        shown.add(position.key)
        yield position
        # A new daily may have come out while the position was played.
        secrets = unfinished_answers(history, variant)


def unfinished_answers(history: History, variant: Variant) -> set[str]:
    """Return the answers of unfinished games, including today's daily even if not started."""
    games = [game for mode in Mode for game in history.games.unfinished(mode, variant)]
    if clock.day_number() >= 1:
        games.append(puzzles.daily(history, variant))
    return {game.answer for game in games if not game.over}


def _is_fair(position: DrillPosition, secrets: Collection[str]) -> bool:
    """Return whether a position has an answer on the list, and can reveal none of `secrets`."""
    candidates = fitting_words(drill_lists(position.variant).answers, position.rows)
    return bool(candidates) and not (position.rows and any(word in secrets for word in candidates))


def drill_lists(variant: Variant) -> WordLists:
    """Return the everyday lists, since a drill teaches what a player could find unaided."""
    return shipped_lists(variant, AdviceWords.EVERYDAY)
