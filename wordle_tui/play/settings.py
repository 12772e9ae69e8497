"""The player's settings, and the text by which they are named and stored."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.language import ENGLISH, LANGUAGES, PACK_PREFIX, Language
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import AdviceWords
from wordle_tui.text.names import is_clean, parse_name

KEYBOARDS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "dvorak": ("pyfgcrl", "aoeuidhtns", "qjkxbmwvz"),
    "colemak": ("qwfpgjluy", "arstdhneio", "zxcvbkm"),
    "alphabet": ("abcdefghij", "klmnopqrs", "tuvwxyz"),
}
LANGUAGE = "language"
_SWITCH = {"on": True, "off": False}

# For each key, the text of each choice and the value that it stands for.
CHOICES: dict[str, dict[str, Any]] = {
    "difficulty": {str(difficulty): difficulty for difficulty in Difficulty},
    "theme": {"dark": "dark", "light": "light"},
    "high-contrast": _SWITCH,
    "symbols": _SWITCH,
    "large-letters": _SWITCH,
    "animations": _SWITCH,
    "advice": {str(words): words for words in AdviceWords},
    "keyboard": {name: name for name in KEYBOARDS},
    LANGUAGE: {code: code for code in LANGUAGES},
}
# The one setting that is free text.
NAME = "name"
KEYS = (*CHOICES, NAME)


@dataclass(frozen=True)
class Settings:
    """The value of each setting.

    `keyboard` is None until the player chooses one. `language` is a language's code, or a pack's.
    """

    difficulty: Difficulty = Difficulty.NORMAL
    theme: str = "dark"
    high_contrast: bool = False
    symbols: bool = False
    large_letters: bool = True
    animations: bool = True
    keyboard: str | None = None
    advice: AdviceWords = AdviceWords.EVERYDAY
    name: str = "You"
    language: str = ENGLISH.code

    @classmethod
    def from_texts(cls, texts: Mapping[str, str]) -> Self:
        """Parse stored settings. A choice that only a later version knows gets the default."""
        settings = cls()
        for key, text in texts.items():
            is_free_text = key == NAME or _names_pack(key, text)
            if text in CHOICES.get(key, ()) or (is_free_text and is_clean(text)):
                settings = settings.with_value(key, text)
        return settings

    @property
    def squares(self) -> str:
        """The share text's emoji for gray, yellow and green."""
        gray = "⬜" if self.theme == "light" else "⬛"
        return gray + ("🟦🟧" if self.high_contrast else "🟨🟩")

    @property
    def shipped_language(self) -> Language:
        """The language in use, or English in place of a pack."""
        return LANGUAGES.get(self.language, ENGLISH)

    def keyboard_for(self, language: Language) -> str:
        """Return the layout that the player chose, or else the language's usual one."""
        return self.keyboard or language.keyboard

    def text(self, key: str) -> str:
        """Return the current choice for `key`, as text."""
        if (key := parse_key(key)) == NAME:
            return self.name
        if key == "language":
            return self.language
        if key == "keyboard":
            return self.keyboard_for(self.shipped_language)
        value = getattr(self, key.replace("-", "_"))
        return next(text for text, choice in CHOICES[key].items() if choice == value)

    def with_value(self, key: str, text: str) -> Self:
        """Return a copy with `key` set to the choice that `text` names."""
        if (key := parse_key(key)) == NAME:
            return replace(self, name=parse_name(text))
        if _names_pack(key, text):
            return replace(self, language=parse_name(text))
        if text.lower() not in CHOICES[key]:
            valid = ", ".join(CHOICES[key])
            raise BadInputError(f"{quoted(text)} is not a choice for {key}. Choose from: {valid}.")
        return replace(self, **{key.replace("-", "_"): CHOICES[key][text.lower()]})


def _names_pack(key: str, text: str) -> bool:
    return key == "language" and text.startswith(PACK_PREFIX)


def parse_key(text: str) -> str:
    key = text.lower().replace("_", "-")
    if key not in KEYS:
        raise BadInputError(f"{quoted(text)} is not a setting. Choose from: {', '.join(KEYS)}.")
    return key
