"""What a screen may ask of the app, or tell it.

These are posted straight to the app, which then deals with them before the next key.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from wordle_tui.engine.game import Game
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.variant import Variant
from wordle_tui.play.play import GameSession

if TYPE_CHECKING:
    from wordle_tui.coach.exercises import DrillPosition


class Request(Message):
    pass


@dataclass
class Open(Request):
    """Go to one of the menu's places, with any share text that was `pasted` for it."""

    place: str
    pasted: str = ""


@dataclass
class LogGame(Request):
    """Keep a game that was played at the Times, and review it in place of the `closing` screen."""

    game: Game
    puzzle: int
    closing: object = None


@dataclass
class ShowGame(Request):
    """Go to a game, on the screen that it already has if there is one."""

    session: GameSession


@dataclass
class ShowBoard(Request):
    """Open a finished game over this screen, so that Esc leads back here."""

    session: GameSession


@dataclass
class ShowPractice(Request):
    variant: Variant


@dataclass
class ShowReview(Request):
    session: GameSession
    row: int | None = None


@dataclass
class ShowDrills(Request):
    exercises: Iterator["DrillPosition"]


@dataclass
class GameFinished(Request):
    """A game whose share text is to be left in the scrollback."""

    record: GameRecord


class SettingsChanged(Request):
    pass
