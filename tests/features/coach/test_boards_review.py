"""Reviews of several boards, through the commands and the screen."""

import json

import pytest

from tests.support.games import played
from wordle_tui.engine.variant import variant_for
from wordle_tui.play import puzzles

GAME = ["--guesses", "crane,sloth,dumpy,abide,pouch,skill,mummy"]
ANSWERS = ["--boards", 4, "--answer", "abide,pouch,skill,mummy"]


def won_daily(history, boards):
    record = puzzles.daily(history, variant_for(boards=boards))
    return played(history, record, "raise", "clout", "windy", *record.answers).record


def test_json_has_an_entry_for_each_board_until_it_is_solved(wordle):
    found = json.loads(wordle("review", *GAME, *ANSWERS, "--json").out)
    abide, pouch = found["rows"][3:5]
    assert abide["pattern"] == ["GGGGG", "BBBBB", "BBGBB", "BBBBB"]
    assert (abide["before"], abide["after"]) == ([2, 1, 2, 3], [1, 1, 2, 3])
    assert (abide["best"], abide["target"], abide["waiting"]) == ("pouch", 2, [2])
    assert [pouch[field][0] for field in ("pattern", "before", "after", "left")] == [None] * 4
    assert found["par"] + found["choice_cost"] + found["luck_cost"] == pytest.approx(7)
    text = " ".join(wordle("review", *GAME, *ANSWERS).out.split())
    assert f"Skill {found['skill']}, luck {found['luck']}" in text
    assert "POUCH was waiting: it was the only word left on board 2." in text


def test_a_saved_game_has_the_same_figures_everywhere(wordle, window):
    record = won_daily(window(), 2)
    words = ["--guesses", ",".join(record.guesses), "--answer", ",".join(record.answers)]
    outputs = [
        wordle("review", *options, "--json").out
        for options in (
            ["--boards", 2],
            ["--last"],
            ["--last", "--boards", 2],
            ["--boards", 2, *words],
        )
    ]
    assert len(set(outputs)) == 1
    found = json.loads(outputs[0])
    shared = wordle("share", "--boards", 2, "--review").out
    assert shared.endswith(f"Skill {found['skill']}, luck {found['luck']}\n")
    assert "{} + {} left".format(*found["rows"][0]["after"]) in shared
    assert wordle("review", "--boards", 4).refused(1, "--boards 4")


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("--guesses crane,abide,pouch", "two different words"),
        ("--guesses crane --answer abide,abide", "two different words"),
        ("--guesses abide,pouch,crane --answer abide,pouch", "by row 2"),
        ("--guesses crane --answer abide,pouch --hard", "normal"),
        (f"--guesses {'crane,' * 8} --answer abide,pouch", "1 to 7"),
    ],
)
def test_a_game_that_could_not_be_played_is_refused(wordle, arguments, problem):
    assert wordle("review", "--boards", 2, *arguments.split()).refused(2, problem)


async def test_the_result_has_the_scores_and_the_screen_explains_each_row(launch, window, wordle):
    record = won_daily(window(), 4)
    found = json.loads(wordle("review", "--last", "--json").out)
    shared = wordle("share", "--last", "--review").out.strip()
    async with launch(lambda history: record, size=(120, 40)) as player:
        await player.sees(f"Skill {found['skill']}")
        await player.press("ctrl+r")
        await player.sees("against an estimated par")
        await player.press(*["up"] * 9, "down")
        assert "Row 2 · CLOUT" in player.text
        assert found["rows"][1]["sentence"] in player.text
        await player.press("down", "enter")
        assert (
            f"{found['rows'][1]['left'][0][0].upper()}" in player.text.partition("before row 3")[2]
        )
        await player.press("escape", "ctrl+s")
        assert player.app.clipboard == shared


async def test_giving_up_is_a_row_of_the_review(launch, window):
    history = window()
    session = played(history, puzzles.daily(history, variant_for(boards=2)), "raise")
    session.give_up()
    async with launch(lambda history: session.record) as player:
        await player.press("ctrl+r")
        await player.sees("You gave up with 2 boards and 6 rows left.")
