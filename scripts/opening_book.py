"""Rebuild the opening books for the shipped lists: python -m scripts.opening_book [BOOK]...

The six books, such as everyday-hard, take about 25 minutes in all on one core. It prints each
opener's result as it goes.
"""

import json
import sys
from typing import NamedTuple

from wordle_tui.analysis.mistakes import repeats_a_letter
from wordle_tui.analysis.scorer import SECONDS_PER_SEARCH
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Pattern
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.optimal import solve_opener
from wordle_tui.solver.optimal.book import BookEntry, OpeningBook, book_path
from wordle_tui.solver.optimal.bounds import LOSS_COST, UNBOUNDED, contenders, guess_savings
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.node import root_node
from wordle_tui.solver.optimal.plan import search_best, search_guess
from wordle_tui.solver.optimal.ranking import most_promising

PROMISING_COUNT = {AdviceWords.EVERYDAY: 100, AdviceWords.ANY_WORD: 50}
LEADER_COUNT = 5
# This many familiar words with no repeated letter get the search that a review would give them.
FAMILIAR_COUNT = 1000
# Seconds of work for each position that an opener can lead to.
SECONDS_FOR_A_LEADER = 20.0
SECONDS_FOR_A_POPULAR_OPENER = 1.0
# A position with fewer candidates is searched about as quickly as it is looked up.
MIN_CANDIDATES_FOR_A_REPLY = 20
# Openers that people like, whatever the ranking says, so that their reviews are quick too.
POPULAR_OPENERS = (
    *("adieu", "arise", "arose", "audio", "crane", "crate", "heart", "house", "irate", "least"),
    *("raise", "salet", "slate", "stare", "steam", "trace", "train", "about", "great", "share"),
    *("aisle", "alone", "canoe", "dream", "earth", "later", "learn", "mouse", "ocean", "plant"),
    *("ratio", "roate", "saint", "soare", "start", "store", "tarse", "teach", "tears", "water"),
    *("dealt", "slant", "trape"),
)


class OpenerResult(NamedTuple):
    """An opener's lower bound, the best cost found, and its best second guesses by pattern."""

    floor: int
    cost: int
    replies: dict[str, BookEntry]


def main() -> None:
    for advice_words in AdviceWords:
        lists = shipped_lists(CLASSIC, advice_words)
        promising = promising_openers(lists)
        for difficulty in Difficulty:
            path = book_path(advice_words, difficulty)
            if path.stem in sys.argv[1:] or not sys.argv[1:]:
                book = build_book(lists, promising, difficulty)
                path.write_text(as_json(book), encoding="utf-8")


def promising_openers(lists: WordLists) -> list[str]:
    """Return the openers that the ranking heuristic likes best."""
    start = root_node(lists, lists.answers, (), Difficulty.NORMAL, Budget())
    columns = contenders(start, guess_savings(start), UNBOUNDED)
    count = PROMISING_COUNT[lists.advice_words]
    return [start.word(column) for column in most_promising(start, columns, count)]


def build_book(lists: WordLists, promising: list[str], difficulty: Difficulty) -> OpeningBook:
    """Search every opener quickly, and then the leaders in depth."""
    results: dict[str, OpenerResult] = {}

    def record(opener: str, result: OpenerResult) -> None:
        results[opener] = result
        losses, total = divmod(result.cost, LOSS_COST)
        proven = "proven" * (result.floor == result.cost)
        print(lists.advice_words, difficulty, opener, total, f"{losses} lost", proven, flush=True)

    def cheapest_first() -> list[str]:
        return sorted(results, key=lambda word: (results[word].cost, lists.allowed.index(word)))

    def advised() -> list[str]:
        return [opener for opener in cheapest_first() if opener in lists.advised]

    # Second guesses and the extra openers are worth their time only in the most used books.
    is_common = lists.advice_words is AdviceWords.EVERYDAY and difficulty is not Difficulty.ULTRA
    for opener in dict.fromkeys([*POPULAR_OPENERS, *promising]):
        if is_common and opener in POPULAR_OPENERS:
            record(opener, search_in_depth(lists, opener, difficulty, SECONDS_FOR_A_POPULAR_OPENER))
        else:
            record(opener, search_quickly(lists, opener, difficulty))
    if is_common:
        budget = Budget()
        start = root_node(lists, lists.answers, (), difficulty, budget)
        familiar = [word for word in lists.advised if not repeats_a_letter(word)][:FAMILIAR_COUNT]
        for opener in (word for word in familiar if word not in results):
            budget.restart()
            _, floor, cost = search_guess(start, opener, budget, SECONDS_PER_SEARCH)
            record(opener, OpenerResult(floor, cost, {}))
    for opener in advised()[:LEADER_COUNT]:
        if results[opener].floor < results[opener].cost or not results[opener].replies:
            record(opener, search_in_depth(lists, opener, difficulty, SECONDS_FOR_A_LEADER))
    ranked = {opener: results[opener] for opener in cheapest_first()}
    return OpeningBook(
        lists=lists.fingerprint,
        best=advised()[0],
        openers={opener: (result.floor, result.cost) for opener, result in ranked.items()},
        replies={opener: {**result.replies} for opener, result in ranked.items() if result.replies},
    )


def search_quickly(lists: WordLists, opener: str, difficulty: Difficulty) -> OpenerResult:
    """Search an opener with a narrow width, recording no second guesses."""
    strategy = solve_opener(lists, opener, difficulty, prove=False)
    rows = lists.variant.rows
    lengths = [len(guesses) for guesses in strategy.games.values()]
    cost = sum(length if length <= rows else rows + 1 + LOSS_COST for length in lengths)
    return OpenerResult((strategy.total or LOSS_COST) if strategy.proven else 0, cost, {})


def search_in_depth(
    lists: WordLists, opener: str, difficulty: Difficulty, seconds: float
) -> OpenerResult:
    """Search each position that the opener can lead to, as a review would but for longer."""
    budget = Budget()
    floor = cost = len(lists.answers)
    replies = {}
    children = root_node(lists, lists.answers, (), difficulty, budget).children(opener)
    for code, node in sorted(children.items()):
        budget.restart()
        entry = search_best(node, budget, seconds, wall_clock=False)
        floor, cost = floor + entry.floor, cost + entry.cost
        if node.count >= MIN_CANDIDATES_FOR_A_REPLY:
            replies[str(Pattern.from_code(code))] = entry
    return OpenerResult(floor, cost, replies)


def as_json(book: OpeningBook) -> str:
    """Format a book with a line for each opener, to keep the file small and its diffs readable."""

    def lines(value: object) -> str:
        if not isinstance(value, dict):
            return json.dumps(value)
        items = (
            f'"{key}":{json.dumps(item, separators=(",", ":"))}' for key, item in value.items()
        )
        return "{\n" + ",\n".join(items) + "\n}"

    fields = (f'"{name}":{lines(value)}' for name, value in vars(book).items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


if __name__ == "__main__":
    main()
