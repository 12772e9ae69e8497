"""First and second rows on the shipped lists, worked out by `scripts/opening_book.py`."""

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
    """A guess, the cost of the best strategy found with it, and a floor on any other's."""

    guess: str
    floor: int
    cost: int


@dataclass(frozen=True)
class Chapter:
    """What the book says for one repertoire and difficulty."""

    lists: str
    """The fingerprint of the lists that it was made for."""
    best: str
    openers: dict[str, tuple[int, int]]
    """The floor and the cost of each opener searched, cheapest first."""
    replies: dict[str, dict[str, tuple[str, int, int]]]
    """For some openers, the best second guess after each pattern that leaves many candidates."""


def chapter_path(repertoire: Repertoire, difficulty: Difficulty) -> Path:
    return Path(__file__).with_name("chapters") / f"{repertoire}-{difficulty}.json"


def chapter_for(lists: WordLists, difficulty: Difficulty) -> Chapter | None:
    chapter = _read(lists.repertoire, difficulty)
    return chapter if chapter.lists == lists.fingerprint else None


def best_entry(lists: WordLists, rows: Sequence[Row], difficulty: Difficulty) -> Costing | None:
    """The best guess after `rows`, where the candidates are all the answers that fit them."""
    chapter = chapter_for(lists, difficulty)
    if chapter is None or len(rows) > 1:
        return None
    if not rows:
        # No floor is known, since the book does not try every opener.
        return Costing(chapter.best, 0, chapter.openers[chapter.best][1])
    reply = chapter.replies.get(rows[0].guess, {}).get(str(rows[0].pattern))
    return Costing(*reply) if reply else None


def opener_entry(lists: WordLists, opener: str, difficulty: Difficulty) -> Costing | None:
    chapter = chapter_for(lists, difficulty)
    return (
        Costing(opener, *chapter.openers[opener]) if chapter and opener in chapter.openers else None
    )


@cache
def _read(repertoire: Repertoire, difficulty: Difficulty) -> Chapter:
    return Chapter(**json.loads(chapter_path(repertoire, difficulty).read_bytes()))
