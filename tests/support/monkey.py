"""A stress test that sends seeded random keys, clicks, pastes and resizes to all the screens."""

import asyncio
import os
from collections import Counter
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from unittest import mock

from textual import events
from textual.keys import key_to_character
from textual.pilot import Pilot
from textual.screen import Screen

from tests.support.full_history import history_in
from tests.support.random_input import (
    NO_CLIPBOARD,
    Click,
    Input,
    Keys,
    Paste,
    Resize,
    inputs,
    prepare,
    variant_for_seed,
)
from wordle_tui.app import WordleApp
from wordle_tui.features.game.screens.game import GameScreen
from wordle_tui.play import puzzles
from wordle_tui.play.session import GameSession
from wordle_tui.ui.background import no_key_waiting
from wordle_tui.ui.form import Form


def monkey(home: Path, steps: int, seed: int) -> Counter[str]:
    """Send random input to the app, and count the steps on each screen. Its errors propagate."""
    prepare(home, missed=0.5)
    history = history_in(home, keep_unsaved=True)
    daily = puzzles.daily(history, variant_for_seed(seed))
    app = WordleApp(history, partial(GameScreen, GameSession(history, daily)))

    async def run() -> Counter[str]:
        visits = Counter[str]()
        async with app.run_test() as pilot:
            for number, step in enumerate(islice(inputs(seed), steps)):
                visits[_screen_name(app.screen)] += 1
                await _send_step(step, pilot)
                assert app.return_code is None, f"seed {seed} ended at step {number}: {step}"
        return visits

    with (
        # Quit is on the menu, but the run must go on.
        mock.patch.object(WordleApp, "action_quit", mock.AsyncMock()),
        # The pilot would wait for the coach's searches at every pause.
        mock.patch("textual.pilot.wait_for_idle", mock.AsyncMock()),
        mock.patch.dict(os.environ, NO_CLIPBOARD),
    ):
        return asyncio.run(run())


def _screen_name(screen: Screen[Any]) -> str:
    name = type(screen).__name__.removesuffix("Screen")
    if isinstance(screen, GameScreen):
        return f"{name}: {screen.variant.name}"
    return f"{name}: {screen.draw().split(' · ')[0]}" if isinstance(screen, Form) else name


async def _send_step(step: Input, pilot: Pilot[None]) -> None:
    app = pilot.app
    match step:
        case Resize(width, height):
            await pilot.resize_terminal(width, height)
        case Click(across, down):
            x, y = int(across * app.size.width), int(down * app.size.height)
            for event in (events.MouseDown, events.MouseUp):
                app.post_message(event(None, x, y, 0, 0, 1, shift=False, meta=False, ctrl=False))
        case Paste(text):
            app.post_message(events.Paste(text))
        case Keys(names):
            for name in names:
                app.post_message(events.Key(name, key_to_character(name)))
    await pilot.pause(0)
    while not no_key_waiting.is_set() and app.is_running:
        await pilot.pause(0)
