"""Drill positions, from missed drills, the player's mistakes or simulated games."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.letter_stats import letter_stats
from wordle_tui.analysis.mistakes import FEW_WORDS, MANY_WORDS, Mistake, repeats_a_letter
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.engine.hints import Hint
from wordle_tui.engine.variant import Variant
from wordle_tui.features.coach.habits import MistakenRow, ScoredGame, mistaken_rows
from wordle_tui.solver.buckets import split, trap_shape
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import fitting_words
from wordle_tui.storage.records import DrillResult
from wordle_tui.text.phrases import format_date

ENDGAME = "endgame"
# A missed position comes back after each delay in turn, until it is passed after every one.
_RETRY_DELAYS = (timedelta(days=1), timedelta(days=4))
_OPENER_COUNT = 100
# A small list may have no position of some kind.
_MAX_GAMES_PER_POSITION = 2000

# For each kind, a test of whether a position (its candidates and row count) teaches it.
_IS_SUITABLE: dict[str, Callable[[Sequence[str], int], bool]] = {
    Mistake.TRAP: lambda words, _: len(words) > 3 and trap_shape(words) is not None,
    ENDGAME: lambda words, rows: rows > 1 and 2 < len(words) <= FEW_WORDS,
    Mistake.MISSED_REPEAT: lambda words, _: len(words) > 1 and all(map(repeats_a_letter, words)),
    Mistake.FIXED_SECOND_WORD: lambda words, rows: rows == 1 and len(words) >= MANY_WORDS,
    Mistake.FORGOTTEN_CLUE: lambda words, rows: rows > 2 and len(words) > 1,
    Mistake.NEEDLESS_PROBE: lambda words, _: len(words) == 2,
    Mistake.EARLY_DOUBLE: lambda words, rows: rows > 0 and len(words) >= MANY_WORDS,
    Mistake.UNLIKELY_WORD: lambda words, _: 1 < len(words) <= FEW_WORDS,
    Mistake.WEAK_GUESS: lambda words, rows: rows > 0 and len(words) > FEW_WORDS,
    Mistake.WASTED_ROW: lambda words, rows: rows > 1 and len(words) > 3,
    Mistake.DROPPED_LETTERS: lambda words, rows: rows > 1 and len(words) > FEW_WORDS,
    Mistake.WRONG_CANDIDATE: lambda words, _: (
        2 < len(words) <= FEW_WORDS and _choice_matters(words)
    ),
    Mistake.FEW_NEW_LETTERS: lambda words, rows: rows > 1 and len(words) > FEW_WORDS,
    Mistake.RARE_LETTERS: lambda words, rows: rows == 1 and len(words) >= 2 * MANY_WORDS,
    Mistake.UNLIKELY_PLACE: lambda words, rows: rows > 0 and FEW_WORDS < len(words) <= MANY_WORDS,
    Mistake.GAVE_UP: lambda words, rows: rows > 2 and len(words) <= 2,
    Mistake.WEAK_OPENER: lambda _, rows: rows == 0,
}
DRILL_KINDS = tuple(map(str, _IS_SUITABLE))
_DEFAULT_KINDS = DRILL_KINDS[:4]


@dataclass(frozen=True)
class DrillPosition:
    """A position to play on from in a drill. `origin` says where it came from."""

    variant: Variant
    rows: tuple[Row, ...]
    difficulty: Difficulty
    kind: str
    origin: str
    original_answer: str | None = None
    """The answer of the player's game that it came from, if any."""

    @property
    def key(self) -> tuple[Difficulty, tuple[Row, ...]]:
        """The identity of the position, regardless of its kind and origin."""
        return self.difficulty, self.rows


def position_from_row(
    game: Game, row_index: int, mistake: Mistake | None, hints: Sequence[Hint] = ()
) -> DrillPosition:
    """Return the position before a row of a reviewed game."""
    rows, kind = game.rows[:row_index], mistake or Mistake.WEAK_GUESS
    origin = _describe_origin("your game", Knowledge.after(rows, game.answer, hints))
    return DrillPosition(game.variant, rows, game.difficulty, kind, origin, game.answer)


