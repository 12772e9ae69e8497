"""What the player can ask for. One table feeds the keys, the footer and the menu."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.binding import Binding, BindingType

from wordle_tui.play.settings import CHOICES
from wordle_tui.text.aims import MenuSection


class MenuItem(NamedTuple):
    """`label` is for the footer, and `title` for the menu. One with no `key` is only there."""

    key: str
    action: str
    label: str
    title: str = ""
    keywords: str = ""
    """Other words that find it in the menu."""

    @property
    def key_text(self) -> str:
        name, *others = self.key.split(",")
        if name.isdigit() and others:
            return f"{name}-{others[-1]}"
        return _KEY_TEXTS.get(name) or name.replace("ctrl+", "^").title()


_KEY_TEXTS = {
    "escape": "Esc", "delete": "Del", "left": "←→", "right": "→", "up": "↑↓", "pageup": "PgUp/Dn",
    "pagedown": "PgDn",
    "slash": "/", "asterisk": "*", "left_square_bracket": "[ ]",
}  # fmt: skip

# Letters are for guessing, and Ctrl with H, I, J or M is another key's code.
DAILY = MenuItem("ctrl+d", "app.daily", "Daily", "Today's puzzle")
TODAY = MenuItem(
    "ctrl+x",
    "app.open('today')",
    "More",
    "More today: lengths, boards",
    "two four six seven eight letters",
)
PRACTICE = MenuItem("ctrl+n", "app.practice", "Practice", "Practice on a random word")
ARCHIVE = MenuItem("ctrl+a", "app.open('archive')", "Archive", "Archive of past puzzles")
CHALLENGE = MenuItem("ctrl+e", "app.open('challenge')", "Challenge", "Challenges and codes")
LEAGUE = MenuItem("", "app.open('league')", "League", "League of friends", "chat group")
LOG = MenuItem("", "app.open('log')", "Log", "Log a game from the Times", "new york nyt")
STATISTICS = MenuItem(
    "ctrl+t", "app.open('statistics')", "Stats", "Statistics and history", "stats streak"
)
COACH = MenuItem("ctrl+k", "app.open('coach')", "Coach", "Coach: your skill and habits")
DRILLS = MenuItem("", "app.drills", "Drills", "Drills: positions to replay")
SOLVER = MenuItem("ctrl+f", "app.open('solver')", "Solver", "Solver")
SETTINGS = MenuItem(
    "ctrl+o",
    "app.open('settings')",
    "Settings",
    "Settings",
    " ".join([*CHOICES, "dark light colour color"]),
)
HELP = MenuItem("f1,question_mark", "app.open('help')", "Help", "Help", "rules how keys")
QUIT = MenuItem("ctrl+c,ctrl+q", "app.quit", "Quit", "Quit", "exit")
CARRY_OVER = MenuItem("", "app.open('carry-over')", "Carry over", "Carry over your old streak")
PLACES: dict[str, tuple[MenuItem, ...]] = {
    MenuSection.PLAY: (DAILY, TODAY, PRACTICE, ARCHIVE),
    MenuSection.TRACK: (STATISTICS,),
    MenuSection.IMPROVE: (COACH, DRILLS),
    MenuSection.FRIENDS: (CHALLENGE, LEAGUE, LOG),
    MenuSection.SOLVE: (SOLVER,),
    MenuSection.SET_UP: (SETTINGS, CARRY_OVER, HELP, QUIT),
}

YESTERDAY = MenuItem("ctrl+y", "app.yesterday", "Yesterday", "Finish yesterday's puzzle")
MENU = MenuItem("tab,ctrl+p", "app.menu", "Menu")
BACK = MenuItem("escape", "back", "Back")
NEXT_VARIANT = MenuItem("v", "next_variant", "Other games", "Another length, or boards")
SCROLL = MenuItem("up", "move(5)", "Scroll")

ERASE_KEYS = {"backspace,delete": "erase", "ctrl+u,ctrl+w": "clear"}


def bindings(commands: Iterable[MenuItem] = (), /, **actions: str) -> list[BindingType]:
    """Priority bindings run before the next key is read, so fast typing stays in order."""
    pairs = [*((command.key, command.action) for command in commands), *actions.items()]
    return [Binding(key, action, priority=True, show=False) for key, action in pairs if key]
