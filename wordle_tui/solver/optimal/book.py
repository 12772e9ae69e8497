"""The opening book: first and second guesses precomputed by `scripts/opening_book.py`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.lexicon import Repertoire
from wordle_tui.solver.lists import WordLists


class Costing(NamedTuple):
    """A guess, a lower bound on any strategy's cost, and the cost of the best one found."""

    guess: str
    floor: int
    cost: int


@dataclass(frozen=True)
class Chapter:
    """The precomputed openings for one choice of advice words and one difficulty."""

    lists: str
    """The fingerprint of the lists that it was made for."""
    best: str
    openers: dict[str, tuple[int, int]]
    """The lower bound and the cost of each opener searched, cheapest first."""
    replies: dict[str, dict[str, tuple[str, int, int]]]
    """For some openers, the best second guess after each pattern that leaves many candidates."""


def chapter_path(repertoire: Repertoire, difficulty: Difficulty) -> Path:
    return Path(__file__).with_name("chapters") / f"{repertoire}-{difficulty}.json"


def chapter_for(lists: WordLists, difficulty: Difficulty) -> Chapter | None:
    """Return the book for these lists, or None if it was built for different ones."""
    book = _load(lists.repertoire, difficulty)
    return book if book.lists == lists.fingerprint else None


def best_entry(lists: WordLists, rows: Sequence[Row], difficulty: Difficulty) -> Costing | None:
    """Look up the best guess after `rows`, assuming every answer that fits is a candidate."""
    book = chapter_for(lists, difficulty)
    if book is None or len(rows) > 1:
        return None
    if not rows:
        # No floor is known, since the book does not try every opener.
        return Costing(book.best, 0, book.openers[book.best][1])
    reply = book.replies.get(rows[0].guess, {}).get(str(rows[0].pattern))
    return Costing(*reply) if reply else None


def opener_entry(lists: WordLists, opener: str, difficulty: Difficulty) -> Costing | None:
    """Look up the cost of an opener, or return None if the book does not have it."""
    book = chapter_for(lists, difficulty)
    return Costing(opener, *book.openers[opener]) if book and opener in book.openers else None


@cache
def _load(repertoire: Repertoire, difficulty: Difficulty) -> Chapter:
    return Chapter(**json.loads(chapter_path(repertoire, difficulty).read_bytes()))
