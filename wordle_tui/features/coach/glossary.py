"""Definitions of the terms that the review and the coach use."""

from typing import NamedTuple


class Term(NamedTuple):
    """A glossary entry."""

    name: str
    meaning: str


GLOSSARY = (
    Term(
        "Best play",
        "The way of guessing that is surest to win and, after that, quickest on average. It knows "
        "the list of answers, but never the answer. Its average from an empty board is par.",
    ),
    Term(
        "Skill",
        "How good a guess was, whatever came of it. The best guess scores 99, one that is a "
        "quarter of a guess slower on average 74, and a wasted row 0. Risking a loss lowers it "
        "too. A game's skill is the average of its rows, and giving up counts as a row of 0.",
    ),
    Term(
        "Luck",
        "How kind the colours were, given the guess. 50 is an average result, a coin toss won is "
        "75, and one lost is 25. A game's luck is the average of its rows.",
    ),
    Term(
        "What choices cost",
        "How many more guesses a game takes on average after your guess than after the best one, "
        "added up over the rows. Giving up is a choice too.",
    ),
    Term(
        "What luck cost",
        "The rest of the gap between your score and best play's average. A loss counts as one "
        "guess more than the board has rows.",
    ),
    Term(
        "Words left",
        "The words on the answer list that fit every clue and hint, before and after a row. The "
        "answer is always one of them, even if it is not on the list.",
    ),
    Term("Probe", "A guess that can't be the answer, played to test more letters at once."),
    Term("Trap", "Words that differ in a letter or two, so that trying one rules out little else."),
    Term(
        "Bits",
        "How much a row narrows the words down: each bit halves them. Expected is the average for "
        "the guess, and gained is what it really did.",
    ),
    Term(
        "Proven",
        "Every word that could be better was searched or ruled out. An estimate comes from a "
        "shorter search, of the most promising words.",
    ),
    Term(
        "Everyday words",
        "The words that an ordinary player knows. Advice keeps to them unless the advice setting "
        "is any-word. Your own guess is judged as it stands.",
    ),
    Term(
        "Not on the answer list",
        "Rare words, and forms such as plurals, are accepted as guesses but are never our "
        "answers. So one that fits the clues is still an unlikely way to win.",
    ),
)
