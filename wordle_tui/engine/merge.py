"""Decides which game counts when two windows or two machines played the same puzzle."""

from collections.abc import Iterable
from datetime import datetime
from math import inf

from wordle_tui.engine.record import GameRecord


def settle(games: Iterable[GameRecord]) -> list[GameRecord]:
    """The distinct games of one slot, with the one that counts first.

    An earlier state of a game gives way to its later state. The result does not depend on the
    order of `games`, nor on how often each appears.
    """
    touched = sorted((game for game in games if not game.untouched), key=_precedence)
    passed = {
        (game.id, game.answer, game.guesses[:length])
        for game in touched
        for length in range(len(game.guesses))
    }
    kept, distinct = set(), []
    for game in touched:
        state = (game.id, game.answer, game.guesses)
        # A game that was given up is no earlier state of one that was played on elsewhere.
        if state not in kept and (game.over or state not in passed):
            kept.add(state)
            distinct.append(game)
    return distinct


def latest(game: GameRecord, saved: GameRecord | None) -> GameRecord:
    """Which counts: a window's `game`, or the one that is `saved` in its slot.

    What is saved always stands, or a game begun while the file was locked would be a second try.
    """
    if saved is None:
        return game
    carries_on = game.id == saved.id and game.guesses[: len(saved.guesses)] == saved.guesses
    return saved if saved.over or (saved.guesses and not carries_on) else settle([game, saved])[0]


def _precedence(game: GameRecord) -> tuple[object, ...]:
    return (
        # An ending can't be undone from another machine, nor can rows be won back.
        _instant(game.finished),
        game.won,
        -len(game.guesses),
        _instant(game.started),
        # Hints are only ever added, and a difficulty only ever lowered.
        -len(game.hints),
        game.difficulty.level,
        # The rest is arbitrary, so that no tie is left to the order of arrival.
        game.id,
        game.guesses,
        game.hints,
        game.answer,
        game.mode,
        str(game.started),
        str(game.finished),
    )


def _instant(time: datetime | None) -> float:
    return inf if time is None else time.timestamp()
