"""The colours of each theme, for each depth of colour that a terminal may have."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from wordle_tui.play.settings import Settings


class Depth(Enum):
    FULL = "256 colours or more"
    BASIC = "16 colours"
    NONE = "NO_COLOR"


class Paint(NamedTuple):
    """A tile's colour, and that of the letter on it."""

    fill: str
    ink: str


@dataclass(frozen=True)
class Palette:
    background: str
    surface: str
    text: str
    muted: str
    outline: str
    key: Paint
    gray: Paint
    yellow: Paint
    green: Paint
    alarm: Paint


BLACK, WHITE = "#000000", "#ffffff"

_DARK = Palette(
    background="#121213",
    surface="#242426",
    text="#f8f8f8",
    muted="#a0a2a4",
    outline="#48484a",
    key=Paint("#6e7072", WHITE),
    gray=Paint("#3a3a3c", "#e4e4e4"),
    yellow=Paint("#dbc44c", BLACK),
    green=Paint("#5fa85a", BLACK),
    alarm=Paint("#b3362f", WHITE),
)
_LIGHT = Palette(
    background=WHITE,
    surface="#eeeeef",
    text="#1a1a1b",
    muted="#5c6064",
    outline="#c2c4c6",
    key=Paint("#d5d6d8", BLACK),
    gray=Paint("#696c6e", WHITE),
    yellow=Paint("#dfc64f", BLACK),
    green=Paint("#6aaa64", BLACK),
    alarm=Paint("#b3362f", WHITE),
)
_ORANGE, _BLUE = Paint("#f5793a", BLACK), Paint("#85c0f9", BLACK)

# Rich maps each of these values to exactly one of the 16 colours. Rounding the themes above
# would turn green, yellow and gray into the same gray.
_BASIC_DARK = Palette(
    background=BLACK,
    surface=BLACK,
    text=WHITE,
    muted="#aaaaaa",
    outline="#555555",
    key=Paint("#aaaaaa", BLACK),
    gray=Paint("#555555", WHITE),
    yellow=Paint("#ffff55", BLACK),
    green=Paint("#00aa00", BLACK),
    alarm=Paint("#aa0000", WHITE),
)
_BASIC_LIGHT = replace(
    _BASIC_DARK, background=WHITE, surface=WHITE, text=BLACK, muted="#555555", outline="#aaaaaa"
)
_BASIC_ORANGE, _BASIC_BLUE = Paint("#ff5555", BLACK), Paint("#55ffff", BLACK)


def palette_for(settings: Settings, depth: Depth) -> Palette:
    light = settings.theme == "light"
    if depth is Depth.BASIC:
        palette, orange, blue = _BASIC_LIGHT if light else _BASIC_DARK, _BASIC_ORANGE, _BASIC_BLUE
    else:
        palette, orange, blue = _LIGHT if light else _DARK, _ORANGE, _BLUE
    if depth is Depth.NONE:
        # Only brightness is left: the better the news, the more a tile stands out.
        return replace(
            palette,
            green=Paint(palette.text, palette.background),
            yellow=Paint("#6c6c6c", WHITE) if light else Paint("#b2b2b2", BLACK),
            gray=Paint("#eeeeee", "#585858") if light else Paint("#303030", "#b2b2b2"),
            key=Paint("#bcbcbc", BLACK) if light else Paint("#626262", WHITE),
        )
    return replace(palette, green=orange, yellow=blue) if settings.high_contrast else palette
