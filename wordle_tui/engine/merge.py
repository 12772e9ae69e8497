"""The rules for which game counts when two windows or machines played the same puzzle."""

from collections.abc import Iterable
from datetime import datetime
from math import inf

from wordle_tui.engine.record import GameRecord


def rank_games(games: Iterable[GameRecord]) -> list[GameRecord]:
    """Return the distinct games of one slot, with the one that counts first.

    An earlier state of a game is dropped in favour of its later state. The result does not depend
    on the order of `games`, nor on how often each appears.
    """
    touched = sorted((game for game in games if not game.untouched), key=_precedence)
    earlier_states = {
        (game.id, game.answers, game.guesses[:length])
        for game in touched
        for length in range(len(game.guesses))
    }
    seen, distinct = set(), []
    for game in touched:
        state = (game.id, game.answers, game.guesses)
        # Keep a game that was given up, even if it was continued on another machine.
        if state not in seen and (game.over or state not in earlier_states):
            seen.add(state)
            distinct.append(game)
    return distinct


def reconcile(game: GameRecord, saved: GameRecord | None) -> GameRecord:
    """Return the game that counts: a window's `game`, or the one `saved` in its slot.

    Saved guesses are never discarded, or a game begun while the file was locked would be a second
    try.
    """
    if saved is None:
        return game
    continues = game.id == saved.id and game.guesses[: len(saved.guesses)] == saved.guesses
    return (
        saved if saved.over or (saved.guesses and not continues) else rank_games([game, saved])[0]
    )


def _precedence(game: GameRecord) -> tuple[object, ...]:
    """Return a sort key that puts the game that counts first."""
    return (
        # An ending can't be undone from another machine, nor can rows be won back.
        _seconds_or_inf(game.finished),
        game.won,
        -len(game.guesses),
        _seconds_or_inf(game.started),
        # Hints are only ever added, and a difficulty only ever lowered.
        -len(game.hints),
        game.difficulty.level,
        # The rest is arbitrary, so that no tie is left to the order of arrival.
        game.id,
        game.guesses,
        game.hints,
        game.answers,
        game.mode,
        str(game.started),
        str(game.finished),
    )


def _seconds_or_inf(time: datetime | None) -> float:
    return inf if time is None else time.timestamp()
