"""The scores of the player's games, computed once and cached on disk."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from wordle_tui.analysis.game_scores import SCORING_VERSION, GameScores, Scores
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play.history import History
from wordle_tui.solver import Cancelled
from wordle_tui.storage.cache import Cache

AnyGame = TypeVar("AnyGame", Result, GameRecord)


class Progress(NamedTuple):
    """How many of the unscored games have been scored so far."""

    done: int
    total: int


class ScoreCache:
    """A cache of game scores that can compute the missing ones.

    Only `score_games` loads NumPy. No method touches the stats file, so any thread may call them.
    """

    def __init__(self, history: History, variant: Variant = CLASSIC) -> None:
        self.variant, self.advice_words = variant, history.settings.advice
        version = f"{SCORING_VERSION} {variant.lexicon.fingerprint}"
        self._cache = Cache(history.store.file.folder.cache, version)
        # Entries read or computed stay here, even if the cache file fails or is deleted.
        self._in_memory: dict[str, str] = {}

    def scores(self, games: Sequence[AnyGame]) -> list[Scores | None]:
        """Return each game's skill and luck, or None for a game that is not scored yet."""
        return [Scores.from_text(text) if text else None for text in self._lookup(games)]

    def scored_games(self, games: Sequence[AnyGame]) -> list[tuple[AnyGame, GameScores]]:
        """Return the games that have been scored, in order, each with its scores."""
        return [
            (game, GameScores.from_text(text))
            for game, text in zip(games, self._lookup(games), strict=True)
            if text
        ]

    def unscored(self, games: Sequence[AnyGame]) -> list[AnyGame]:
        """Return the games still to be scored, in order. Games with no guess are left out."""
        texts = zip(games, self._lookup(games), strict=True)
        return [game for game, text in texts if game.guesses and not text]

    def score_games(
        self, games: Sequence[AnyGame], cancelled: Cancelled | None = None
    ) -> Iterator[Progress]:
        """Score the unscored games, last first, and yield the progress.

        The games must be finished. Each is saved as it is scored, so stopping early loses nothing.
        """
        if not (unscored := self.unscored(games)):
            return
        from wordle_tui.analysis.batch import GameToScore, score_in_batches

        # The same game may have been played twice.
        keys = {
            GameToScore(game.difficulty, game.answers, game.guesses, game.hints): self._key(game)
            for game in reversed(unscored)
        }
        yield Progress(done := 0, len(keys))
        for batch in score_in_batches(list(keys), self.variant, self.advice_words, cancelled):
            for game, game_scores in batch:
                self._save(keys[game], game_scores)
            yield Progress(done := done + len(batch), len(keys))

    def _save(self, key: str, game_scores: GameScores) -> None:
        self._in_memory[key] = game_scores.to_text()
        self._cache.write(key, self._in_memory[key])

    def _lookup(self, games: Iterable[AnyGame]) -> list[str | None]:
        keys = [self._key(game) for game in games]
        if unknown := [key for key in keys if key not in self._in_memory]:
            self._in_memory.update(self._cache.read(unknown))
        return [self._in_memory.get(key) for key in keys]

    def _key(self, game: Result | GameRecord) -> str:
        parts = [
            self.variant.name,
            self.advice_words,
            game.difficulty,
            *game.answers,
            *game.guesses,
        ]
        return " ".join([*parts, *(f"{hint.kind}:{hint.after_rows}" for hint in game.hints)])
