"""The positions that a player is drilled on, and their order."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from wordle_tui.coach.habits import Judged, Slip, slips_in
from wordle_tui.coach.mistakes import FEW_WORDS, MANY_WORDS, Mistake, repeats_a_letter
from wordle_tui.engine.attempt import Attempt
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.solver.buckets import trap_shape
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import fitting_words
from wordle_tui.text.phrases import spelled

ENDGAME = "endgame"
# A missed position comes back after each of these waits, until it is passed that often in a row.
_WAITS = (timedelta(days=1), timedelta(days=4))
_OPENERS = 100

# For each kind, whether the candidates after so many rows make a position to learn it from.
_SUITS: dict[str, Callable[[Sequence[str], int], bool]] = {
    Mistake.TRAP: lambda words, _: len(words) > 3 and trap_shape(words) is not None,
    ENDGAME: lambda words, rows: rows > 1 and 2 < len(words) <= FEW_WORDS,
    Mistake.REPEATED_LETTER: lambda words, _: len(words) > 1 and all(map(repeats_a_letter, words)),
    Mistake.FIXED_SECOND_WORD: lambda words, rows: rows == 1 and len(words) >= MANY_WORDS,
    Mistake.FORGOTTEN_CLUE: lambda words, rows: rows > 2 and len(words) > 1,
    Mistake.NEEDLESS_PROBE: lambda words, _: len(words) == 2,
    Mistake.EARLY_DOUBLE: lambda words, rows: rows > 0 and len(words) >= MANY_WORDS,
    Mistake.UNLIKELY_WORD: lambda words, _: 1 < len(words) <= FEW_WORDS,
    Mistake.WEAK_GUESS: lambda words, rows: rows > 0 and len(words) > FEW_WORDS,
    Mistake.WEAK_OPENER: lambda _, rows: rows == 0,
}
KINDS = tuple(map(str, _SUITS))
_FOR_A_NEWCOMER = KINDS[:4]


@dataclass(frozen=True)
class Exercise:
    """A position to play on from. `origin` is a sentence that says where it came from."""

    rows: tuple[Row, ...]
    difficulty: Difficulty
    kind: str
    origin: str
    seen: str | None = None
    """The answer that the player met it with."""

    @property
    def position(self) -> tuple[Difficulty, tuple[Row, ...]]:
        return self.difficulty, self.rows


def from_row(
    earlier: Sequence[Row], answer: str, difficulty: Difficulty, mistake: Mistake | None
) -> Exercise:
    origin = f"Row {len(earlier) + 1} of your game."
    return Exercise(tuple(earlier), difficulty, mistake or Mistake.WEAK_GUESS, origin, answer)


def from_slip(slip: Slip) -> Exercise:
    """Such as a habit's example."""
    origin = f"Row {slip.row + 1} of your game of {spelled(slip.game.day)}."
    return Exercise(slip.earlier, slip.game.difficulty, slip.kind, origin, slip.game.answer)


def due_again(attempts: Sequence[Attempt], today: date) -> Iterator[Exercise]:
    """The positions that were missed, and have waited long enough. Attempts come oldest first."""
    tries = defaultdict(list)
    for attempt in attempts:
        tries[attempt.difficulty, attempt.rows].append(attempt)
    for made in tries.values():
        last, misses = made[-1], [n for n, attempt in enumerate(made) if not attempt.passed]
        passes = len(made) - 1 - misses[-1] if misses else len(_WAITS)
        if passes < len(_WAITS) and today - last.played.date() >= _WAITS[passes]:
            origin = f"You missed this one on {spelled(made[misses[-1]].played.date())}."
            yield Exercise(last.rows, last.difficulty, last.kind, origin)


def costliest(games: Sequence[Judged]) -> Iterator[Exercise]:
    """The player's own mistakes, but for those with one word left, which they would remember."""
    slips = (slip for slip in slips_in(games[::-1]) if slip.judged.before > 1)
    return map(from_slip, sorted(slips, key=lambda slip: -slip.judged.cost))


def made_up(
    lists: WordLists, kind: str | None, difficulty: Difficulty, chance: Random
) -> Iterator[Exercise]:
    """Positions from plausible games, without end. With no kind, several take turns."""
    common = Counter(letter for word in lists.answers for letter in set(word))
    openers = sorted(lists.answers, key=lambda word: -sum(map(common.__getitem__, set(word))))
    while True:
        for each in [kind] if kind else _FOR_A_NEWCOMER:
            rows = None
            while rows is None:
                rows = _play_until(_SUITS[each], lists, chance.choice(openers[:_OPENERS]), chance)
            # In a trap, a difficulty leaves no choice to practise.
            rules = Difficulty.NORMAL if each == Mistake.TRAP else difficulty
            yield Exercise(rows, rules, each, "A made-up position.")


def _play_until(
    suits: Callable[[Sequence[str], int], bool], lists: WordLists, guess: str, chance: Random
) -> tuple[Row, ...] | None:
    answer, words = chance.choice(lists.answers), lists.answers
    rows: tuple[Row, ...] = ()
    while not suits(words, len(rows)):
        if guess == answer or len(rows) >= lists.variant.rows // 2:
            return None
        rows += (row_for(guess, answer),)
        words = fitting_words(words, rows[-1:])
        guess = chance.choice(words)
    return rows
