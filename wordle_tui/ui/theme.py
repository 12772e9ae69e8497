"""Hands a look's colours to Textual's stylesheets."""

from textual.theme import Theme

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Depth


def theme_for(look: Look) -> Theme:
    palette, settings, flat = look.palette, look.settings, look.depth is Depth.BASIC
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
            # A card begins with half a line of its colour. Sixteen colours have none to spare.
            "card-edge": f"solid {palette.bar}" if flat else f"inner {palette.surface}",
            # With fewer colours, a dimmed green would be rounded to a yellow.
            "veil": f"{palette.background} {65 if look.depth is Depth.TRUE else 0}%",
            **{
                f"scrollbar{part}{state}": colour
                for part, colour in scrollbar.items()
                for state in ("", "-hover", "-active")
            },
        },
    )
