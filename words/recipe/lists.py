"""Chooses the allowed words and the answers."""

from pathlib import Path

from wordfreq import zipf_frequency

from .files import is_playable, refuse, reviewed_words
from .scowl import Scowl, up_to

# Size 95 is mostly misspellings, fragments and foreign words.
ALLOWED_SIZE = 80
ANSWER_SIZE = 50
ANSWER_ZIPF = 2.3


def choose_allowed(scowl: Scowl, word_list: Path) -> set[str]:
    listed = (word_list / "words.txt").read_text(encoding="utf-8").split()
    return (
        set(filter(is_playable, listed))
        | up_to(ALLOWED_SIZE, scowl.any_spelling)
        | reviewed_words("allowed-add.txt")
    )


def choose_answers(scowl: Scowl, allowed: set[str]) -> set[str]:
    by_rule = {
        word
        for word in up_to(ANSWER_SIZE, scowl.american)
        if zipf_frequency(word, "en") >= ANSWER_ZIPF and not _looks_inflected(word)
    }
    added = reviewed_words("answers-add.txt")
    excluded = reviewed_words("answers-exclude.txt") | reviewed_words("offensive.txt")
    refuse(added & excluded, "both added to the answers and excluded")
    refuse(added - allowed, "added to the answers but not allowed")
    return (by_rule | added) - excluded


def _looks_inflected(word: str) -> bool:
    # A lemmatiser passes GOODS and ARMED as words in their own right. Going by the ending passes
    # none, and the few real exceptions (FOCUS, SPEED) are in answers-add.txt.
    return word.endswith(("s", "ed")) and not word.endswith("ss")
