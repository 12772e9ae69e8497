"""Drives the app as a player would, through Textual's pilot."""

from time import monotonic

import pytest
from textual import events
from textual.keys import key_to_character

from tests.support.svg import cells_of

_EDGES = str.maketrans("│▄▁▐▌", "     ")


class Player:
    """Uses the app only through keys, clicks and what is on the screen."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return ["".join(cell.char for cell in row) for row in cells_of(self.app)]

    @property
    def text(self):
        """The screen with every run of spaces and tile edges as one space."""
        return " ".join("\n".join(self.lines).translate(_EDGES).split())

    def find(self, text):
        y = max(y for y, line in enumerate(self.lines) if text in line)
        return self.lines[y].index(text), y

    def fill(self, text, offset=0):
        """The colour behind the lowest place that shows `text`."""
        x, y = self.find(text)
        return cells_of(self.app)[y][x + offset].fill

    async def press(self, *keys):
        """Faster than any hand, and with no pause between the keys."""
        for key in keys:
            self.app.post_message(events.Key(key, key_to_character(key)))
        # The pilot's own pause waits for the processor to idle, which a search would put off.
        await self.pilot.pause(0)
        while self.app._input:
            await self.pilot.pause(0)
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def guess(self, *words):
        await self.press(*(key for word in words for key in (*word, "enter")))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.press()

    async def click(self, text):
        x, y = self.find(text)
        await self.pilot.click(offset=(x + len(text) // 2, y))
        await self.press()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.press()

    async def sees(self, text):
        until = monotonic() + 60
        while monotonic() < until:
            if text in self.text:
                await self.press()  # What came with it may still be waiting to be laid out.
                return True
            await self.pilot.pause(0.05)
        pytest.fail(f"never saw {text!r} in:\n" + "\n".join(self.lines))
