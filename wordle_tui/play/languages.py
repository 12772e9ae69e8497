"""The language that a player is using, and the variant that their flags ask for."""

from typing import NamedTuple

from wordle_tui.engine.language import ENGLISH, LANGUAGES, Language, parse_language
from wordle_tui.engine.variant import Variant, variant_for
from wordle_tui.play.history import History


def available_languages(history: History) -> list[Language]:
    """Return the languages that the player can choose from."""
    return list(LANGUAGES.values())


def language_in_use(history: History) -> Language:
    """Return the language that is meant where none is named."""
    return LANGUAGES[history.settings.language]


def use_language(history: History, language: Language) -> None:
    """Make `language` the one in use, in later runs too."""
    history.preferences.change("language", language.code)


class VariantChoice(NamedTuple):
    """The parts of a variant that a player named. Each that they left out is None."""

    language: str | None = None
    length: int | None = None
    boards: int | None = None

    @property
    def is_empty(self) -> bool:
        return not any(self)

    def language_in(self, history: History) -> Language:
        """Return the language that was named, or else the one in use.

        A length that the language in use lacks means English, which has every length.
        """
        if self.language:
            return parse_language(self.language)
        in_use = language_in_use(history)
        return in_use if self.length in (None, *in_use.lexicons) else ENGLISH

    def variant_in(self, history: History) -> Variant:
        """Return the variant that is meant, or raise `BadInputError` if there is none."""
        return variant_for(self.length, self.boards or 1, self.language_in(history))
