"""Gives each answer a one-line meaning: WordNet's, unless the reviewed files say otherwise."""

import re
from typing import NamedTuple

from .files import RecipeError, refuse, reviewed_lines
from .wordnet import Sense

MAX_LENGTH = 72


class Definition(NamedTuple):
    word: str
    part_of_speech: str
    meaning: str
    source: str


def define(words: set[str], senses: dict[str, list[Sense]], length: int) -> list[Definition]:
    written = _overrides("definitions-written.txt", length)
    chosen = _overrides("definitions-senses.txt", length)
    refuse(written.keys() & chosen.keys(), "has both a written meaning and a chosen sense")
    refuse((written.keys() | chosen.keys()) - words, "has an override but is not an answer")
    refuse(words - written.keys() - senses.keys(), "not in WordNet, so needs a written meaning")

    definitions = []
    for word in sorted(words):
        if word in written:
            part_of_speech, _, meaning = written[word].partition(" ")
            definitions.append(Definition(word, part_of_speech, meaning, "model"))
        else:
            sense = _find(word, chosen[word], senses[word]) if word in chosen else senses[word][0]
            definitions.append(
                Definition(word, sense.part_of_speech, shorten(sense.gloss), "wordnet")
            )
    refuse(
        (entry.word for entry in definitions if not 0 < len(entry.meaning) <= MAX_LENGTH),
        f"needs a meaning of 1 to {MAX_LENGTH} characters",
    )
    return definitions


def shorten(gloss: str) -> str:
    """A gloss's first clause, without asides. It is never cut anywhere else."""
    without_asides = re.sub(r"\s*\([^()]*\)", "", gloss)
    return re.split(r'[;:"]', without_asides)[0].strip(" ,.")


def _find(word: str, label: str, senses: list[Sense]) -> Sense:
    for sense in senses:
        if sense.label == label:
            return sense
    raise RecipeError(f"WordNet has no sense `{label}` of {word}")


def _overrides(name: str, length: int) -> dict[str, str]:
    overrides: dict[str, str] = {}
    for line in reviewed_lines(name, length):
        word, _, rest = line.partition(" ")
        if word in overrides:
            raise RecipeError(f"{name}: {word} is there twice")
        overrides[word] = rest.strip()
    return overrides
