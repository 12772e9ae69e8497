"""Rebuild the opening books for the shipped lists: python -m scripts.opening_book [BOOK]...

BOOK is a book's name or the start of one, such as everyday-hard, es or 4-letter. The classic game's
six books take under an hour in all on one core, and the short books of the other lengths and
languages about three.
"""

import json
import sys
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import NamedTuple

from wordle_tui.analysis.mistakes import repeats_a_letter
from wordle_tui.analysis.scorer import SECONDS_PER_SEARCH
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Pattern
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.optimal import solve_opener
from wordle_tui.solver.optimal.book import BookEntry, OpeningBook, book_path, variants_with_books
from wordle_tui.solver.optimal.bounds import LOSS_COST, UNBOUNDED, contenders, guess_savings
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.node import root_node
from wordle_tui.solver.optimal.plan import search_best, search_guess
from wordle_tui.solver.optimal.ranking import most_promising

PROMISING_COUNT = {AdviceWords.EVERYDAY: 100, AdviceWords.ANY_WORD: 50}
LEADER_COUNT = 5
# This many familiar words with no repeated letter get a little more search than in a review.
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
# A short book searches this many promising openers, or more while the best of them can lose.
SHORT_COUNT, SHORT_COUNT_WHILE_LOSING = 10, 25
SHORT_LEADER_COUNT = 2
# Seconds of work for a whole opener. The first is what a review gives the player's own.
SECONDS_FOR_A_SHORT_OPENER, SECONDS_FOR_A_SHORT_LEADER = 0.05, 0.4
# Above this share of games lost, avoiding traps matters more than the ranking's even splits.
MANY_LOSSES = 0.01


class OpenerResult(NamedTuple):
    """An opener's lower bound, the best cost found, and its best second guesses by pattern."""

    floor: int
    cost: int
    replies: dict[str, BookEntry]


def main() -> None:
    for variant, advice_words, difficulty in product(
        variants_with_books(), AdviceWords, Difficulty
    ):
        path = book_path(variant, advice_words, difficulty)
        if path.stem.startswith(tuple(sys.argv[1:]) or ""):
            lists = shipped_lists(variant, advice_words)
            build = build_book if variant == CLASSIC else build_short_book
            book = build(lists, promising_openers(lists), difficulty)
            path.write_text(as_json(book), encoding="utf-8")
            losses, total = divmod(book.openers[book.best][1], LOSS_COST)
            print(f"{path.stem}: {book.best} {total}, {losses} lost", flush=True)


@cache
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
    if is_common:
        for opener in (word for word in lists.advised if word not in results):
            record(opener, search_as_a_review_would(lists, opener, difficulty))
    ranked = {opener: results[opener] for opener in cheapest_first()}
    return OpeningBook(
        lists=lists.fingerprint,
        best=advised()[0],
        openers={opener: (result.floor, result.cost) for opener, result in ranked.items()},
        replies={opener: {**result.replies} for opener, result in ranked.items() if result.replies},
    )


def build_short_book(lists: WordLists, promising: list[str], difficulty: Difficulty) -> OpeningBook:
    """Search for the best opener as a review would, and then try to better it."""
    budget = Budget()
    start = root_node(lists, lists.answers, (), difficulty, budget)
    first = search_best(start, budget, SECONDS_PER_SEARCH, wall_clock=False)
    results = {first.guess: (first.floor, first.cost)}

    def search(openers: Iterable[str], seconds: float) -> None:
        for opener in openers:
            budget.restart()
            _, floor, cost = search_guess(start, opener, budget, seconds)
            old_floor, old_cost = results.get(opener, (floor, cost))
            results[opener] = max(floor, old_floor), min(cost, old_cost)

    def cheapest_first() -> list[str]:
        return sorted(results, key=lambda word: (results[word][1], lists.advised.index(word)))

    def losses() -> int:
        return min(cost for _, cost in results.values()) // LOSS_COST

    if first.floor < first.cost:
        search(promising[:SHORT_COUNT], SECONDS_FOR_A_SHORT_OPENER)
        if losses() > MANY_LOSSES * len(lists.answers):
            search(safest_openers(lists.variant), SECONDS_FOR_A_SHORT_OPENER)
        elif losses():
            search(promising[SHORT_COUNT:SHORT_COUNT_WHILE_LOSING], SECONDS_FOR_A_SHORT_OPENER)
        search(cheapest_first()[:SHORT_LEADER_COUNT], SECONDS_FOR_A_SHORT_LEADER)
    ranked = {opener: results[opener] for opener in cheapest_first()}
    return OpeningBook(lists.fingerprint, next(iter(ranked)), ranked, {}, first.floor)


@cache
def safest_openers(variant: Variant) -> list[str]:
    """Return the everyday openers that lose the fewest games on hard, with the narrowest search."""
    lists, budget = shipped_lists(variant, AdviceWords.EVERYDAY), Budget()
    start = root_node(lists, lists.answers, (), Difficulty.HARD, budget)
    openers = [word for word in lists.advised if not repeats_a_letter(word)]
    openers.sort(key=lambda word: search_guess(start, word, budget, 0).cost)
    return openers[:SHORT_COUNT_WHILE_LOSING]


def search_quickly(lists: WordLists, opener: str, difficulty: Difficulty) -> OpenerResult:
    """Search an opener with a narrow width, recording no second guesses."""
    strategy = solve_opener(lists, opener, difficulty, prove=False)
    rows = lists.variant.rows
    lengths = [len(guesses) for guesses in strategy.games.values()]
    cost = sum(length if length <= rows else rows + 1 + LOSS_COST for length in lengths)
    return OpenerResult((strategy.total or LOSS_COST) if strategy.proven else 0, cost, {})


def search_as_a_review_would(lists: WordLists, opener: str, difficulty: Difficulty) -> OpenerResult:
    """Search an opener with a review's budget, so that the book saves time and changes no score."""
    budget = Budget()
    start = root_node(lists, lists.answers, (), difficulty, budget)
    _, floor, cost = search_guess(start, opener, budget, SECONDS_PER_SEARCH)
    return OpenerResult(floor, cost, {})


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
