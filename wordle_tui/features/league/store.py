"""The player's league: their own games, and their friends' results from the stats file."""

from collections.abc import Iterator

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.league.chats import Chat
from wordle_tui.features.league.roster import ChatImport, Roster, find_player
from wordle_tui.features.league.tables import League, PlayerResult
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.storage.tables import LEAGUE_RESULTS, PLAYER_RENAMES
from wordle_tui.text.names import bidi_safe, parse_name
from wordle_tui.text.phrases import plural


class LeagueStore:
    """The league in the stats file, and the changes that can be made to it.

    A change that can't be saved raises `UnavailableError`, even if the history has `keep_unsaved`.
    """

    def __init__(self, history: History) -> None:
        self._history = history

    def league(self) -> League:
        return self._build_league(
            Roster(
                self._history.store.records(LEAGUE_RESULTS),
                self._history.store.records(PLAYER_RENAMES),
            )
        )

    def add(self, chat: Chat, name: str | None = None) -> ChatImport:
        """Save a chat's new results. `name` is required for a chat that `needs_name`.

        See `read_chats` and `parse_chats` for making a chat.
        """
        imported = self._roster_for_change().add(chat, name, clock.now())
        if imported.results:
            self._history.store.save_change("adding a chat", {LEAGUE_RESULTS: imported.results})
        return imported

    def rename(self, old: str, new: str) -> str:
        """Rename a player, or merge two. Return a message for the user."""
        roster, new = self._roster_for_change(), parse_name(new)
        league = self._build_league(roster)
        old = find_player(old, {*league.names, league.you})
        if old == new:
            raise BadInputError(f"{quoted(old)} is that player's name already. Give another.")
        if roster.count_results(old):
            self._history.store.save_change(
                f"renaming {old}", {PLAYER_RENAMES: roster.rename(old, new, clock.now())}
            )
        if old == league.you:
            self._history.preferences.change("name", new)
        if new in (*league.names, league.you):
            return f"{bidi_safe(old)} and {bidi_safe(new)} are now one player, {bidi_safe(new)}."
        return f"{bidi_safe(old)} is now {bidi_safe(new)}."

    def remove(self, name: str) -> str:
        """Remove a player and their results. Return a message for the user."""
        roster = self._roster_for_change()
        league = self._build_league(roster)
        name = find_player(name, {*league.names, league.you})
        if not (results := roster.count_results(name)):
            raise BadInputError(f"{quoted(name)} is you, and your own games always count.")
        self._history.store.save_change(
            f"removing {name}", {PLAYER_RENAMES: roster.remove(name, clock.now())}
        )
        removed = f"Removed {plural(results, 'result')} of {bidi_safe(name)}."
        if name == league.you:
            return f"{removed} Your own games still count."
        return f"{removed} Adding a chat that has them brings them back."

    def _roster_for_change(self) -> Roster:
        read = self._history.store.records_for_change
        return Roster(read(LEAGUE_RESULTS), read(PLAYER_RENAMES))

    def _build_league(self, roster: Roster) -> League:
        history = self._history
        you = roster.player_for(roster.sender_for(history.settings.name))
        # Your own game comes first, so it counts instead of any result that you posted for it.
        yours = [
            PlayerResult(you, share) for series in Series for share in self._own_shares(series)
        ]
        finished = {own.share.puzzle for own in yours if own.share.series is Series.DAILY}
        late = {result.puzzle or 0 for result in history.results(Mode.ARCHIVE, CLASSIC)}
        return League(yours + roster.results(), you, finished | late, clock.today())

    def _own_shares(self, series: Series) -> Iterator[Share]:
        """Yield the user's own finished games in a series, as shares."""
        for game in self._history.results(Mode(series), CLASSIC):
            grid = " ".join(str(row_for(guess, game.answer).pattern) for guess in game.guesses)
            hard = game.difficulty is not Difficulty.NORMAL
            yield Share(series, game.puzzle or 0, game.outcome, hard, grid)
