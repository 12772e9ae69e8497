"""The messages by which a screen opens another, or tells the app what happened.

They are posted straight to the app, which handles them before the next key.
"""

from pathlib import Path

from textual.message import Message

from wordle_tui.engine.game import Game
from wordle_tui.engine.language import Language
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import Variant
from wordle_tui.play.session import GameSession
from wordle_tui.ui.menu_items import MenuItem


class Request(Message):
    """A message that the app handles before it passes on the next key."""


class OpenScreen(Request):
    """Open a menu item's screen, and hand it any share text that was `pasted`, or a `file`."""

    def __init__(self, item: MenuItem, pasted: str = "", *, file: Path | None = None) -> None:
        super().__init__()
        self.item, self.pasted, self.file = item, pasted, file


class LogGame(Request):
    """Save a game that was played at the Times, and review it."""

    def __init__(self, game: Game, puzzle: int) -> None:
        super().__init__()
        self.game, self.puzzle = game, puzzle


class ShowTimesLog(Request):
    """Open the board on which the words of a Times puzzle are typed."""

    def __init__(self, puzzle: int) -> None:
        super().__init__()
        self.puzzle = puzzle


class ShowCarryOver(Request):
    """Open the form that adds another Wordle's totals to this mode's statistics."""

    def __init__(self, mode: Mode) -> None:
        super().__init__()
        self.mode = mode


class ShowGame(Request):
    """Go to a game, on the screen that it already has if there is one."""

    def __init__(self, session: GameSession) -> None:
        super().__init__()
        self.session = session


class ShowFinishedGame(Request):
    """Open a finished game over this screen, so that Esc leads back here."""

    def __init__(self, session: GameSession) -> None:
        super().__init__()
        self.session = session


class ShowDaily(Request):
    """Go to today's puzzle in this variant."""

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self.variant = variant


class ShowPractice(Request):
    """Resume this variant's practice game, or start one."""

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self.variant = variant


class ShowReview(Request):
    """Open a finished game's review, at `row` (from 0) or else at its costliest row."""

    def __init__(self, session: GameSession, row: int | None = None) -> None:
        super().__init__()
        self.session, self.row = session, row


class GameFinished(Request):
    """A game has ended, so its share text is to be printed when the app closes."""

    def __init__(self, record: GameRecord) -> None:
        super().__init__()
        self.record = record


class ChangeLanguage(Request):
    """Make a language the one in use, and go to its daily."""

    def __init__(self, language: Language) -> None:
        super().__init__()
        self.language = language


class SettingsChanged(Request):
    """The settings have changed, so every screen needs the new look."""
