"""No panel is empty or cut off in silence: every screen, at its fullest, in many window sizes."""

import shutil
from datetime import date, datetime
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
import time_machine
from rich.text import Text
from textual.app import App

from tests.support.full_history import misses
from tests.support.games import played
from tests.support.players import games_of, human
from tests.support.sample_history import fill, sample_games
from tests.support.times_files import share_texts, times_games
from tests.ui.panel_problems import panel_problems
from wordle_tui.app import MENU
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, Variant, variant_for
from wordle_tui.play import puzzles
from wordle_tui.ui.widgets.text import Card, FittedText, Label

SIZES = [(80, 24), (40, 16)]
# A page is still drawn behind its request for more room.
TOO_SMALL = (3, 2)
MORE_SIZES = [(120, 40), *product((40, 60, 76, 100, 150, 200), (16, 20, 30, 48, 60))]
TODAY = date(2036, 3, 4)
FOUR_BOARDS, EIGHT_LETTERS = variant_for(boards=4), variant_for(8)
SIX_ROWS = ("stare", "round", "mouth", "couch", "vouch", "touch")
CLUES = "crane=BBBBB sloth=BBYBB"


class Case(NamedTuple):
    """How to reach a screen from a game: the keys to press, and text that proves it is there."""

    keys: str = ""
    shows: str = ""
    variant: Variant = CLASSIC
    rows: int | None = None
    """The number of wrong guesses made. By default the game is lost."""
    paste: str = ""
    """Text to paste once the first key has opened the screen."""
    history: str = ""


# Scoring ten years of games would take minutes, so the screens that score games get a few.
_MENU_DETAILS = {
    "Archive": Case(history="ten years"),
    "Stats": Case(history="ten years"),
    "Coach": Case(history="few games"),
    "League": Case(shows="Wolfeschlegel", history="league"),
    "Times": Case(history="times"),
    "Solver": Case(paste=CLUES),
}
MENU_CASES = {
    item.label: (item, _MENU_DETAILS.get(item.label, Case()))
    for section in MENU.values()
    for item, page in section.items()
    if page
}
OTHER_CASES = {
    "first run": Case(shows="How to play", rows=0, history="first run"),
    "menu": Case("tab", "Type to search"),
    "result": Case(shows="Hard luck", history="ten years"),
    "result of four boards": Case(shows="Hard luck", variant=FOUR_BOARDS),
    "result of eight letters": Case(shows="Hard luck", variant=EIGHT_LETTERS),
    "share": Case("ctrl+s", "Wordle TUI 4-board", FOUR_BOARDS),
    "hints": Case("ctrl+g 1 up enter 2 4 5", "candidate", rows=5),
    "hints for four boards": Case("ctrl+g 2 up enter 4", "Board 1", FOUR_BOARDS, rows=8),
    "review": Case("ctrl+r", "Review"),
    "review of eight letters": Case("ctrl+r", "Review", EIGHT_LETTERS),
    "review of two boards": Case("ctrl+r", "Review", variant_for(boards=2)),
    "review of four boards": Case("ctrl+r", "Review", FOUR_BOARDS),
    "drill": Case("ctrl+r end space", "Drill"),
    "explain": Case("ctrl+f right enter", "Why", paste=CLUES),
    "solver with no clue": Case("ctrl+f", "How to use it"),
    "solver awaiting colours": Case("ctrl+f c r a n e", "Now colour", FOUR_BOARDS),
    "solver's words": Case("ctrl+f right right", "Words left", paste="fuzzy=BBBBB"),
    "solver of four boards": Case(
        "ctrl+f", "Play", FOUR_BOARDS, paste="fuzzy=BBBBB/BBBBG/GBBBB/BGBBB " * 8
    ),
    "today with the Times": Case("ctrl+x end", "The Times", history="times"),
    "log": Case("tab t i m e s enter l", "Log a game", history="times"),
    "no packs": Case("tab l a n g enter end enter", "your own words"),
    "packs": Case("tab l a n g enter end enter", "Today", history="packs"),
    "a pack among the languages": Case("tab l a n g enter end up", "pack", history="packs"),
    "carry over": Case("ctrl+t c", "Wins in 1"),
    "history of the Times": Case("ctrl+t left 3", "History", history="times"),
    "openers": Case("ctrl+t 2", "Opener", history="ten years"),
    "history": Case("ctrl+t 3", "History", history="few games"),
    "history of four boards": Case("ctrl+t 3", "History", FOUR_BOARDS),
}


