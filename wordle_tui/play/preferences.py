"""The player's saved settings, and the notices about the stats file that they have yet to see."""

from wordle_tui.play.settings import NAME, Settings, parse_key
from wordle_tui.play.store import Store
from wordle_tui.storage import preferences


class Preferences:
    """The current `settings`, which are saved as they change."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}
        self.settings = Settings()
        self.reload()

    def reload(self) -> None:
        """Read the settings again, since another window may have changed them."""
        saved = self._store.read(preferences.settings_in_force)
        if self._store.read_error is None and not self._unsaved:
            self.settings = Settings.from_texts(saved)

    def change(self, key: str, text: str) -> None:
        """Set one setting from its text, or raise `BadInputError`."""
        self.settings = self.settings.with_value(key, text)
        self._unsaved[parse_key(key)] = self.settings.text(key)
        self._store.write_or_queue(self, self._save)

    def is_set(self, key: str) -> bool:
        """Return whether the player has ever chosen a value for this setting."""
        return key in self._unsaved or key in self._store.read(preferences.settings)

    def welcomed(self) -> bool:
        """Return whether the player has seen how to play."""
        return self._store.read(preferences.welcomed)

    def mark_welcomed(self) -> None:
        self._store.try_write(preferences.mark_welcomed)

    def _save(self) -> None:
        for key, text in self._unsaved.items():
            self._store.file.write(preferences.save_setting, key, text)
            if key == NAME:
                self._save_league_name(text)
        self._unsaved.clear()
        self._store.file.back_up()

    def _save_league_name(self, name: str) -> None:
        """Save the player's name as a league decision too, since exports leave settings out."""
        from wordle_tui.play.saved_records import SavedRecords
        from wordle_tui.storage import rows
        from wordle_tui.storage.records import UNGROUPED, Action, LeagueDecision
        from wordle_tui.storage.tables import LEAGUE_DECISIONS

        timestamp = SavedRecords(self._store).next_timestamp()
        decision = LeagueDecision(timestamp, UNGROUPED, Action.YOUR_NAME, value=name)
        self._store.file.write(rows.merge, rows.rows_of({LEAGUE_DECISIONS: [decision]}))


class Notices:
    """Messages that wait in the stats file until they are seen, such as news of a restore."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._dismissed: set[str] = set()

    def unseen(self) -> list[str]:
        saved = self._store.read(preferences.notices)
        return [notice for notice in saved if notice not in self._dismissed]

    def dismiss(self, notice: str, *, permanently: bool = True) -> None:
        """Stop showing a notice: in every later run too, or only in this one."""
        self._dismissed.add(notice)
        if permanently:
            self._store.try_write(preferences.dismiss_notice, notice)
