"""Where the recipe's files are, and how they are read and written."""

import re
from collections.abc import Iterable
from pathlib import Path

RECIPE = Path(__file__).parent
REVIEWED = RECIPE / "reviewed"
WORDS = RECIPE.parent
MANIFEST = WORDS / "manifest.json"

LENGTHS = range(4, 9)
CLASSIC_LENGTH = 5


class RecipeError(Exception):
    """A fault that whoever runs the recipe can mend. The message says what it is."""


def output_folder(length: int) -> Path:
    return _folder(WORDS, length)


def is_playable(word: str, length: int) -> bool:
    return len(word) == length and re.fullmatch("[a-z]+", word) is not None


def reviewed_lines(name: str, length: int) -> list[str]:
    return read_lines(_folder(REVIEWED, length) / name)


def read_lines(path: Path) -> list[str]:
    """Return the lines of a reviewed file, without its comments and blank lines."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def reviewed_words(name: str, length: int) -> set[str]:
    words = {word for line in reviewed_lines(name, length) for word in line.split()}
    refuse(
        (word for word in words if not is_playable(word, length)),
        f"{name}: not {length} letters a-z",
    )
    return words


def refuse(words: Iterable[str], reason: str) -> None:
    """Stop if there are any such words, naming them all so that one edit mends them."""
    if found := sorted(words):
        raise RecipeError(f"{reason}: {' '.join(found)}")


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")


def _folder(root: Path, length: int) -> Path:
    return root if length == CLASSIC_LENGTH else root / str(length)
