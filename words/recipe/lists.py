"""Chooses the allowed words, the offensive words, the answers and the everyday words."""

from pathlib import Path
from typing import NamedTuple

from wordfreq import zipf_frequency

from .files import CLASSIC_LENGTH, is_playable, refuse, reviewed_words
from .scowl import Scowl, up_to

# Size 95 is mostly misspellings, fragments and foreign words.
ALLOWED_SIZE = 80
ANSWER_SIZE = 50


class Cutoffs(NamedTuple):
    answer_zipf: float
    everyday_size: int
    everyday_zipf: float


# Five letters takes nearly every fair word. The others have far more to choose from, and take the
# commonest. An everyday word may be rarer, as a plural is written less often than it is known.
CUTOFFS = {
    4: Cutoffs(3.3, 40, 2.5),
    5: Cutoffs(2.3, 50, 2.0),
    6: Cutoffs(3.7, 40, 2.5),
    7: Cutoffs(3.6, 40, 2.5),
    8: Cutoffs(3.5, 40, 2.5),
}


def choose_allowed(scowl: Scowl, word_list: Path, length: int) -> set[str]:
    listed = (word_list / "words.txt").read_text(encoding="utf-8").split()
    return (
        {word for word in listed if is_playable(word, length)}
        | up_to(ALLOWED_SIZE, scowl.any_spelling)
        | reviewed_words("allowed-add.txt", length)
    )


def choose_offensive(allowed: set[str], length: int) -> set[str]:
    offensive = reviewed_words("offensive.txt", length)
    refuse(offensive - allowed, "offensive but not allowed")
    return offensive


def choose_answers(scowl: Scowl, allowed: set[str], offensive: set[str], length: int) -> set[str]:
    common = _common(scowl, ANSWER_SIZE, CUTOFFS[length].answer_zipf)
    by_rule = {word for word in common if not _looks_inflected(word)}
    added = reviewed_words("answers-add.txt", length)
    excluded = reviewed_words("answers-exclude.txt", length) | offensive
    refuse(added & excluded, "both added to the answers and excluded")
    refuse(added - allowed, "added to the answers but not allowed")
    return (by_rule | added) - excluded


def choose_everyday(
    scowl: Scowl, allowed: set[str], answers: set[str], offensive: set[str], length: int
) -> set[str]:
    common = _common(scowl, CUTOFFS[length].everyday_size, CUTOFFS[length].everyday_zipf)
    by_rule = common - reviewed_words("answers-exclude.txt", length)
    added = reviewed_words("everyday-add.txt", length)
    excluded = reviewed_words("everyday-exclude.txt", length) | offensive
    refuse(added & excluded, "both added to the everyday words and excluded")
    refuse(added - allowed, "added to the everyday words but not allowed")
    refuse(answers & excluded, "an answer but excluded from the everyday words")
    return (answers | by_rule | added) - excluded


def _common(scowl: Scowl, size: int, zipf: float) -> set[str]:
    return {word for word in up_to(size, scowl.american) if zipf_frequency(word, "en") >= zipf}


def _looks_inflected(word: str) -> bool:
    # A lemmatiser passes GOODS and ARMED as words in their own right. Going by the ending passes
    # none, and the few real exceptions (FOCUS, SPEED) are in answers-add.txt.
    # Forms in -ing are few at five letters, but would be a fifth of the longer answers.
    endings = ("s", "ed") if len(word) == CLASSIC_LENGTH else ("s", "ed", "ing")
    return word.endswith(endings) and not word.endswith("ss")
