"""Chooses the allowed words, the offensive words, the answers and the everyday words."""

from pathlib import Path

from wordfreq import zipf_frequency

from .files import is_playable, refuse, reviewed_words
from .scowl import Scowl, up_to

# Size 95 is mostly misspellings, fragments and foreign words.
ALLOWED_SIZE = 80
ANSWER_SIZE = 50
ANSWER_ZIPF = 2.3
EVERYDAY_SIZE = 50
# Lower than an answer's, as a plural is written less often than it is known.
EVERYDAY_ZIPF = 2.0


def choose_allowed(scowl: Scowl, word_list: Path) -> set[str]:
    listed = (word_list / "words.txt").read_text(encoding="utf-8").split()
    return (
        set(filter(is_playable, listed))
        | up_to(ALLOWED_SIZE, scowl.any_spelling)
        | reviewed_words("allowed-add.txt")
    )


def choose_offensive(allowed: set[str]) -> set[str]:
    offensive = reviewed_words("offensive.txt")
    refuse(offensive - allowed, "offensive but not allowed")
    return offensive


def choose_answers(scowl: Scowl, allowed: set[str], offensive: set[str]) -> set[str]:
    common = _common(scowl, ANSWER_SIZE, ANSWER_ZIPF)
    by_rule = {word for word in common if not _looks_inflected(word)}
    added = reviewed_words("answers-add.txt")
    excluded = reviewed_words("answers-exclude.txt") | offensive
    refuse(added & excluded, "both added to the answers and excluded")
    refuse(added - allowed, "added to the answers but not allowed")
    return (by_rule | added) - excluded


def choose_everyday(
    scowl: Scowl, allowed: set[str], answers: set[str], offensive: set[str]
) -> set[str]:
    by_rule = _common(scowl, EVERYDAY_SIZE, EVERYDAY_ZIPF) - reviewed_words("answers-exclude.txt")
    added = reviewed_words("everyday-add.txt")
    excluded = reviewed_words("everyday-exclude.txt") | offensive
    refuse(added & excluded, "both added to the everyday words and excluded")
    refuse(added - allowed, "added to the everyday words but not allowed")
    refuse(answers & excluded, "an answer but excluded from the everyday words")
    return (answers | by_rule | added) - excluded


def _common(scowl: Scowl, size: int, zipf: float) -> set[str]:
    return {word for word in up_to(size, scowl.american) if zipf_frequency(word, "en") >= zipf}


def _looks_inflected(word: str) -> bool:
    # A lemmatiser passes GOODS and ARMED as words in their own right. Going by the ending passes
    # none, and the few real exceptions (FOCUS, SPEED) are in answers-add.txt.
    return word.endswith(("s", "ed")) and not word.endswith("ss")
