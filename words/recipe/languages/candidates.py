"""Ranks a language's words by frequency, and picks those that are worth reviewing."""

from dataclasses import dataclass
from pathlib import Path

from ..files import CLASSIC_LENGTH
from . import sources
from .language import Language

ANSWER_COUNT = 1_900
EVERYDAY_COUNT = 1_500
MISSING_COUNT = 600
LOWEST_ZIPF = 2.0
# A word that is ten times as common in English is usually English, or a name.
ENGLISH_EXCESS = 1.0


@dataclass(frozen=True)
class Candidates:
    """What the sources offer. Each dictionary maps words to spellings, commonest first."""

    # Every spelling that the dictionaries have, mapped to its word.
    spellings: dict[str, str]
    # All of wordfreq's entries, whether or not they are real words.
    frequent: dict[str, str]
    answers: dict[str, str]
    everyday: dict[str, str]
    missing: dict[str, str]


def find(language: Language, cache: Path) -> Candidates:
    """Return the candidates. The review has no part in them, so it never uncovers unread ones."""
    dictionary = language.read(*(sources.fetch(source, cache) for source in language.sources))
    spellings = language.playable(dictionary.forms)
    known = set(spellings.values())
    # wordfreq's entries are case-folded. Where two spellings share one, the lower case wins.
    base_forms = {
        text.casefold(): text for text in sorted(language.playable(dictionary.base_forms))
    }

    wordfreq = sources.fetch(sources.WORDFREQ, cache) / "wordfreq/data"
    zipf = _zipf_frequencies(wordfreq / f"large_{language.code}.msgpack.gz")
    english = _zipf_frequencies(wordfreq / "small_en.msgpack.gz")
    frequent = language.playable(zipf)
    native = {
        entry: word
        for entry, word in frequent.items()
        if zipf[entry] >= LOWEST_ZIPF and english.get(entry, 0) < zipf[entry] + ENGLISH_EXCESS
    }

    answers = _first(
        ANSWER_COUNT, {base_forms[entry]: native[entry] for entry in native if entry in base_forms}
    )
    others = {entry: word for entry, word in native.items() if word not in answers}
    return Candidates(
        spellings,
        _first(len(frequent), frequent),
        answers,
        _first(EVERYDAY_COUNT, {entry: word for entry, word in others.items() if word in known}),
        _first(MISSING_COUNT, {entry: word for entry, word in others.items() if word not in known}),
    )


def _zipf_frequencies(path: Path) -> dict[str, float]:
    """Return the Zipf frequency of wordfreq's short entries, commonest first."""
    # Imported here, so that the tests can load the recipe's rules without wordfreq.
    from wordfreq import read_cBpack

    # Each band is a hundredth of a Zipf unit rarer than the last, from 9 down.
    return {
        entry: 9 - index / 100
        for index, band in enumerate(read_cBpack(str(path)))
        for entry in band
        if len(entry) <= CLASSIC_LENGTH
    }


def _first(count: int, words_by_spelling: dict[str, str]) -> dict[str, str]:
    """Return the first `count` distinct words, each with its first spelling."""
    spellings: dict[str, str] = {}
    for spelling, word in words_by_spelling.items():
        if len(spellings) < count:
            spellings.setdefault(word, spelling)
    return spellings
