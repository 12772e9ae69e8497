"""Openers for the shipped lists, worked out ahead of time by `scripts/opening_book.py`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from zlib import crc32

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.lists import WordLists

BOOK_PATH = Path(__file__).with_name("book.json")


@dataclass(frozen=True)
class Chapter:
    """One difficulty's part of the book."""

    best: str
    costs: dict[str, int]
    """For each opener searched, the cost of the best strategy found."""
    proven: list[str]
    """The openers proven to cost no less, or to be unable to guarantee six."""
    replies: dict[str, str]
    """The second guess, for each pattern that the best opener can get."""


def chapter_for(
    lists: WordLists, candidates: Sequence[str], rows: Sequence[Row], difficulty: Difficulty
) -> Chapter | None:
    """The book's chapter, if this is the start of a game on the lists that it was made for."""
    if rows or set(candidates) != set(lists.answers):
        return None
    return _chapters(fingerprint(lists)).get(difficulty)


@lru_cache(maxsize=2)
def fingerprint(lists: WordLists) -> str:
    text = " ".join([*sorted(lists.answers), "|", *sorted(lists.allowed)])
    return f"{crc32(text.encode()):08x}"


@cache
def _chapters(lists_fingerprint: str) -> dict[Difficulty, Chapter]:
    book = json.loads(BOOK_PATH.read_text(encoding="utf-8"))
    if book["lists"] != lists_fingerprint:
        return {}
    return {Difficulty(name): Chapter(**chapter) for name, chapter in book["chapters"].items()}


def book_reply(lists: WordLists, rows: Sequence[Row], difficulty: Difficulty) -> str | None:
    """The best second guess, if `rows` is the book's best opener and no more."""
    chapter = _chapters(fingerprint(lists)).get(difficulty)
    if chapter and [row.guess for row in rows] == [chapter.best]:
        return chapter.replies.get(str(rows[0].pattern))
    return None
