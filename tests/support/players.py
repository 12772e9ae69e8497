"""Simulated players, for the coach's benchmark and its tests."""

import random
from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta

from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.scorer import GuessScorer, Situation
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.game import Game
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.buckets import trap_shape
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.solver.position import fitting_words

Player = Callable[[Game, random.Random], str]

_LISTS = shipped_lists(CLASSIC, AdviceWords.EVERYDAY)
_SCORERS = {difficulty: GuessScorer(_LISTS, difficulty) for difficulty in Difficulty}
_OPENERS = (
    "adieu",
    "crane",
    "slate",
    "audio",
    "stare",
    "raise",
    "house",
    "plant",
    "money",
    "world",
)


def best(game: Game, _: random.Random) -> str:
    return _situation(game).best.guess


def weak_opener(game: Game, rng: random.Random) -> str:
    return best(game, rng) if game.rows else "adieu"


def fixed_second_word(game: Game, rng: random.Random) -> str:
    return "mound" if len(game.rows) == 1 else best(game, rng)


def forgetful(game: Game, rng: random.Random) -> str:
    """Overlook the first row's clues in row 3."""
    mistakes = _words_ignoring_row(game, 0) if len(game.rows) == 2 else []
    return rng.choice(mistakes[:5]) if mistakes else best(game, rng)


def trap_guesser(game: Game, rng: random.Random) -> str:
    """Try candidates that differ by one letter, one by one."""
    candidates = _situation(game).candidates
    for word in candidates if len(candidates) <= 30 else ():
        for place in range(len(word)):
            rest = word[:place], word[place + 1 :]
            if trap_shape(
                [each for each in candidates if (each[:place], each[place + 1 :]) == rest]
            ):
                return word
    return best(game, rng)


def overcautious(game: Game, rng: random.Random) -> str:
    """Probe once more when two candidates are left."""
    if len(game.rows) <= 3 and len(_situation(game).candidates) == 2:
        return _probe(game, rng)
    return best(game, rng)


def blind_to_repeats(game: Game, rng: random.Random) -> str:
    """Play a rare word that fits, rather than see an answer that repeats a letter."""
    if len(game.rows) >= 4 or _has_no_repeats(guess := best(game, rng)):
        return best(game, rng)
    return next(filter(_has_no_repeats, fitting_words(_LISTS.allowed, game.rows)), guess)


def human(game: Game, rng: random.Random) -> str:
    """Guess like a person: mostly a familiar word that fits, at times a probe or a mistake."""
    if not game.rows:
        random_opener = rng.choice(list(filter(_has_no_repeats, _LISTS.answers[:1500])))
        return random_opener if rng.random() < 0.2 else rng.choice(_OPENERS)
    words: Sequence[str] = fitting_words(_LISTS.advised, game.rows)
    roll = rng.random()
    if roll < 0.08:
        words = _words_ignoring_row(game, rng.randrange(len(game.rows))) or words
    elif roll < 0.3 and game.difficulty is Difficulty.NORMAL and len(words) > 4:
        return _probe(game, rng)
    elif roll < 0.9:
        words = fitting_words(_LISTS.answers, game.rows)
    return words[int(len(words) * rng.random() ** 2)]


def games_of(
    player: Player, count: int, *, hard_share: float = 0.0, seed: int = 1
) -> list[GameRecord]:
    """Simulate `count` practice games by a player, one a day."""
    rng = random.Random(seed)
    records = []
    for number, answer in enumerate(rng.sample(_LISTS.answers, count)):
        hard = int((number + 1) * hard_share) > int(number * hard_share)
        game = Game(answer, Difficulty.HARD if hard else Difficulty.NORMAL)
        while not game.over:
            game.guess(player(game, rng))
        when = datetime.combine(date(2025, 1, 1) + timedelta(days=number), time(8)).astimezone()
        guesses = tuple(row.guess for row in game.rows)
        records.append(
            GameRecord(
                f"{seed}-{number}",
                Mode.PRACTICE,
                None,
                (answer,),
                game.difficulty,
                guesses,
                started=when,
                finished=when,
            )
        )
    return records


def _words_ignoring_row(game: Game, row: int) -> list[str]:
    """Return the answers that fit every row but one, and keep that row's greens and yellows."""
    rows = game.rows
    return [
        word
        for word in fitting_words(_LISTS.answers, rows[:row] + rows[row + 1 :])
        if word != rows[row].guess
        and not (rows[row].fits(word) or broken_clue(word, rows, Difficulty.HARD))
    ]


def _situation(game: Game) -> Situation:
    return _SCORERS[game.difficulty].situation(Knowledge(game.rows), game.answer)


def _probe(game: Game, rng: random.Random) -> str:
    tried = {letter for row in game.rows for letter in row.guess}
    return max(rng.sample(_LISTS.answers, 200), key=lambda word: len(set(word) - tried))


def _has_no_repeats(word: str) -> bool:
    return len(set(word)) == len(word)
