"""Whole games by fallible players, at any length and difficulty, with hints and giving up."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import fitting_words


class Habits(NamedTuple):
    """How often a player does each thing. The first three are per game, and the rest per row."""

    off_list_answer: float
    hints: float
    new_opener: float
    give_up: float
    forget: float
    probe: float
    rare_word: float
    any_word: float = 0.0


# Most guesses are a familiar word that fits, chosen with no thought for its letters.
ORDINARY = Habits(0.02, hints=0, new_opener=0.05, give_up=0, forget=0.04, probe=0.1, rare_word=0.04)
RECKLESS = Habits(
    0.3, 0.35, 0.3, give_up=0.04, forget=0.15, probe=0.2, rare_word=0.15, any_word=0.1
)


def fallible_games(
    lists: WordLists,
    habits: Habits,
    count: int,
    difficulties: Sequence[Difficulty] = tuple(Difficulty),
    seed: int = 1,
) -> list[GameRecord]:
    """Simulate `count` practice games, one a day, taking the difficulties in turn."""
    rng, excluded = Random(seed), {*lists.answers, *lists.withheld}
    unlisted = [word for word in lists.allowed if word not in excluded]
    openers = _favourite_openers(lists)
    games = []
    for number in range(count):
        answer = rng.choice(unlisted if rng.random() < habits.off_list_answer else lists.answers)
        opener = rng.choice(lists.answers if rng.random() < habits.new_opener else openers)
        difficulty = difficulties[number % len(difficulties)]
        when = datetime.combine(date(2021, 7, 1) + timedelta(days=number), time(8)).astimezone()
        guesses, hints = _play(lists, habits, difficulty, answer, opener, rng)
        gave_up = answer not in guesses and len(guesses) < lists.variant.rows
        games.append(
            GameRecord(
                f"{seed}-{number}", Mode.PRACTICE, None, (answer,), difficulty, guesses, hints,
                when, when, lists.variant, gave_up,
            )
        )  # fmt: skip
    return games


def _favourite_openers(lists: WordLists) -> list[str]:
    usual: list[str] = [
        word for word in ("stare",) * 6 + ("crane", "adieu") if word in lists.allowed
    ]
    return usual or [word for word in lists.answers if len(set(word)) == len(word)][:2]


def _play(
    lists: WordLists, habits: Habits, difficulty: Difficulty, answer: str, opener: str, rng: Random
) -> tuple[tuple[str, ...], tuple[Hint, ...]]:
    takes_hints = rng.random() < habits.hints
    hints = [Hint(HintKind.LETTER, 0)] if takes_hints and rng.random() < 0.1 else []
    rows = [row_for(opener, answer)]
    while not rows[-1].won and len(rows) < lists.variant.rows:
        if takes_hints and rng.random() < 0.5:
            hints.append(Hint(rng.choice([*HintKind, HintKind.LETTER]), len(rows)))
        if rng.random() < habits.give_up:
            break
        known = Knowledge.after(rows, answer, hints)
        rows.append(row_for(_guess(lists, habits, difficulty, known, answer, rng), answer))
    return tuple(row.guess for row in rows), tuple(hints)


def _guess(
    lists: WordLists, habits: Habits, difficulty: Difficulty, known: Knowledge, answer: str,
    rng: Random,
) -> str:  # fmt: skip
    def fitting(words: Sequence[str]) -> list[str]:
        return [word for word in fitting_words(words, known.rows) if known.fits_hints(word)]

    words: Sequence[str] = []
    if rng.random() < habits.any_word:
        words = rng.sample(lists.answers, 20)
    elif rng.random() < habits.forget:
        kept = rng.sample(known.rows, len(known.rows) - 1)
        words = [
            word for word in fitting_words(lists.answers, kept) if not known.dropped_letters(word)
        ]
    elif rng.random() < habits.probe:
        words = [max(rng.sample(lists.answers, 50), key=lambda word: len(known.new_letters(word)))]
    elif rng.random() < habits.rare_word:
        words = [word for word in fitting(lists.allowed) if word not in lists.withheld]
    legal = [word for word in words if not broken_clue(word, known.rows, difficulty)]
    words = legal or fitting(lists.answers) or [answer]
    return words[int(len(words) * rng.random() ** 2)]
