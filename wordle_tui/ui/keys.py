"""Key events under one name for each key, and the text that keys and pastes carry."""

from typing import NamedTuple
from unicodedata import combining

from textual import events

from wordle_tui.lexicon import Alphabet


class TypedText(NamedTuple):
    """The text of a key press or a paste."""

    text: str
    pasted: bool = False

    @property
    def is_accent(self) -> bool:
        """Whether it is a combining accent, which belongs to the letter that was typed before."""
        return len(self.text) == 1 and combining(self.text) > 0

    def letters(self, alphabet: Alphabet, after: str = "") -> str:
        """Return the tiles that `after` and then this text spell together."""
        return "".join(
            char for char in alphabet.fold(after + self.text) if char in alphabet.letters
        )


class TypingTarget:
    """A screen that the app hands typing to directly, not through its message queue."""

    def handle_typing(self, typed: TypedText) -> bool:
        """Handle a character or a paste, and return whether it was used."""
        return False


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
