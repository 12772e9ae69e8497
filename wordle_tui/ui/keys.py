"""Key events, normalised so that each key has one name in every terminal."""

from typing import NamedTuple

from textual import events

from wordle_tui.text.phrases import has_foreign_letters

# The kitty keyboard protocol distinguishes keys that mean the same here. An Enter typed
# before the app has taken over the terminal arrives as a line feed.
_ALIASES = {
    "shift+enter": "enter", "ctrl+j": "enter", "shift+backspace": "backspace",
    "shift+space": "space", "divide": "slash", "multiply": "asterisk",
}  # fmt: skip
# It also reports Ctrl with the layout's own letter. Map that to the Latin letter on the same key.
_TO_LATIN = str.maketrans(
    "йцукенгшщзфывапролдячсмитьі" "ςερτυθιοπασδφγηξκλζχψωβνμ",
    "qwertyuiopasdfghjklzxcvbnms" "wertyuiopasdfghjklzxcvbnm",
)  # fmt: skip


class TypedText(NamedTuple):
    """The text of a key press or a paste."""

    text: str
    pasted: bool = False

    @property
    def letters(self) -> str:
        """The letters A to Z in the text, in lower case."""
        return "".join(char for char in self.text if char.isascii() and char.isalpha()).lower()

    @property
    def has_foreign_letters(self) -> bool:
        return has_foreign_letters(self.text)


def normalise_key(event: events.Key) -> list[events.Key]:
    """Return the key events that `event` stands for, under their standard names.

    Alt+key becomes Esc and then the key. Nothing here uses Alt, and a terminal sends the same bytes
    for a key that closely follows Esc.
    """
    if event.key.startswith("alt+"):
        key = event.key.removeprefix("alt+")
        return [events.Key("escape", None), *normalise_key(events.Key(key, None))]
    key = event.key.translate(_TO_LATIN) if event.key.startswith("ctrl+") else event.key
    key = _ALIASES.get(key, key)
    return [event if key == event.key else events.Key(key, None)]


def typed_text(event: events.Event) -> TypedText | None:
    """Return the text of a paste or a printable key, or None for any other event."""
    if isinstance(event, events.Paste):
        return TypedText(event.text, pasted=True)
    if isinstance(event, events.Key) and "+" not in (name := event.key.removeprefix("shift+")):
        # With a lock key on, some terminals send only the key's name.
        char = event.character or {"space": " "}.get(name, name)
        return TypedText(char) if len(char) == 1 and char.isprintable() else None
    return None
