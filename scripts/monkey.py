"""A seeded random run of keys, clicks, pastes and resizes across all the screens."""

import asyncio
import os
import random
from collections import Counter
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from unittest import mock

from textual import events
from textual.pilot import Pilot

from scripts.sample_history import fill, sample_games
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.play.play import Play
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile
from wordle_tui.ui.app import WordleApp
from wordle_tui.ui.screens.game.screen import GameScreen

_KEYS = [
    *(f"ctrl+{letter}" for letter in "adefgklnoprrstuxx"),
    *("enter", "escape", "up", "down", "left", "right") * 3,
    *("tab", "space", "backspace", "delete", "pageup", "pagedown", "home", "end", "f1"),
    *(
        "slash",
        "asterisk",
        "underscore",
        "equals_sign",
        "question_mark",
        "left_square_bracket",
        "right_square_bracket",
    ),
    *"1234512345éX",
]
_PASTES = [
    "[bold]x[/]",
    "\x1b[2J'\"",
    "crane=BBYBG",
    "a" * 5000,
    "",
    "Wordle 1,718 3/6",
    code_for("abide"),
]
_SIZES = [(80, 24), (80, 24), (40, 16), (120, 40), (60, 20), (200, 60), (39, 15), (3, 2)]


def monkey(home: Path, steps: int, seed: int = 1) -> Counter[str]:
    """Returns the steps taken on each screen. Anything that the app raises, this raises."""
    fill(home, sample_games(clock.today(), practice=20, missed=0.5))
    history = History(StatsFile(DataFolder(home)), forgiving=True)
    app = WordleApp(history, partial(GameScreen, Play(history, puzzles.daily(history))))

    async def run() -> Counter[str]:
        chance, visits = random.Random(seed), Counter[str]()
        async with app.run_test() as pilot:
            for _ in range(steps):
                visits[type(app.screen).__name__] += 1
                await _step(pilot, chance)
        return visits

    # Quit is on the menu, but the run must go on. Nor may it touch the real clipboard.
    with (
        mock.patch.object(WordleApp, "action_quit", mock.AsyncMock()),
        mock.patch.dict(os.environ, SSH_CONNECTION="monkey", DISPLAY=""),
    ):
        return asyncio.run(run())


async def _step(pilot: Pilot[None], chance: random.Random) -> None:
    app, roll = pilot.app, chance.random()
    if roll < 0.04:
        await pilot.resize_terminal(*chance.choice(_SIZES))
    elif roll < 0.2:
        await pilot.click(
            offset=(chance.randrange(app.size.width), chance.randrange(app.size.height))
        )
    elif roll < 0.22:
        app.post_message(events.Paste(chance.choice(_PASTES)))
    else:
        keys = [chance.choice(_KEYS if roll > 0.44 else ascii_lowercase)]
        if roll < 0.32:
            lexicon = getattr(app.screen, "variant", CLASSIC).lexicon
            keys = ["ctrl+u", *chance.choice(lexicon.answers), "enter"]
        elif roll < 0.36:
            keys = ["tab", *["down"] * chance.randrange(16), "enter"]
        for key in keys:
            app.post_message(events.Key(key, key if len(key) == 1 else None))
    await pilot.pause(0)
