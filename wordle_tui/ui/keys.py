"""Key events under one name for each key, and the text that keys and pastes carry."""

from typing import NamedTuple

from textual import events

from wordle_tui.text.phrases import has_foreign_letters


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
    """Return the key events that `event` stands for.

    Alt+key becomes Esc and then the key. Nothing here uses Alt, and a terminal sends the same bytes
    for a key that closely follows Esc.
    """
    if event.key.startswith("alt+"):
        key = events.Key(event.key.removeprefix("alt+"), event.character)
        return [events.Key("escape", None), *normalise_key(key)]
    # An Enter typed before the app has taken over the terminal arrives as a line feed.
    return [events.Key("enter", None) if event.key == "ctrl+j" else event]


def typed_text(event: events.Event) -> TypedText | None:
    """Return the text of a paste or a printable key, or None for any other event."""
    if isinstance(event, events.Paste):
        return TypedText(event.text, pasted=True)
    if isinstance(event, events.Key) and event.character and event.is_printable:
        return TypedText(event.character)
    return None
