"""The languages that the recipe builds, and how each differs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from wordle_tui.lexicon import ALPHABETS, Alphabet

from ..files import CLASSIC_LENGTH, REVIEWED, WORDS
from . import dictionaries, sources

# Until this is True, every build makes the schedules afresh from the answers.
SCHEDULES_ARE_FROZEN = True


@dataclass(frozen=True)
class Language:
    """A language's sources, and the function that reads their folders, taken in that order."""

    code: str
    sources: tuple[sources.Source, ...]
    read: Callable[..., dictionaries.Dictionary]
    # MPL words can't share a file with wordfreq's CC BY-SA data.
    is_mpl: bool = False
    shows_accents: bool = False

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS[self.code]

    @property
    def output_folder(self) -> Path:
        return WORDS / self.code

    @property
    def reviewed_folder(self) -> Path:
        return REVIEWED / self.code

    def playable(self, spellings: Iterable[str]) -> dict[str, str]:
        """Map each spelling that fills a row to its word, as the tiles have it."""
        alphabet = self.alphabet
        words = {text: alphabet.fold(text) for text in spellings if len(text) <= CLASSIC_LENGTH}
        return {
            spelling: word
            for spelling, word in words.items()
            if len(word) == CLASSIC_LENGTH and alphabet.spells(word)
        }


LANGUAGES = {
    language.code: language
    for language in (
        Language("es", (sources.SPANISH_WORDS, sources.WSPANISH), dictionaries.spanish),
        Language("fr", (sources.FRENCH_WORDS, sources.LEXIQUE), dictionaries.french),
        Language(
            "de",
            (
                sources.GERMAN_NOUNS,
                sources.GERMAN_VERBS,
                sources.GERMAN_ADJECTIVES,
                sources.GERMAN_WIKIDATA,
                sources.GERMAN_WIKTIONARY,
            ),
            dictionaries.german,
        ),
        Language(
            "pt",
            (sources.VERO, sources.PORTUGUESE_FRENCH, sources.PORTUGUESE_SPANISH),
            dictionaries.portuguese,
            is_mpl=True,
            shows_accents=True,
        ),
        Language(
            "nl",
            (sources.WDUTCH, sources.DUTCH_HUNSPELL, sources.DUTCH_SPANISH),
            dictionaries.dutch,
        ),
    )
}
