"""A made-up but plausible history, for benchmarks, screenshots and tests."""

import random
from datetime import date, datetime, time, timedelta
from pathlib import Path

from wordle_tui.engine.daily import daily_answer, puzzle_date, puzzle_number
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.storage import games, preferences
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

_OPENERS = ("crane", "slate", "adieu", "raise", "stare", "audio")
_OPENER_WEIGHTS = (12, 6, 3, 2, 1, 1)
# For wins in 2 to 6, and then a loss.
_LENGTH_WEIGHTS = (6, 28, 36, 20, 8, 2)


def sample_games(today: date, practice: int = 0, missed: float = 0.0) -> list[GameRecord]:
    """Make a daily for each day before `today`, less the fraction `missed`, and practice games."""
    rng = random.Random(1)
    days = [puzzle_date(number) for number in range(1, puzzle_number(today))]
    dailies = [
        _random_game(rng, Mode.DAILY, puzzle_number(day), daily_answer(day), day)
        for day in days
        if rng.random() >= missed
    ]
    practised = [
        _random_game(
            rng, Mode.PRACTICE, None, rng.choice(CLASSIC.lexicon.answers), rng.choice(days)
        )
        for _ in range(practice)
    ]
    return sorted(dailies + practised, key=lambda game: str(game.started))


def fill(folder: Path, records: list[GameRecord]) -> None:
    """Save the games in a data folder, mark the first-run help as seen, and take a backup."""
    file = StatsFile(DataFolder(folder))
    file.write(games.merge, records)
    file.write(preferences.mark_welcomed)
    file.back_up()


def _random_game(
    rng: random.Random, mode: Mode, puzzle: int | None, answer: str, day: date
) -> GameRecord:
    (length,) = rng.choices(range(2, CLASSIC.rows + 2), _LENGTH_WEIGHTS)
    wrong = rng.choices(_OPENERS, _OPENER_WEIGHTS) + rng.sample(
        CLASSIC.lexicon.answers, CLASSIC.rows
    )
    guesses = (*[word for word in wrong if word != answer][: length - 1], answer)[: CLASSIC.rows]
    started = datetime.combine(day, time(8, rng.randrange(50))).astimezone()
    return GameRecord(
        id=f"{rng.getrandbits(64):016x}",
        mode=mode,
        puzzle=puzzle,
        answers=(answer,),
        difficulty=Difficulty.HARD if started.minute % 5 == 0 else Difficulty.NORMAL,
        guesses=guesses,
        hints=(Hint(HintKind.COUNT, 1),) if started.minute % 9 == 0 else (),
        started=started,
        finished=started + timedelta(minutes=4),
    )
