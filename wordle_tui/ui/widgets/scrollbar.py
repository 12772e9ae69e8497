"""A scrollbar with arrows, which say that there is more to see."""

from typing import Any

from rich.color import Color
from rich.segment import Segment, Segments
from rich.style import Style
from textual.scrollbar import ScrollBarRender

MORE_ABOVE, MORE_BELOW = "▲", "▼"


class ArrowScrollBar(ScrollBarRender):
    """A vertical scrollbar with an arrow at each end beyond which there are more lines.

    A thumb alone is easily missed, and in a panel of a line or two it looks like an edge.
    """

    @classmethod
    def render_bar(  # type: ignore[override]
        cls, *, size: int, virtual_size: float, window_size: float, position: float,
        back_color: Color, **others: Any,
    ) -> Segments:  # fmt: skip
        bar = super().render_bar(
            size, virtual_size, window_size, position, back_color=back_color, **others
        )

        def arrow(char: str, action: str) -> Segment:
            ink = Color.parse("#000000" if sum(back_color.get_truecolor()) > 384 else "#ffffff")
            return Segment(char, Style(color=ink, bgcolor=back_color, meta={"@mouse.down": action}))

        if window_size and position > 0:
            bar.segments[0] = arrow(MORE_ABOVE, "scroll_up")
        if window_size and position + window_size < virtual_size:
            bar.segments[-1] = arrow(MORE_BELOW, "scroll_down")
        return bar
