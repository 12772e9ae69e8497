"""The Textual theme, which passes a `Look`'s colours to the stylesheets."""

from textual.theme import Theme

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Depth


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
            # With fewer colours, a dimmed green would be rounded to a yellow.
            "veil": f"{palette.background} {65 if look.depth is Depth.TRUE else 0}%",
            **{
                f"scrollbar{part}{state}": colour
                for part, colour in scrollbar.items()
                for state in ("", "-hover", "-active")
            },
        },
    )
