"""A question acts on the game that it was asked about, however long it stays open."""

import pytest

from tests.support.games import ANSWER, daily
from wordle_tui import Difficulty
from wordle_tui.cli import line_mode
from wordle_tui.engine.codes import code_for
from wordle_tui.features.game.line_mode import LineMode
from wordle_tui.play import puzzles
from wordle_tui.play.session import StaleMoveError

NEXT_DAY = "2026-03-05 00:00:05"
GIVE_UP = ["tab", *"give", "enter"]


def saved(window):
    """Each saved game's puzzle, whether it was given up, and its number of hints."""
    return [(game.puzzle, game.gave_up, len(game.hints)) for game in window().games.all_games()]


@pytest.fixture
def converse(window, monkeypatch, capsys):
    """Plays the daily in line mode. A step is a line to type, or something that happens."""

    def run(*steps):
        remaining = iter(steps)

        def read_reply(prompt):
            while callable(step := next(remaining, None)):
                step()
            return step

        monkeypatch.setattr(line_mode, "read_reply", read_reply)
        LineMode(daily(window())).run()
        return capsys.readouterr().out

    return run


def test_a_pinned_move_goes_back_to_its_game_after_a_new_day(window, clock):
    session = daily(window())
    give_up = session.pin(session.give_up)
    clock(NEXT_DAY)
    assert session.reload()
    give_up()
    assert saved(window) == [(63, True, 0)]


def test_a_pinned_move_is_refused_even_if_the_session_has_caught_up(window):
    session = daily(window())
    give_up = session.pin(session.give_up)
    daily(window(), "crane")
    assert session.reload()
    with pytest.raises(StaleMoveError):
        give_up()
    assert saved(window) == [(63, False, 0)]


@pytest.mark.parametrize(
    ("before", "after", "game"),
    [
        (GIVE_UP, ["down", "enter"], (63, True, 0)),
        (["tab"], [*GIVE_UP[1:], "down", "enter"], (63, True, 0)),
        (["ctrl+g", "1"], ["up", "enter"], (63, False, 1)),
    ],
    ids=["giving up", "the menu", "a hint"],
)
async def test_an_answer_after_midnight_spares_the_new_puzzle(
    launch, window, clock, before, after, game
):
    async with launch() as player:
        await player.press(*before)
        clock(NEXT_DAY)
        for key in after:
            await player.press(key)
        assert "Archive 63" in player.text
        assert puzzles.daily(window()).answer.upper() not in player.text
    assert saved(window) == [game]


async def test_declining_after_midnight_brings_the_new_puzzle(launch, window, clock):
    async with launch() as player:
        await player.press(*GIVE_UP)
        clock(NEXT_DAY)
        await player.press("enter")
        assert "Daily 64" in player.text
    assert saved(window) == []


@pytest.mark.parametrize(
    "question", [GIVE_UP, ["ctrl+g", "1"], ["ctrl+l"]], ids=["giving up", "a hint", "difficulty"]
)
async def test_an_answer_does_nothing_if_another_window_has_played(launch, window, question):
    async with launch() as player:
        await player.press(*question)
        elsewhere = daily(window(), "crane").record
        await player.press("down", "enter")
        assert "Caught up with another window" in player.text
    assert window().games.all_games() == [elsewhere]
    assert window().settings.difficulty is Difficulty.NORMAL


async def test_yesterdays_question_opens_the_puzzle_that_it_named(launch, window, clock):
    daily(window(), "fuzzy")
    clock("2026-03-05 23:59")
    async with launch() as player:
        daily(window(), "crane")
        clock("2026-03-06 00:01")
        await player.press("enter")
        assert "Archive 63" in player.text
        assert "Too late to count as a daily" in player.text


async def test_giving_up_a_challenge_asks_first(launch, window):
    async with launch(lambda history: puzzles.challenge(history, "abide")) as player:
        await player.press("tab", "g", "enter")
        assert code_for("abide") in " ".join(player.lines[1:])
        await player.press("enter")
    assert saved(window) == []


def test_giving_up_a_challenge_in_line_mode_asks_first(wordle, window):
    assert "Give up?" in wordle("play", code_for("abide"), stdin=":giveup\nno\n").out
    assert saved(window) == []


@pytest.mark.parametrize(
    ("command", "game"), [(":giveup", (63, True, 0)), (":hint", (63, False, 1))]
)
def test_a_yes_after_midnight_spares_the_new_puzzle(converse, window, clock, command, game):
    out = converse(command, lambda: clock(NEXT_DAY), "yes")
    assert "this is now Archive 63" in out
    assert saved(window) == [game]


def test_a_hint_asked_for_after_midnight_names_the_new_puzzle_and_asks(converse, window, clock):
    out = converse(lambda: clock(NEXT_DAY), ":hint")
    assert out.index("this is now Daily 64") < out.index("Take one?")
    assert saved(window) == []


@pytest.mark.parametrize("command", [":giveup", ":hint", ":normal"])
def test_a_yes_does_nothing_if_another_window_has_played(converse, window, command):
    out = converse(":hard", "fuzzy", command, lambda: daily(window(), ANSWER), "yes")
    assert "Caught up with another window" in out
    (game,) = window().games.all_games()
    assert (game.outcome, game.hints, game.difficulty) == ("2", (), Difficulty.HARD)