@pytest.fixture(scope="module")
def ten_years(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ten-years")
    with time_machine.travel(datetime(2036, 3, 4, 9, tzinfo=ZoneInfo("UTC")), tick=False):
        fill(folder, sample_games(TODAY))
    return folder


@pytest.fixture
def add_history(request, home, clock, wordle, tmp_path):
    def add(name):
        clock(f"{TODAY} 09:00")
        if name == "ten years":
            shutil.copytree(request.getfixturevalue("ten_years"), home)
        elif name == "few games":
            fill(home, games_of(human, 3))
        elif name == "times":
            wordle("import", "-", stdin=share_texts(times_games(Series.NYT.number_on(TODAY), 99)))
        elif name == "packs":
            (words := tmp_path / "words.txt").write_text("їжак сонце яблуко", encoding="utf-8")
            wordle("pack", "add", "A pack with the longest name that fits", words)
        elif name == "league":
            wordle("league", "add", "-", stdin=_long_chat())

    return add


def _long_chat():
    names = [f"Wolfeschlegelsteinhausen the {n}th" for n in range(4, 19)]
    grid = "⬛🟨⬛⬛⬛\n" * 6
    return "".join(
        f"{day}/02/2036, 08:00 - {name}: Wordle TUI {3683 + day} X/6\n\n{grid}"
        for day in range(20, 30)
        for name in names
    )


def _game(case):
    def pick(history):
        record = puzzles.daily(history, case.variant)
        wrong = SIX_ROWS if case.variant == CLASSIC else misses(case.variant, case.variant.rows)
        return played(history, record, *wrong[: case.rows]).record

    return pick


async def _finish_work(player):
    while any(not worker.is_finished for worker in player.app.workers):
        await player.pilot.pause(0.05)
    await player.press()


def _cases():
    cases = MENU_CASES | {name: (None, case) for name, case in OTHER_CASES.items()}
    return [pytest.param(*case, id=name) for name, case in cases.items()]


@pytest.mark.parametrize(
    "sizes", [SIZES, pytest.param(MORE_SIZES, marks=pytest.mark.slow)], ids=["usual", "many"]
)
@pytest.mark.parametrize(("item", "case"), _cases())
async def test_no_panel_is_empty_or_cut_off(launch, add_history, item, case, sizes):
    add_history(case.history)
    keys, problems = case.keys.split(), []
    async with launch(_game(case), new=case.history == "first run") as player:
        game_screen = player.app.screen
        if item:
            await player.app.run_action(item.action)
        await player.press(*keys[:1])
        assert not item or player.app.screen is not game_screen
        if case.paste:
            await player.paste(case.paste)
        for key in keys[1:]:
            await _finish_work(player)
            await player.press(key)
        await _finish_work(player)
        assert case.shows in player.text
        for width, height in sizes:
            if player.app.size != (width, height):
                await player.resize(width, height)
            if "Needs more room" not in player.text:
                problems += [f"{width}x{height}: {each}" for each in panel_problems(player.app)]
        await player.resize(*TOO_SMALL)
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize(
    ("widget", "text", "problem"),
    [
        (FittedText, "", "is empty"),
        (FittedText, "Some words\n[bold]Best play", "has nothing under 'Best play'"),
        (Label, "1\n2\n3\n4", "shows 3 of 4 lines"),
    ],
)
async def test_each_kind_of_problem_is_noticed(widget, text, problem):
    async with App().run_test(size=(20, 4)) as pilot:
        await pilot.app.mount(Card(body := widget(), title="Title"))
        body.styles.height = 3 if widget is FittedText else "auto"
        body.show(Text.from_markup(text))
        await pilot.pause()
        assert [each for each in panel_problems(pilot.app) if problem in each]
