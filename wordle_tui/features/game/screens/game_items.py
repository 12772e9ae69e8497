"""The game screen's own menu items, which its footer and the buttons on its cards also show."""

from wordle_tui.ui.menu_items import MenuItem

HINTS = MenuItem("ctrl+g", "hints", "Hint", "Hints")
DIFFICULTY = MenuItem("ctrl+l", "difficulty", "Difficulty", keywords="hard ultra mode")
GIVE_UP = MenuItem("", "give_up", "", "Give up")
SHARE = MenuItem("ctrl+s", "share", "Share", "Share the result", keywords="copy grid")
REVIEW = MenuItem("ctrl+r", "review", "Review", "Review against best play")
RESULT = MenuItem("enter", "submit", "Result", "Show the result")
ONWARD = MenuItem("space", "onward", "Next")
