"""The keyboard. A click runs the screen's action `type(letter)`, `submit` or `erase`."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.reactive import var

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import Canvas, TileSize
from wordle_tui.engine.feedback import Mark
from wordle_tui.play.settings import KEYBOARDS
from wordle_tui.ui.widgets.canvas_view import CanvasView


class Keys(NamedTuple):
    marks: Mapping[str, Mark]
    look: Look
    size: TileSize
    width: int


class Keyboard(CanvasView):
    keys: var[Keys | None] = var(None, init=False)

    def on_mount(self) -> None:
        self.watch_keys(self.keys)

    def watch_keys(self, keys: Keys | None) -> None:
        if keys:
            self._draw(*keys)

    def _draw(self, marks: Mapping[str, Mark], look: Look, size: TileSize, width: int) -> None:
        rows = KEYBOARDS[look.settings.keyboard]
        canvas = Canvas(width, size.down(len(rows)), look)
        wide = size._replace(width=size.width + size.step_x // 2)
        for number, letters in enumerate(rows):
            keys = [
                (size, look.face(letter, marks.get(letter)), marks.get(letter), f"type('{letter}')")
                for letter in letters
            ]
            if letters == min(rows, key=len):
                keys = [(wide, "Enter", None, "submit"), *keys, (wide, "Del", None, "erase")]
            x = (width - sum(key[0].step_x for key in keys) + size.gap_x) // 2
            for key_size, face, mark, action in keys:
                canvas.filled(x, number * size.step_y, key_size, face, look.paint(mark))
                # A click just to the right of a key is meant for it.
                target = key_size._replace(width=key_size.step_x)
                canvas.clickable(x, number * size.step_y, target, action)
                x += key_size.step_x
        self.paint(canvas)
