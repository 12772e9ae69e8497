"""The game screen's own menu items, which its footer and the buttons on its cards also show."""

from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import variants_of
from wordle_tui.ui.menu_items import MenuItem

HINTS = MenuItem("ctrl+g", "hints", "Hint", "Hints")
DIFFICULTY = MenuItem("ctrl+l", "difficulty", "Difficulty", keywords="hard ultra mode")
GIVE_UP = MenuItem("", "give_up", "", "Give up")
SHARE = MenuItem("ctrl+s", "share", "Share", "Share the result", keywords="copy grid")
REVIEW = MenuItem("ctrl+r", "review", "Review", "Review against best play")
RESULT = MenuItem("enter", "submit", "Result", "Show the result")
ONWARD = MenuItem("space", "onward", "Play on")


def leads_to_other_dailies(record: GameRecord) -> bool:
    """Return whether a game is a daily of a language that has several. A pack has only one."""
    return record.mode is Mode.DAILY and len(variants_of(record.variant.language)) > 1
