"""Sharing a review, and the player's rank among friends."""

import json
import re

import pytest

from tests.support.games import ANSWER, daily, win_daily
from wordle_tui.text.share_reader import find_shares


def chat(heading, *results):
    return "".join(
        f"04/03/2026, 08:0{number} - Friend {number}: {heading} {result}/6\n"
        for number, result in enumerate(results)
    )


def test_a_shared_review_has_the_reviews_figures_and_no_word_of_the_game(wordle, window):
    win_daily(window(), "crane", "moist")
    found, text = json.loads(wordle("review", "--json").out), wordle("share", "--review").out
    assert re.findall(r" (\d+) left", text) == [str(row["after"]) for row in found["rows"][:-1]]
    assert text.endswith(f"\n\nSkill {found['skill']}, luck {found['luck']}\n")
    assert set(re.findall("[A-Za-z]+", text)) == {"Wordle", "TUI", "left", "Skill", "luck"}


@pytest.mark.parametrize("opener", ["crane", "fuzzy"])
def test_the_league_reads_a_shared_review_as_an_ordinary_share(wordle, window, opener):
    win_daily(window(), opener)
    [plain], [reviewed] = (find_shares(wordle("share", *flag).out) for flag in ([], ["--review"]))
    assert reviewed.parsed == plain.parsed
    assert plain.parsed.grid


def test_a_game_given_up_with_no_guess_is_shared_only_without_a_review(wordle, window):
    daily(window()).give_up()
    assert wordle("share").status == 0
    assert wordle("share", "--review").refused(1, "without --review")


def test_a_logged_game_is_shared_under_the_times_heading(wordle):
    wordle("log", "crane", "abide", "--on", "yesterday")
    assert wordle("share", "--last").refused(1, "--mode nyt")
    assert wordle("share", "--mode", "nyt").refused(1, "not logged")
    for which in ("--last", "yesterday"):
        assert wordle("share", "--mode", "nyt", which).out.startswith("Wordle 1,718 2/6\n")


async def test_the_review_screen_copies_what_the_command_prints(launch, wordle, window):
    win_daily(window(), "crane")
    async with launch() as player:
        await player.press("ctrl+r", "ctrl+s")
        await player.sees(", luck")
        copied = player.app.clipboard
    assert copied == wordle("share", "--review").out.rstrip()


@pytest.mark.parametrize(
    ("results", "said"),
    [
        ("346", "Among friends you came 1st of 4. They averaged 4.3."),
        ("12X", "Among friends you came joint 2nd of 4. They averaged 3.3."),
    ],
)
def test_the_review_gives_your_rank_among_friends(wordle, window, results, said):
    win_daily(window(), "crane")
    assert "friends" not in wordle("review").out
    wordle("league", "add", "-", stdin=chat("Wordle TUI 63", *results))
    assert said in wordle("review").out
    assert "friends" not in wordle("log", "crane", ANSWER).out


async def test_a_times_game_is_ranked_among_friends_times_results(launch, wordle, window):
    wordle("league", "add", "-", stdin=chat("Wordle 1,719", 1, 4) + chat("Wordle TUI 63", 5))
    assert "you came 2nd of 3" in wordle("log", "crane", "abide").out
    win_daily(window(), "crane")
    async with launch() as player:
        await player.press("ctrl+r")
        assert await player.sees("you came 1st of 2")


@pytest.mark.parametrize(
    ("setting", "flags", "logged"),
    [
        ("hard", [], "hard difficulty. Skill 98"),
        ("ultra", [], "hard difficulty"),
        ("hard", ["--normal"], "normal difficulty"),
        ("normal", ["--hard"], "hard difficulty"),
    ],
)
def test_a_logged_game_follows_the_difficulty_setting(wordle, setting, flags, logged):
    wordle("settings", "difficulty", setting)
    assert logged in wordle("log", "stare", "cloud", "mound", "found", "hound", *flags).out


async def test_the_log_screen_follows_the_difficulty_setting(launch, window):
    window().preferences.change("difficulty", "hard")
    async with launch() as player:
        await player.press("tab", *"log", "enter", "enter")
        assert "Times 1,719 · Hard" in player.text
