"""Rebuild the opening book for the shipped lists: python -m scripts.opening_book

It takes about 35 minutes on one core, and prints each opener's result as it goes.
"""

import json
from dataclasses import asdict

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import score
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.optimal import Strategy, solve_opener
from wordle_tui.solver.optimal.book import BOOK_PATH, Chapter, fingerprint
from wordle_tui.solver.optimal.bounds import LOSS_COST, UNBOUNDED, contenders, merits
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.node import root_node
from wordle_tui.solver.optimal.ranking import most_promising

SEARCHED = 250
PROVEN = 100
# Openers that people like and the ranking does not, so that their reviews are quick too.
POPULAR = (
    *("about", "adieu", "aisle", "arise", "arose", "audio", "canoe", "dream", "earth", "great"),
    *("heart", "house", "irate", "learn", "mouse", "ocean", "plant", "raise", "ratio", "steam"),
)


def main() -> None:
    lists = shipped_lists()
    openers = list(dict.fromkeys([*promising_openers(lists), *POPULAR]))
    chapters = {
        difficulty: asdict(write_chapter(lists, openers, difficulty)) for difficulty in Difficulty
    }
    book = {"lists": fingerprint(lists), "chapters": chapters}
    BOOK_PATH.write_text(json.dumps(book, indent=1) + "\n", encoding="utf-8")


def promising_openers(lists: WordLists) -> list[str]:
    start = root_node(lists, lists.answers, (), Difficulty.NORMAL, Budget())
    columns = contenders(start, merits(start), UNBOUNDED)
    return [start.word(column) for column in most_promising(start, columns, SEARCHED)]


def write_chapter(lists: WordLists, openers: list[str], difficulty: Difficulty) -> Chapter:
    """Search every opener quickly, and then the best and the undecided exhaustively."""
    strategies: dict[str, Strategy] = {}

    def solve(opener: str, *, prove: bool) -> None:
        strategy = strategies[opener] = solve_opener(lists, opener, difficulty, prove=prove)
        print(difficulty, opener, strategy.total, "proven" * strategy.proven, flush=True)

    def best_first() -> list[str]:
        return sorted(strategies, key=lambda opener: (cost_of(strategies[opener]), opener))

    for opener in openers:
        solve(opener, prove=False)
    # Where the quick search found no guarantee, its cost says little about the opener.
    undecided = [word for word, each in strategies.items() if not (each.total or each.proven)]
    for opener in dict.fromkeys(best_first()[:PROVEN] + undecided):
        solve(opener, prove=True)
    ranked = best_first()
    return Chapter(
        best=ranked[0],
        costs={opener: cost_of(strategies[opener]) for opener in ranked},
        proven=[opener for opener in ranked if strategies[opener].proven],
        replies=replies_of(strategies[ranked[0]]),
    )


def cost_of(strategy: Strategy) -> int:
    lengths = [len(guesses) for guesses in strategy.games.values()]
    return sum(
        length if length <= CLASSIC.rows else CLASSIC.rows + 1 + LOSS_COST for length in lengths
    )


def replies_of(strategy: Strategy) -> dict[str, str]:
    replies = {
        str(score(guesses[0], answer)): guesses[1]
        for answer, guesses in strategy.games.items()
        if len(guesses) > 1
    }
    return dict(sorted(replies.items()))


if __name__ == "__main__":
    main()