def position_from_mistake(mistake: MistakenRow, variant: Variant) -> DrillPosition:
    """Return the position in which a mistake, such as a habit's example, was made."""
    game, rows = mistake.game, mistake.earlier
    known = Knowledge.after(rows, game.answer, game.hints)
    origin = _describe_origin(f"your game of {format_date(game.day)}", known)
    return DrillPosition(variant, rows, game.difficulty, mistake.kind, origin, game.answer)


def _describe_origin(game_name: str, known: Knowledge) -> str:
    """Say which game a position is from, and whether the player had hints there."""
    return f"From {game_name}{', without its hints' if known.has_hints else ''}."


def due_positions(results: Sequence[DrillResult], today: date) -> Iterator[DrillPosition]:
    """Yield the missed positions that are due for another try. `results` are oldest first."""
    by_position = defaultdict(list)
    for result in results:
        by_position[result.difficulty, result.rows].append(result)
    for tries in by_position.values():
        last, misses = tries[-1], [index for index, result in enumerate(tries) if not result.passed]
        passes = len(tries) - 1 - misses[-1] if misses else len(_RETRY_DELAYS)
        if passes < len(_RETRY_DELAYS) and today - last.played.date() >= _RETRY_DELAYS[passes]:
            origin = f"You missed this one on {format_date(tries[misses[-1]].played.date())}."
            yield DrillPosition(last.variant, last.rows, last.difficulty, last.kind, origin)


def costliest_positions(games: Sequence[ScoredGame], variant: Variant) -> Iterator[DrillPosition]:
    """Yield the positions of the player's mistakes, costliest first.

    Those with one word left are skipped, since the player would remember the answer.
    """
    mistakes = (row for row in mistaken_rows(games[::-1]) if row.scores.before > 1)
    for mistake in sorted(mistakes, key=lambda row: -row.scores.cost):
        yield position_from_mistake(mistake, variant)


def generated_positions(
    lists: WordLists,
    kind: str | None,
    difficulty: Difficulty,
    rng: Random,
    is_wanted: Callable[[DrillPosition], bool],
) -> Iterator[DrillPosition]:
    """Yield wanted positions from plausible games. With no `kind`, rotate through several.

    A kind is dropped once a fixed number of games in a row give no wanted position.
    """
    words_with = letter_stats(lists.answers).words_with
    openers = sorted(lists.answers, key=lambda word: -sum(map(words_with.__getitem__, set(word))))

    def find(kind: str) -> DrillPosition | None:
        # The harder modes forbid the probe that a trap drill is meant to practise.
        rules = Difficulty.NORMAL if kind == Mistake.TRAP else difficulty
        for _ in range(_MAX_GAMES_PER_POSITION):
            rows = _play_until(_IS_SUITABLE[kind], lists, rng.choice(openers[:_OPENER_COUNT]), rng)
            if rows is not None:
                position = DrillPosition(lists.variant, rows, rules, kind, "A made-up position.")
                if is_wanted(position):
                    return position
        return None

    kinds = deque([kind] if kind else _DEFAULT_KINDS)
    while kinds:
        if position := find(kinds.popleft()):
            kinds.append(position.kind)
            yield position


def _choice_matters(words: Sequence[str]) -> bool:
    """Return whether some of the words tell all the others apart, and some don't."""
    return len({len(split(word, words)) == len(words) for word in words}) > 1


def _play_until(
    is_suitable: Callable[[Sequence[str], int], bool], lists: WordLists, guess: str, rng: Random
) -> tuple[Row, ...] | None:
    """Play a random game until it reaches a suitable position. Return None if it doesn't."""
    answer, words = rng.choice(lists.answers), lists.answers
    rows: tuple[Row, ...] = ()
    while not is_suitable(words, len(rows)):
        if guess == answer or len(rows) >= lists.variant.rows // 2:
            return None
        rows += (row_for(guess, answer),)
        words = fitting_words(words, rows[-1:])
        guess = rng.choice(words)
    return rows
