"""Chooses a language's lists from its candidates and its review, and orders them."""

from typing import NamedTuple

from ..files import refuse
from .candidates import Candidates
from .review import Review


class Lists(NamedTuple):
    """A language's words, as the tiles have them."""

    allowed: set[str]
    answers: set[str]
    everyday: set[str]
    offensive: set[str]


def choose(candidates: Candidates, review: Review, *, is_mpl: bool) -> Lists:
    """Return the lists. An exclusion beats an addition, so either reviewer can veto a word."""
    allowed = {*candidates.spellings.values(), *review.allowed_add}
    offensive = set(review.offensive)
    unwanted = offensive | review.everyday_exclude.keys()
    unfit = unwanted | review.answers_exclude.keys()

    answers = review.meanings.keys() - unfit
    refuse(review.answers_add.keys() - unfit - answers, "in answers-add.txt but has no meaning")
    refuse(
        answers - candidates.answers.keys() - review.answers_add.keys(),
        "has a meaning but is not a candidate, so needs to be in answers-add.txt",
    )
    # Candidates picked with an MPL dictionary only guide the review, which lists what it keeps.
    by_rule = set() if is_mpl else candidates.everyday.keys() - unfit
    everyday = (answers | by_rule | review.everyday_add.keys()) - unwanted
    refuse((everyday | offensive) - allowed, "not allowed, so needs to be in allowed-add.txt")
    return Lists(allowed, answers, everyday, offensive)


def most_familiar_first(words: set[str], lists: Lists, candidates: Candidates) -> list[str]:
    """Order words by frequency, with the everyday ones first and the offensive ones last."""
    ranks = {word: rank for rank, word in enumerate(candidates.frequent)}
    return sorted(
        words,
        key=lambda word: (
            word in lists.offensive,
            word not in lists.everyday,
            ranks.get(word, len(ranks)),
            word,
        ),
    )


def accented_spellings(candidates: Candidates, review: Review) -> list[str]:
    """Return the spelling of each allowed word that is shown with accents, ordered by word."""
    # Later ones win. Code point order puts a spelling with no accents before its rivals.
    spellings = {word: text for text, word in sorted(candidates.spellings.items(), reverse=True)}
    spellings |= review.allowed_add
    spellings |= {word: text for word, text in review.everyday_add.items() if text.lower() != word}
    spellings |= {word: entry.spelling or word for word, entry in review.meanings.items()}
    return [text.lower() for word, text in sorted(spellings.items()) if text.lower() != word]
