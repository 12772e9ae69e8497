"""The judgements of the player's games. Each is made once, and kept in the cache."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from wordle_tui.coach.judgement import METHOD, Judgement, Scores
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play.history import History
from wordle_tui.solver import Cancelled
from wordle_tui.storage.cache import Cache

AnyGame = TypeVar("AnyGame", Result, GameRecord)


class Progress(NamedTuple):
    """Of the games that were still to be judged."""

    done: int
    total: int


class Judgements:
    """Only `judge` loads NumPy. None of it touches the stats file, so any thread may call it."""

    def __init__(self, history: History, variant: Variant = CLASSIC) -> None:
        self._variant, self.repertoire = variant, history.settings.advice
        edition = f"{METHOD} {variant.lexicon.fingerprint}"
        self._cache = Cache(history.file.folder.cache, edition)
        # Whatever becomes of the cache, what has been read or made lasts as long as this object.
        self._known: dict[str, str] = {}

    def scores(self, games: Sequence[AnyGame]) -> list[Scores | None]:
        """Each game's skill and luck, or None if it has yet to be judged."""
        return [_scores(text) if text else None for text in self._texts(games)]

    def judged(self, games: Sequence[AnyGame]) -> list[tuple[AnyGame, Judgement]]:
        """Those of the games that have been judged, in their order."""
        return [
            (game, Judgement.from_details(_scores(text), text.rpartition(" ")[2]))
            for game, text in zip(games, self._texts(games), strict=True)
            if text
        ]

    def pending(self, games: Sequence[AnyGame]) -> list[AnyGame]:
        """Those still to be judged, in their order. A game with no guess never is."""
        texts = zip(games, self._texts(games), strict=True)
        return [game for game, text in texts if game.guesses and not text]

    def judge(
        self, games: Sequence[AnyGame], cancelled: Cancelled | None = None
    ) -> Iterator[Progress]:
        """Judge the finished games that need it, the last first. Stopping keeps what is done."""
        if not (pending := self.pending(games)):
            return
        yield Progress(0, len(pending))

        from wordle_tui.coach.judge import Judge
        from wordle_tui.coach.review import rows_by
        from wordle_tui.solver.lists import shipped_lists
        from wordle_tui.solver.optimal import SearchCancelled

        lists = shipped_lists(self._variant, self.repertoire)
        judges = {difficulty: Judge(lists, difficulty, cancelled) for difficulty in Difficulty}
        for done, game in enumerate(reversed(pending), start=1):
            if cancelled and cancelled():
                return
            # The same game may have been played twice, or judged by another window meanwhile.
            if self.pending([game]):
                try:
                    made = Judgement.of(rows_by(judges[game.difficulty], game.guesses, game.answer))
                except SearchCancelled:
                    return
                self._keep(self._key(game), made)
            yield Progress(done, len(pending))

    def _keep(self, key: str, judgement: Judgement) -> None:
        skill, luck = judgement.scores
        self._known[key] = f"{skill} {luck} {judgement.details}"
        self._cache.write(key, self._known[key])

    def _texts(self, games: Iterable[AnyGame]) -> list[str | None]:
        keys = [self._key(game) for game in games]
        if unknown := [key for key in keys if key not in self._known]:
            self._known.update(self._cache.read(unknown))
        return [self._known.get(key) for key in keys]

    def _key(self, game: AnyGame) -> str:
        return " ".join((self.repertoire, game.difficulty, game.answer, *game.guesses))


def finished_games(history: History, mode: Mode | None = None) -> list[Result]:
    """The classic games that have a guess to judge, oldest first: of one mode, or of all."""
    results = (each for one in ([mode] if mode else Mode) for each in history.results(one, CLASSIC))
    return sorted((each for each in results if each.guesses), key=lambda each: each.day)


def _scores(text: str) -> Scores:
    skill, luck, _ = text.split(" ", 2)
    return Scores(int(skill), int(luck))
