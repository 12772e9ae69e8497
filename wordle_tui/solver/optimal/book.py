"""The opening book: first and second guesses precomputed by `scripts/opening_book.py`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.language import LANGUAGES
from wordle_tui.engine.variant import CLASSIC, Variant, one_board_variants
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import WordLists


class BookEntry(NamedTuple):
    """A guess, a lower bound on any strategy's cost, and the cost of the best one found."""

    guess: str
    floor: int
    cost: int


@dataclass(frozen=True)
class OpeningBook:
    """The precomputed openings for one variant, choice of advice words and difficulty."""

    lists: str
    """The fingerprint of the lists that it was made for."""
    best: str
    openers: dict[str, tuple[int, int]]
    """The lower bound and the cost of each opener searched, cheapest first."""
    replies: dict[str, dict[str, tuple[str, int, int]]]
    """For some openers, the best second guess after each pattern that leaves many candidates."""
    floor: int = 0
    """A lower bound on the cost of every opener, searched or not. 0 if none is known."""


@cache
def variants_with_books() -> tuple[Variant, ...]:
    """Return the one-board variants of the shipped languages."""
    return tuple(each for language in LANGUAGES.values() for each in one_board_variants(language))


def book_path(variant: Variant, advice_words: AdviceWords, difficulty: Difficulty) -> Path:
    prefix = "" if variant == CLASSIC else f"{variant.name}-"
    return Path(__file__).with_name("books") / f"{prefix}{advice_words}-{difficulty}.json"


def book_for(lists: WordLists, difficulty: Difficulty) -> OpeningBook | None:
    """Return the book for these lists, or None if none was built for them."""
    if lists.variant not in variants_with_books():
        return None
    book = _load(lists.variant, lists.advice_words, difficulty)
    return book if book.lists == lists.fingerprint else None


def best_entry(lists: WordLists, rows: Sequence[Row], difficulty: Difficulty) -> BookEntry | None:
    """Look up the best guess after `rows`, assuming every answer that fits is a candidate."""
    book = book_for(lists, difficulty)
    if book is None or len(rows) > 1:
        return None
    if not rows:
        return BookEntry(book.best, book.floor, book.openers[book.best][1])
    reply = book.replies.get(rows[0].guess, {}).get(str(rows[0].pattern))
    return BookEntry(*reply) if reply else None


def opener_entry(lists: WordLists, opener: str, difficulty: Difficulty) -> BookEntry | None:
    """Look up the cost of an opener, or return None if the book does not have it."""
    book = book_for(lists, difficulty)
    return BookEntry(opener, *book.openers[opener]) if book and opener in book.openers else None


@cache
def _load(variant: Variant, advice_words: AdviceWords, difficulty: Difficulty) -> OpeningBook:
    return OpeningBook(**json.loads(book_path(variant, advice_words, difficulty).read_bytes()))
