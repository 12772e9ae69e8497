"""The games played here, whether they have reached the stats file yet or not."""

from datetime import timedelta
from functools import partial

from wordle_tui.engine.merge import reconcile
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.statistics import DAYS_AHEAD, Result
from wordle_tui.engine.variant import Variant
from wordle_tui.play import clock
from wordle_tui.play.store import Store
from wordle_tui.storage import games, preferences
from wordle_tui.storage.errors import UnavailableError

_REPLAY_NOTICE = (
    "A game that you played while the stats file was out of reach does not count, "
    "because the file already had guesses at the same puzzle."
)


class SavedGames:
    """The games in the stats file, together with any whose write is still queued."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, GameRecord] = {}

    @property
    def unsaved(self) -> list[GameRecord]:
        return list(self._unsaved.values())

    def game(self, slot: str) -> GameRecord | None:
        """Return the game that counts in `slot`."""
        saved = self._store.read(games.counted_game, slot)
        saved = saved and self._with_words(saved)
        return reconcile(self._unsaved[slot], saved) if slot in self._unsaved else saved

    def unfinished(self, mode: Mode, variant: Variant) -> list[GameRecord]:
        """Return the games in progress, the most recently played first."""
        saved = map(self._with_words, self._store.read(games.unfinished, mode, variant))
        unsaved = [game for game in self._unsaved_in(mode, variant) if not game.over]
        return unsaved[::-1] + [game for game in saved if game.slot not in self._unsaved]

    def last_finished(self, variant: Variant | None = None) -> GameRecord | None:
        """Return the latest finished game, but not one that a wrong clock dated far ahead."""
        until = clock.today() + timedelta(days=DAYS_AHEAD)
        game = self._store.read(games.last_finished, until, variant)
        return game and self._with_words(game)

    def all_games(self) -> list[GameRecord]:
        """Return every game in the stats file, even those that don't count."""
        return self._store.read(games.all_games)

    def results(self, mode: Mode, variant: Variant) -> list[Result]:
        """Return the finished games that count, oldest first."""
        saved = self._store.read(games.results, mode, variant)
        unsaved = [game for game in self._unsaved_in(mode, variant) if game.over]
        slots = {result.slot for result in saved} if unsaved else set()
        return saved + [games.result_of(game) for game in unsaved if game.slot not in slots]

    def daily_wins(self, variant: Variant) -> dict[int, bool]:
        """Return whether each finished daily was won, by puzzle number."""
        unsaved = self._unsaved_in(Mode.DAILY, variant)
        wins = {game.puzzle: game.won for game in unsaved if game.puzzle and game.over}
        return wins | self._store.read(games.daily_wins, variant)

    def save_move(self, before: GameRecord, after: GameRecord) -> GameRecord | None:
        """Save a move. If another window moved first, return that window's game instead."""
        try:
            rival = self._store.file.write(games.advance, before, after)
        except UnavailableError as error:
            self._store.queue(after.slot, partial(self._save_late, after), error)
            self._unsaved[after.slot] = after
            return None
        self._store.read_error = None
        self._forget_unsaved(after.slot)
        self._store.retry_writes()
        if after.over:
            self._store.file.back_up()
        return rival and self._with_words(rival)

    def discard(self, game: GameRecord) -> None:
        """Delete a game that has no guess."""
        self._forget_unsaved(game.slot)
        if not game.untouched:
            self._store.try_write(games.discard, game)

    def _with_words(self, game: GameRecord) -> GameRecord:
        """Return a stored game ready to play. A pack's game is stored without the pack's words."""
        if not game.variant.language.is_pack:
            return game
        from wordle_tui.play.packs import with_words

        return with_words(self._store, game)

    def _forget_unsaved(self, slot: str) -> None:
        self._unsaved.pop(slot, None)
        self._store.cancel_write(slot)

    def _unsaved_in(self, mode: Mode, variant: Variant) -> list[GameRecord]:
        unsaved = self._unsaved.values()
        return [game for game in unsaved if (game.mode, game.variant.name) == (mode, variant.name)]

    def _save_late(self, game: GameRecord) -> None:
        file = self._store.file
        rival = file.write(games.advance, game, game)
        if rival and rival.id != game.id:
            file.write(preferences.add_notice, _REPLAY_NOTICE)
        del self._unsaved[game.slot]
        if game.over:
            file.back_up()
