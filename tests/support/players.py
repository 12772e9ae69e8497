"""Simulated players, for the coach's benchmark and its tests."""

import random
from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta

from wordle_tui.coach.judge import Judge
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.game import Game
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import Repertoire
from wordle_tui.solver.buckets import trap_shape
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.solver.position import fitting_words

Player = Callable[[Game, random.Random], str]

_LISTS = shipped_lists(CLASSIC, Repertoire.EVERYDAY)
_JUDGES = {difficulty: Judge(_LISTS, difficulty) for difficulty in Difficulty}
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
    judge = _JUDGES[game.difficulty]
    return judge.situation(game.rows, judge.candidates(game.rows)).best.guess


def weak_opener(game: Game, chance: random.Random) -> str:
    return best(game, chance) if game.rows else "adieu"


def fixed_second_word(game: Game, chance: random.Random) -> str:
    return "mound" if len(game.rows) == 1 else best(game, chance)


def forgetful(game: Game, chance: random.Random) -> str:
    """In row 3, overlooks the first row."""
    slips = _overlooking(game, 0) if len(game.rows) == 2 else []
    return chance.choice(slips[:5]) if slips else best(game, chance)


def trap_guesser(game: Game, chance: random.Random) -> str:
    """Tries words that are a letter apart one by one."""
    candidates = _JUDGES[game.difficulty].candidates(game.rows)
    for word in candidates if len(candidates) <= 30 else ():
        for place in range(len(word)):
            rest = word[:place], word[place + 1 :]
            if trap_shape(
                [each for each in candidates if (each[:place], each[place + 1 :]) == rest]
            ):
                return word
    return best(game, chance)


def overcautious(game: Game, chance: random.Random) -> str:
    """Probes once more with two words left."""
    if len(game.rows) <= 3 and len(_JUDGES[game.difficulty].candidates(game.rows)) == 2:
        return _probe(game, chance)
    return best(game, chance)


def blind_to_repeats(game: Game, chance: random.Random) -> str:
    """Before row 4, won't repeat a letter, even if that means a word that can't be right."""
    guess = best(game, chance)
    if len(game.rows) >= 3 or _all_different(guess):
        return guess
    near = (*fitting_words(_LISTS.advised, game.rows), *_overlooking(game, 0))
    return next(filter(_all_different, near), guess)


def human(game: Game, chance: random.Random) -> str:
    """Mostly a familiar word that fits, at times a probe, and now and then a slip."""
    if not game.rows:
        on_a_whim = chance.choice(list(filter(_all_different, _LISTS.answers[:1500])))
        return on_a_whim if chance.random() < 0.2 else chance.choice(_OPENERS)
    words: Sequence[str] = fitting_words(_LISTS.advised, game.rows)
    dice = chance.random()
    if dice < 0.08:
        words = _overlooking(game, chance.randrange(len(game.rows))) or words
    elif dice < 0.3 and game.difficulty is Difficulty.NORMAL and len(words) > 4:
        return _probe(game, chance)
    elif dice < 0.9:
        words = fitting_words(_LISTS.answers, game.rows)
    return words[int(len(words) * chance.random() ** 2)]


def games_of(
    player: Player, count: int, *, hard_share: float = 0.0, seed: int = 1
) -> list[GameRecord]:
    """Practice games, one a day."""
    chance = random.Random(seed)
    records = []
    for number, answer in enumerate(chance.sample(_LISTS.answers, count)):
        hard = int((number + 1) * hard_share) > int(number * hard_share)
        game = Game(answer, Difficulty.HARD if hard else Difficulty.NORMAL)
        while not game.over:
            game.guess(player(game, chance))
        when = datetime.combine(date(2025, 1, 1) + timedelta(days=number), time(8)).astimezone()
        guesses = tuple(row.guess for row in game.rows)
        records.append(
            GameRecord(
                f"{seed}-{number}",
                Mode.PRACTICE,
                None,
                answer,
                game.difficulty,
                guesses,
                started=when,
                finished=when,
            )
        )
    return records


def _overlooking(game: Game, row: int) -> list[str]:
    """The legal words that fit every row but one, and keep the greens and yellows of that."""
    rows = game.rows
    return [
        word
        for word in fitting_words(_LISTS.answers, rows[:row] + rows[row + 1 :])
        if word != rows[row].guess
        and not (rows[row].fits(word) or broken_clue(word, rows, Difficulty.HARD))
    ]


def _probe(game: Game, chance: random.Random) -> str:
    tried = {letter for row in game.rows for letter in row.guess}
    return max(chance.sample(_LISTS.answers, 200), key=lambda word: len(set(word) - tried))


def _all_different(word: str) -> bool:
    return len(set(word)) == len(word)
