"""Hands a look's colours to Textual's stylesheets."""

from textual.theme import Theme

from wordle_tui.drawing.look import Look


def theme_for(look: Look) -> Theme:
    palette, settings = look.palette, look.settings
    return Theme(
        name=f"wordle-{settings.theme}{'-contrast' if settings.high_contrast else ''}",
        dark=settings.theme == "dark",
        primary=palette.green.fill,
        foreground=palette.text,
        background=palette.background,
        surface=palette.surface,
        panel=palette.surface,
        variables={
            "border-blurred": palette.outline,
            "text-muted": palette.muted,
            "scrollbar": palette.key.fill,
            "scrollbar-hover": palette.key.fill,
            "scrollbar-active": palette.key.fill,
            "scrollbar-background": palette.background,
            "scrollbar-background-hover": palette.background,
            "scrollbar-background-active": palette.background,
            "block-cursor-background": palette.green.fill,
            "block-cursor-foreground": palette.green.ink,
            "block-cursor-blurred-background": palette.green.fill,
            "block-cursor-blurred-foreground": palette.green.ink,
        },
    )
