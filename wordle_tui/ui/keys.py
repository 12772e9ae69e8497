"""One name for each key, however the terminal sent it."""

from typing import NamedTuple

from textual import events

from wordle_tui.text.phrases import has_foreign_letters

# With the kitty protocol a terminal tells keys apart that mean the same here. An Enter typed
# before the app has taken over the terminal arrives as a line feed.
_SAME = {
    "shift+enter": "enter", "ctrl+j": "enter", "shift+backspace": "backspace",
    "shift+space": "space", "divide": "slash", "multiply": "asterisk",
}  # fmt: skip
# That protocol also reports Ctrl with the layout's own letter. These are the Latin ones beneath.
_LATIN = str.maketrans(
    "йцукенгшщзфывапролдячсмитьі" "ςερτυθιοπασδφγηξκλζχψωβνμ",
    "qwertyuiopasdfghjklzxcvbnms" "wertyuiopasdfghjklzxcvbnm",
)  # fmt: skip


class Typed(NamedTuple):
    """The character of a key, or a paste."""

    text: str
    pasted: bool = False

    @property
    def letters(self) -> str:
        """Its letters A to Z, in lower case."""
        return "".join(char for char in self.text if char.isascii() and char.isalpha()).lower()

    @property
    def foreign(self) -> bool:
        return has_foreign_letters(self.text)


def plain_keys(event: events.Key) -> list[events.Key]:
    """Nothing here uses Alt, and a terminal sends it as it does a key that closely follows Esc."""
    if event.key.startswith("alt+"):
        key = event.key.removeprefix("alt+")
        return [events.Key("escape", None), *plain_keys(events.Key(key, None))]
    key = event.key.translate(_LATIN) if event.key.startswith("ctrl+") else event.key
    key = _SAME.get(key, key)
    return [event if key == event.key else events.Key(key, None)]


def typed_by(event: events.Event) -> Typed | None:
    if isinstance(event, events.Paste):
        return Typed(event.text, pasted=True)
    if isinstance(event, events.Key) and "+" not in (name := event.key.removeprefix("shift+")):
        # With a lock key on, some terminals send only the key's name.
        char = event.character or {"space": " "}.get(name, name)
        return Typed(char) if len(char) == 1 and char.isprintable() else None
    return None
