"""The scenes of the screenshots and snapshots, and the code that draws one as SVG."""

import asyncio
import os
import tempfile
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest import mock
from zoneinfo import ZoneInfo

import time_machine

from tests.support.players import games_of, human
from tests.support.sample_chat import android, season
from tests.support.sample_history import fill, sample_games
from tests.support.svg import svg_of
from tests.support.times_files import score_sheet, times_games
from wordle_tui import daily_answer, daily_answers
from wordle_tui.app import WordleApp
from wordle_tui.engine.language import LANGUAGES
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, Variant, main_variant, variant_for
from wordle_tui.features.game.screens.game import GameScreen
from wordle_tui.features.league.chats import parse_chats
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.features.times.readers import parse_times_file
from wordle_tui.features.times.times_import import import_times_files
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

ROOT = Path(__file__).parents[2]
# A day long past, so that no picture spoils a puzzle that is still to come.
NOW = datetime(2026, 11, 20, 8, 30, tzinfo=ZoneInfo("UTC"))
BEGUN = ("raise", "clout")
WON = (*BEGUN, daily_answer(NOW.date()))


class Scene(NamedTuple):
    guesses: tuple[str, ...] = BEGUN
    keys: str = ""
    size: tuple[int, int] = (80, 24)
    settings: tuple[tuple[str, str], ...] = ()
    new_player: bool = False
    variant: Variant = CLASSIC
    chat: bool = False
    times: bool = False
    judged: int = 0
    """The number of simulated games to use in place of a year, which would be slow to judge."""


FOUR_BOARDS, FOUR_ANSWERS = variant_for(boards=4), daily_answers(NOW.date(), boards=4)
SPANISH, PORTUGUESE = (main_variant(LANGUAGES[code]) for code in ("es", "pt"))
SMALL, LARGE = (40, 16), (120, 40)
CLUES = "ctrl+f c r a n e 3 5 5"
FILMED = "tests/ui/snapshots/result-100x30"
SCENES = {
    FILMED: Scene(WON, size=(100, 30)),
    "docs/screenshots/result": Scene(WON),
    "docs/screenshots/game": Scene(keys="s p"),
    "docs/screenshots/game-120x40": Scene(keys="s p", size=LARGE),
    "docs/screenshots/game-40x16": Scene(keys="s p", size=SMALL),
    "docs/screenshots/statistics": Scene(WON, "ctrl+t", (112, 32)),
    "docs/screenshots/archive": Scene(keys="ctrl+a"),
    "docs/screenshots/solver": Scene(keys=CLUES),
    "tests/ui/snapshots/solver-boards": Scene(
        keys=f"{CLUES} right 1 1", size=(112, 32), variant=variant_for(boards=2)
    ),
    "docs/screenshots/review": Scene(WON, "ctrl+r", (112, 32)),
    "docs/screenshots/coach": Scene(keys="ctrl+k", size=(112, 32), judged=14),
    "docs/screenshots/boards": Scene((*BEGUN, FOUR_ANSWERS[1]), "s p", variant=FOUR_BOARDS),
    "tests/ui/snapshots/boards-result": Scene((*BEGUN, *FOUR_ANSWERS), variant=FOUR_BOARDS),
    "tests/ui/snapshots/two-boards-100x30": Scene(size=(100, 30), variant=variant_for(boards=2)),
    "tests/ui/snapshots/first-result": Scene(WON, new_player=True),
    "tests/ui/snapshots/times": Scene((), "tab t i m e s enter", times=True),
    "tests/ui/snapshots/boards-review": Scene(
        (*BEGUN, "windy", *FOUR_ANSWERS), "ctrl+r", LARGE, variant=FOUR_BOARDS
    ),
    "tests/ui/snapshots/spanish": Scene(("árbol", "cañón"), "s e ñ", variant=SPANISH),
    "tests/ui/snapshots/portuguese-120x40": Scene(
        ("ações", "limão"), "", LARGE, variant=PORTUGUESE
    ),
    "tests/ui/snapshots/languages": Scene(keys="tab l a n enter down"),
    "docs/screenshots/today": Scene(WON, "ctrl+x"),
    "docs/screenshots/league": Scene((), "tab l e a enter", LARGE, chat=True),
    "tests/ui/snapshots/boards-symbols": Scene(variant=FOUR_BOARDS, settings=(("symbols", "on"),)),
    "docs/screenshots/high-contrast": Scene(
        settings=(("theme", "light"), ("high-contrast", "on"), ("symbols", "on"))
    ),
    "tests/ui/snapshots/first-run": Scene((), new_player=True),
    "tests/ui/snapshots/symbols-100x30": Scene(size=(100, 30), settings=(("symbols", "on"),)),
    "tests/ui/snapshots/history": Scene(keys="ctrl+t right right 3 down", judged=4),
    "tests/ui/snapshots/challenge": Scene(keys="ctrl+e x c x"),
    "tests/ui/snapshots/packs": Scene(keys="tab l a n g enter end enter"),
    "tests/ui/snapshots/help": Scene(keys="f1"),
    "tests/ui/snapshots/refusal": Scene(keys="x x x x x enter"),
    "tests/ui/snapshots/hints": Scene(keys="ctrl+g 1 up enter 2"),
    "tests/ui/snapshots/menu": Scene(keys="tab"),
    "tests/ui/snapshots/settings": Scene(keys="ctrl+o"),
    "tests/ui/snapshots/loss-40x16": Scene(
        ("raise", "clout", "windy", "gamut", "pouch", "brink"), size=SMALL
    ),
    "tests/ui/snapshots/statistics-40x16": Scene(keys="ctrl+t", size=SMALL),
    "tests/ui/snapshots/statistics-empty": Scene((), "ctrl+t", new_player=True),
    "tests/ui/snapshots/archive-40x16": Scene(keys="ctrl+a", size=SMALL),
    "tests/ui/snapshots/explain-40x16": Scene(keys=f"{CLUES} right enter", size=SMALL),
}


def draw(scene: Scene) -> str:
    with (
        tempfile.TemporaryDirectory() as folder,
        time_machine.travel(NOW, tick=False),
        mock.patch.dict(os.environ, COLORTERM="truecolor", TERM="xterm-256color", LC_ALL="C"),
        # On a busy machine the clock would cut a search short, and change its result.
        mock.patch("wordle_tui.solver.optimal.budget.monotonic", float),
    ):
        os.environ.pop("NO_COLOR", None)
        if scene.judged:
            fill(Path(folder), games_of(human, scene.judged))
        elif not scene.new_player:
            fill(Path(folder), sample_games(NOW.date(), missed=0.04))
        history = History(StatsFile(DataFolder(Path(folder))))
        for key, value in (("animations", "off"), *scene.settings):
            history.preferences.change(key, value)
        session = GameSession(history, puzzles.daily(history, scene.variant))
        if scene.chat:
            LeagueStore(history).add(parse_chats(android(season(NOW.date(), 40)).decode())[0])
        if scene.times:
            sheet = score_sheet(times_games(Series.NYT.number_on(NOW.date()) - 1, 200))
            import_times_files(history, {"scores.csv": parse_times_file(sheet, NOW.date())})
        for guess in scene.guesses:
            session.guess(guess)
        return asyncio.run(_capture_svg(session, scene))


async def _capture_svg(session: GameSession, scene: Scene) -> str:
    app = WordleApp(session.history, partial(GameScreen, session, at_launch=True))
    async with app.run_test(size=scene.size) as pilot:
        await pilot.press(*scene.keys.split())
        while any(not worker.is_finished for worker in app.workers):
            await pilot.pause(0.02)
        await pilot.pause()
        return svg_of(app)
