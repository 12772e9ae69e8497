"""Print reviews of simulated games, and check each: python -m scripts.sample_reviews [N [SEED]].

The games cover every difficulty and length, answers off the list, hints, losses and giving up. The
last line counts the false statements that plain colouring found.
"""

import sys
from collections import Counter

from tests.support.fallible import RECKLESS, fallible_games
from tests.support.review_checks import CLAIMS, falsehoods
from wordle_tui.analysis.review import Review, review_with
from wordle_tui.analysis.scorer import GuessScorer
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.variant import CLASSIC, one_board_variants
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import shipped_lists

_SHARE_FOR_EACH_OTHER_LENGTH = 0.06
_MAX_WORDS_LISTED = 30


def main() -> None:
    total = int(sys.argv[1]) if sys.argv[1:] else 100
    seed = int(sys.argv[2]) if sys.argv[2:] else 1
    counts = dict.fromkeys(one_board_variants(ENGLISH), int(total * _SHARE_FOR_EACH_OTHER_LENGTH))
    counts[CLASSIC] += total - sum(counts.values())
    tested, false, number = Counter[str](), list[str](), 0
    for variant, count in counts.items():
        lists = shipped_lists(variant, AdviceWords.EVERYDAY)
        scorers = {difficulty: GuessScorer(lists, difficulty) for difficulty in Difficulty}
        for game in fallible_games(lists, RECKLESS, count, seed=seed):
            review = review_with(scorers[game.difficulty], game.game(), game.hints)
            print(f"=== Game {(number := number + 1)}", *describe(game, review), "", sep="\n")
            false += falsehoods(review, game, tested)
    claims = f"{tested.total():,} claims, of {len(tested)} kinds out of {len(CLAIMS)}"
    print(*false, f"{number:,} games, {claims}, {len(false)} false.", sep="\n")
    sys.exit(bool(false))


def describe(game: GameRecord, review: Review) -> list[str]:
    """Return a game's board, with G for green, Y for yellow and B for gray, and its review."""
    on_list = "on" if game.answer in review.lists.answers else "NOT on"
    lines = [f"Answer {game.answer.upper()} ({on_list} the list), {game.difficulty} difficulty"]
    for number, row in enumerate([*review.rows, None]):
        lines += _hints_after(game, number)
        if row:
            figures = f"{row.before} -> {row.after} words, skill {row.skill}, luck {row.luck}"
            lines.append(f"  {number + 1}. {row.row}  {figures}, best {row.best.upper()}")
    lines.append(f"Skill {review.skill}, luck {review.luck}. {review.headline}")
    lines.append(f"{review.verdict} {review.cost_breakdown}")
    if lesson := review.lesson:
        lines.append(f"To learn ({lesson.label.lower()}): {lesson.advice}")
    for number, row in enumerate(review.rows, start=1):
        lines.append(
            f"Row {number}{f' ({row.mistake.label})' if row.mistake else ''}: {row.sentence}"
        )
        if 1 < row.before <= _MAX_WORDS_LISTED:
            lines.append(f"    [words before this row: {' '.join(row.candidates).upper()}]")
    lines += filter(None, [review.give_up_sentence])
    return [*lines, f"Best play: {' '.join(row.guess.upper() for row in review.best_line)}"]


def _hints_after(game: GameRecord, rows: int) -> list[str]:
    letters = [hint for hint in game.hints if hint.kind is HintKind.LETTER]
    places = dict(zip(letters, game.revealed_places, strict=False))
    texts = {
        hint: f": letter {place + 1} is {game.answer[place].upper()}"
        for hint, place in places.items()
    }
    taken = (hint for hint in game.hints if hint.after_rows == rows)
    return [f"     hint ({hint.kind}){texts.get(hint, '')}" for hint in taken]


if __name__ == "__main__":
    main()
