"""A made-up player's games at the Times, written in each of the forms that people keep."""

import json
from collections.abc import Callable, Sequence
from datetime import datetime, time
from random import Random

from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC

_SQUARES = str.maketrans("BYG ", "⬛🟨🟩\n")


def times_games(last_puzzle: int, count: int) -> list[TimesGame]:
    """Return a game for each of `count` days in a row. About one in twelve is lost."""
    random, words, games = Random(1), CLASSIC.lexicon.schedule, []
    for puzzle in range(last_puzzle - count + 1, last_puzzle + 1):
        picked = random.sample(words, random.choice([2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7]))
        games.append(TimesGame.from_words(puzzle, picked[: CLASSIC.rows], picked[-1], hard=False))
    return games


def account_states(games: Sequence[TimesGame]) -> str:
    states = [
        {
            "game": "wordleV2",
            "puzzle_id": str(game.puzzle * 7 % 2309),
            "print_date": str(game.day),
            "timestamp": int(datetime.combine(game.day, time(12)).astimezone().timestamp()),
            "game_data": game_data(game),
        }
        for game in games
    ]
    return json.dumps(states, indent=1)


def game_data(game: TimesGame) -> dict[str, object]:
    return {
        "boardState": [*game.guesses, *[""] * (CLASSIC.rows - game.rows)],
        "status": "WIN" if game.won else "FAIL",
        "hardMode": bool(game.hard),
        "isPlayingArchive": game.archive,
    }


def score_sheet(games: Sequence[TimesGame]) -> str:
    return "Date,Score\n" + "".join(f"{game.day},{game.outcome}\n" for game in games)


def guess_sheet(games: Sequence[TimesGame]) -> str:
    rows = (f"{game.day:%d.%m.%Y};{' '.join(game.guesses)};{game.answer}\n" for game in games)
    return "Date;Guesses;Answer\n" + "".join(rows)


def guess_list(games: Sequence[TimesGame]) -> str:
    blocks = (
        [f"-- {game.day:%d %B %Y}", *game.guesses, *([] if game.won else [game.answer])]
        for game in reversed(games)
    )
    return "\n\n".join("\n".join(block).upper() for block in blocks)


def share_texts(games: Sequence[TimesGame]) -> str:
    shares = (game.share() for game in games)
    return "\n\n".join(
        f"Wordle {share.puzzle:,} {share.score}\n\n{share.grid.translate(_SQUARES)}"
        for share in shares
    )


WRITERS: dict[str, Callable[[Sequence[TimesGame]], str]] = {
    "account.json": account_states,
    "scores.csv": score_sheet,
    "guesses.csv": guess_sheet,
    "guesses.txt": guess_list,
    "shares.txt": share_texts,
}
