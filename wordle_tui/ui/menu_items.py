"""Menu items, which feed the keys, the footer and the menu, and those that screens share."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.binding import Binding, BindingType

from wordle_tui.engine.language import ENGLISH, LANGUAGES, Language


class MenuItem(NamedTuple):
    """An action, with its keys and its names: `label` in the footer and `title` in the menu.

    `key` lists Textual's key names between commas. An item with none is only on the menu.
    """

    key: str
    action: str
    label: str
    title: str = ""
    keywords: str = ""
    """Other words that find it in the menu."""

    @property
    def key_text(self) -> str:
        """The item's key as the footer shows it, such as `^D` or `Esc`."""
        name, *others = self.key.split(",")
        if name.isdigit() and others:
            return f"{name}-{others[-1]}"
        return _KEY_TEXTS.get(name) or name.replace("ctrl+", "^").title()


_KEY_TEXTS = {
    "escape": "Esc", "delete": "Del", "left": "←→", "right": "→", "up": "↑↓", "pageup": "PgUp/Dn",
    "pagedown": "PgDn",
    "question_mark": "?", "slash": "/", "asterisk": "*", "plus": "+", "left_square_bracket": "[ ]",
}  # fmt: skip


def screen_item(key: str, label: str, title: str, keywords: str = "") -> MenuItem:
    """Return an item that opens the page listed beside it in the app's menu."""
    return MenuItem(key, f"app.open({label!r})", label, title, keywords)


# Letters are for guessing, and Ctrl with H, I, J or M is another key's code.
DAILY = MenuItem("ctrl+d", "app.daily", "Daily", "Today's puzzle", "daily classic game")
PRACTICE = MenuItem(
    "ctrl+n",
    "app.practice",
    "Practice",
    "Practice on a random word",
    "practise new game again restart another next unlimited",
)
TODAY = screen_item(
    "ctrl+x", "More", "More today: lengths, boards", "two four six seven eight letters"
)
LEAGUE = screen_item("", "League", "League of friends", "chat group")
TIMES = screen_item(
    "", "Times", "The Times: log or import", "new york nyt carry over old streak totals game"
)
LANGUAGE = screen_item(
    "", "Language", "Language", " ".join(language.name for language in LANGUAGES.values())
)
PACKS = screen_item("", "Packs", "Word packs", "own list vocabulary")
COACH = screen_item("ctrl+k", "Coach", "Coach: your skill and habits")
STATISTICS = screen_item("ctrl+t", "Stats", "Statistics and history", "stats streak score")
HELP = screen_item("question_mark,f1", "Help", "Help", "rules how to play keys")
UNDO = MenuItem("", "app.undo", "Undo", "Undo the latest change", "restore bring back")
QUIT = MenuItem("ctrl+c,ctrl+q", "app.quit", "Quit", "Quit", "exit")
YESTERDAY = MenuItem("ctrl+y", "app.yesterday", "Yesterday", "Finish yesterday's puzzle")
OPEN_MENU = MenuItem("tab,ctrl+p", "app.menu", "Menu")
BACK = MenuItem("escape", "back", "Back")
NEXT_VARIANT = MenuItem("v", "next_variant", "Other games", "Another length, or boards")
SCROLL = MenuItem("up", "move(5)", "Scroll")

ERASE_KEYS = {"backspace,delete": "erase", "ctrl+u,ctrl+w": "clear"}


def in_language(item: MenuItem, language: Language) -> MenuItem:
    """Return an item with the title that it has while `language` is being played."""
    if item == LANGUAGE:
        return item._replace(title=f"Language: {language.name}")
    if item == TODAY and language != ENGLISH:
        return item._replace(title="More today: boards" if language.board_counts[1:] else "Today")
    return item


def bindings(items: Iterable[MenuItem] = (), /, **actions: str) -> list[BindingType]:
    """Return priority bindings, which run before the next key is read and so keep its order."""
    pairs = [*((item.key, item.action) for item in items), *actions.items()]
    return [Binding(key, action, priority=True, show=False) for key, action in pairs if key]
