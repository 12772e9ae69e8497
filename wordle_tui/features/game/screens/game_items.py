"""What the game screen offers: its items for the menu, the footer and buttons, and its help."""

from wordle_tui.drawing.keyboard import PATCH_SYMBOLS
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import Variant, variants_of
from wordle_tui.play.session import GameSession
from wordle_tui.text.phrases import DIFFICULTY_RULES
from wordle_tui.ui.menu_items import MenuItem
from wordle_tui.ui.page import Glossary

HINTS = MenuItem("ctrl+g", "hints", "Hint", "Hints")
DIFFICULTY = MenuItem("ctrl+l", "difficulty", "Difficulty", keywords="hard ultra mode")
GIVE_UP = MenuItem("", "give_up", "", "Give up")
SHARE = MenuItem("ctrl+s", "share", "Share", "Share the result", keywords="copy grid")
REVIEW = MenuItem("ctrl+r", "review", "Review", "Review against best play")
RESULT = MenuItem("enter", "submit", "Result", "Show the result")
ONWARD = MenuItem("space", "onward", "Play on")

_GLOSSARY = (
    ("The menu, Tab", "Lists all that you can do, with its key. Type to search it."),
    ("Hints, Ctrl+G", "They run from a nudge to a letter. Your share text counts them."),
    ("Difficulty, Ctrl+L", DIFFICULTY_RULES),
    ("Streak", "The dailies that you have won in a row. Practice and the archive don't touch it."),
    ("A red row", "The game won't take that word. The line under the board says why."),
    (
        "Blanks",
        "Space or _ leaves a blank to think with. The arrows or a click go back to fill it.",
    ),
)
_BOARDS_HELP = (
    "Several boards",
    "Each guess goes to every board that is not solved. A key has a patch for each board, from "
    "left to right. With symbols, {} is in place, {} elsewhere and {} absent.".format(
        *PATCH_SYMBOLS.values()
    ),
)


def items_for(session: GameSession) -> list[MenuItem]:
    """Return what can be done with a game as it stands, the most important first."""
    record = session.record
    if record.over:
        return [SHARE, REVIEW, RESULT] if record.reviewable else [SHARE, RESULT]
    level = DIFFICULTY._replace(title=f"Difficulty: {session.difficulty}")
    # Practice doesn't ask first, so the item itself gives the warning.
    give_up = GIVE_UP._replace(title="Give up, as a loss") if record.guesses else GIVE_UP
    return [HINTS, level, give_up] if len(session.difficulties) > 1 else [HINTS, give_up]


def glossary_for(variant: Variant) -> Glossary:
    return _GLOSSARY if variant.boards == 1 else (_BOARDS_HELP, *_GLOSSARY)


def leads_to_other_dailies(record: GameRecord) -> bool:
    """Return whether a game is a daily of a language that has several. A pack has only one."""
    return record.mode is Mode.DAILY and len(variants_of(record.variant.language)) > 1
