"""Reads a language's reviewed files. Their words may be written with or without accents."""

from collections import Counter
from dataclasses import dataclass
from unicodedata import normalize

from wordle_tui.lexicon import Definition

from ..definitions import MAX_LENGTH
from ..files import CLASSIC_LENGTH, read_lines, refuse
from .language import Language

PARTS_OF_SPEECH = (
    "adjective",
    "adverb",
    "conjunction",
    "determiner",
    "interjection",
    "noun",
    "numeral",
    "preposition",
    "pronoun",
    "verb",
)


@dataclass(frozen=True)
class Review:
    """The reviewed files. Each list maps its words to their spellings in the file."""

    allowed_add: dict[str, str]
    answers_add: dict[str, str]
    answers_exclude: dict[str, str]
    everyday_add: dict[str, str]
    everyday_exclude: dict[str, str]
    offensive: dict[str, str]
    meanings: dict[str, Definition]


def read(language: Language) -> Review:
    return Review(
        allowed_add=_words(language, "allowed-add.txt"),
        answers_add=_words(language, "answers-add.txt"),
        answers_exclude=_words(language, "answers-exclude.txt"),
        everyday_add=_words(language, "everyday-add.txt"),
        everyday_exclude=_words(language, "everyday-exclude.txt"),
        offensive=_words(language, "offensive.txt"),
        meanings=_meanings(language),
    )


def _words(language: Language, name: str) -> dict[str, str]:
    spellings = [text for line in _lines(language, name) for text in line.split()]
    return dict(zip(_fold(language, name, spellings), spellings, strict=True))


def _meanings(language: Language) -> dict[str, Definition]:
    name = "meanings.txt"
    rows = [line.split(maxsplit=2) for line in _lines(language, name)]
    refuse(
        (row[0] for row in rows if len(row) < 3 or len(row[2]) > MAX_LENGTH),
        f"{name}: needs a part of speech, then a meaning of 1 to {MAX_LENGTH} characters",
    )
    refuse(
        (row[0] for row in rows if row[1] not in PARTS_OF_SPEECH),
        f"{name}: the part of speech is not one of {', '.join(PARTS_OF_SPEECH)}",
    )
    words = _fold(language, name, [row[0] for row in rows])
    refuse((word for word, count in Counter(words).items() if count > 1), f"{name}: there twice")
    return {
        word: Definition(part_of_speech, meaning, "model", spelling)
        for word, (spelling, part_of_speech, meaning) in zip(words, rows, strict=True)
    }


def _fold(language: Language, name: str, spellings: list[str]) -> list[str]:
    words = language.playable(spellings)
    refuse(set(spellings) - words.keys(), f"{name}: not {CLASSIC_LENGTH} tiles")
    return [words[spelling] for spelling in spellings]


def _lines(language: Language, name: str) -> list[str]:
    lines = read_lines(language.reviewed_folder / name)
    return [normalize("NFC", " ".join(line.split())) for line in lines]
