"""The shipped word data, read on first use."""

import binascii
from functools import cache
from pathlib import Path
from typing import NamedTuple

WORD_LENGTH = 5


class Definition(NamedTuple):
    part_of_speech: str
    meaning: str
    source: str

    @property
    def credit(self) -> str:
        return "WordNet" if self.source == "wordnet" else "model-written"


@cache
def allowed() -> tuple[str, ...]:
    """Every word accepted as a guess, most familiar first."""
    return tuple(_read("allowed.txt").split())


@cache
def answers() -> tuple[str, ...]:
    """The words that practice draws from and the solver expects, in alphabetical order."""
    return tuple(_read("answers.txt").split())


def is_allowed(word: str) -> bool:
    return word in _allowed_set()


@cache
def schedule() -> tuple[str, ...]:
    """The frozen daily answers, from puzzle 1 on."""
    letters = binascii.a2b_base64(_read("schedule.txt")).decode("ascii")
    return tuple(letters[at : at + WORD_LENGTH] for at in range(0, len(letters), WORD_LENGTH))


@cache
def definition(word: str) -> Definition | None:
    """The everyday meaning of an answer. A challenge's rarer word may have none."""
    for line in _read("definitions.tsv").splitlines():
        if line.startswith(f"{word}\t"):
            return Definition(*line.split("\t")[1:])
    return None


@cache
def _allowed_set() -> frozenset[str]:
    return frozenset(allowed())


def _read(name: str) -> str:
    # A wheel carries the data inside the package; a checkout keeps it beside the package.
    package = Path(__file__).parent
    folder = package / "words" if (package / "words").is_dir() else package.parent / "words"
    return (folder / name).read_text(encoding="utf-8")
