"""Where the recipe's files are, and how they are read and written."""

import re
from collections.abc import Iterable
from pathlib import Path

RECIPE = Path(__file__).parent
REVIEWED = RECIPE / "reviewed"
WORDS = RECIPE.parent

ALLOWED = WORDS / "allowed.txt"
ANSWERS = WORDS / "answers.txt"
EVERYDAY = WORDS / "everyday.txt"
OFFENSIVE = WORDS / "offensive.txt"
SCHEDULE = WORDS / "schedule.txt"
DEFINITIONS = WORDS / "definitions.tsv"
MANIFEST = WORDS / "manifest.json"


class RecipeError(Exception):
    """A fault that whoever runs the recipe can mend. The message says what it is."""


def is_playable(word: str) -> bool:
    return re.fullmatch("[a-z]{5}", word) is not None


def reviewed_lines(name: str) -> list[str]:
    """The lines of a reviewed file, without its comments and blank lines."""
    lines = (REVIEWED / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def reviewed_words(name: str) -> set[str]:
    words = {word for line in reviewed_lines(name) for word in line.split()}
    refuse((word for word in words if not is_playable(word)), f"{name}: not five letters a-z")
    return words


def refuse(words: Iterable[str], reason: str) -> None:
    """Stop if there are any such words, naming them all so that one edit mends them."""
    if found := sorted(words):
        raise RecipeError(f"{reason}: {' '.join(found)}")


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
