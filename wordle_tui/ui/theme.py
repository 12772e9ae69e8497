"""The Textual theme, which passes a `Look`'s colours to the stylesheets."""

from functools import lru_cache

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import BLACK, WHITE, Depth

_FIRST_BRIGHT_COLOUR = 8
_HEADING_BLUE = "#0000aa"


def theme_for(look: Look) -> Theme:
    palette, settings, basic = look.palette, look.settings, look.depth is Depth.BASIC
    scrollbar = {"": palette.bar, "-background": palette.surface}
    return Theme(
        name=f"wordle-{settings.theme}{'-contrast' if settings.high_contrast else ''}",
        dark=settings.theme == "dark",
        primary=palette.green.fill,
        foreground=palette.text,
        background=palette.background,
        surface=palette.surface,
        panel=palette.raised,
        variables={
            "text-muted": palette.muted,
            # A card's top edge is half a line of its background, which 16 colours can't show.
            "card-edge": f"solid {palette.bar}" if basic else f"inner {palette.surface}",
            # The veil dims the screen behind a dialog. It needs true colour: with fewer
            # colours, a dimmed green would be rounded to a yellow.
            "veil": f"{palette.background} {65 if look.depth is Depth.TRUE else 0}%",
            **{
                f"scrollbar{part}{state}": colour
                for part, colour in scrollbar.items()
                for state in ("", "-hover", "-active")
            },
        },
    )


class NoBoldDarkInk(LineFilter):
    """A filter for 16 colours, where terminals brighten a bold dark colour: black turns gray.

    Such text loses its bold. On white, black becomes blue instead, so a heading still stands out.
    """

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _without_bold(style)) for text, style, _ in segments]


@lru_cache(maxsize=1024)
def _without_bold(style: Style) -> Style:
    ink, fill = style.color, style.bgcolor
    if not (style.bold and ink and fill):
        return style
    if (ink.downgrade(ColorSystem.STANDARD).number or 0) >= _FIRST_BRIGHT_COLOUR:
        return style
    colours = (ink.get_truecolor().hex, fill.get_truecolor().hex)
    is_heading = colours == (BLACK, WHITE) and not style.reverse
    return style + Style(bold=False, color=_HEADING_BLUE if is_heading else None)
