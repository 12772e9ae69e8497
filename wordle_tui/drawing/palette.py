"""The colours of each theme, for each depth of colour that a terminal may have."""

from enum import Enum
from typing import NamedTuple

from wordle_tui.play.settings import Settings


class Depth(Enum):
    """The number of colours that a terminal can show."""

    TRUE = "true colour"
    INDEXED = "256 colours"
    BASIC = "16 colours"
    NONE = "NO_COLOR"


class Paint(NamedTuple):
    """A pair of colours: `fill` for a tile's background, and `ink` for the letter on it."""

    fill: str
    ink: str


class Hues(NamedTuple):
    """The colours that high contrast changes.

    `good` and `fair` are text colours that rate a result, as `Palette.bad` does. `heat` runs from
    a quick win to a slow one.
    """

    green: Paint
    yellow: Paint
    good: str
    fair: str
    heat: tuple[str, str, str]


class Palette(NamedTuple):
    """Every colour of one theme at one colour depth."""

    # The window, a card, and the chosen line of a card.
    background: str
    surface: str
    raised: str
    # Text colours that can be read on all three.
    text: str
    muted: str
    bad: str
    accent: str
    # Tiles: with no letter, typed, in a row that would be refused, and absent.
    empty: str
    typed: Paint
    refused: Paint
    gray: Paint
    # Keys: not yet tried, and known to be absent.
    key: Paint
    absent_key: Paint
    # A solved board's early rows, and a letter that has no key under it and is absent.
    faded: Paint
    # A label that can be clicked.
    button: Paint
    # A loss, or a warning that the game is not being saved.
    alarm: Paint
    # The neutral gray of chart bars, scrollbars and faint marks.
    bar: str
    hues: Hues

    @property
    def green(self) -> Paint:
        return self.hues.green

    @property
    def yellow(self) -> Paint:
        return self.hues.yellow


BLACK, WHITE = "#000000", "#ffffff"

_DARK = Palette(
    background="#121213",
    surface="#1d1d1f",
    raised="#2f3034",
    text="#f8f8f8",
    muted="#a6a7aa",
    bad="#ff8787",
    accent="#87afff",
    empty="#262628",
    typed=Paint("#4b5a80", WHITE),
    refused=Paint("#8c2f2f", WHITE),
    gray=Paint("#3a3a3c", WHITE),
    key=Paint("#6c6e70", WHITE),
    absent_key=Paint("#1d1d1f", "#8a8a8d"),
    faded=Paint("#1d1d1f", "#8a8a8d"),
    button=Paint("#4a4b4f", WHITE),
    alarm=Paint("#b3362f", WHITE),
    bar="#58595c",
    hues=Hues(
        Paint("#3c8440", WHITE), Paint("#d4b94e", "#121213"), "#6fc46a", "#d4b94e",
        ("#7ed678", "#43944a", "#2a5530"),
    ),
)  # fmt: skip
_LIGHT = Palette(
    background=WHITE,
    surface="#f2f2f3",
    raised="#dfe0e2",
    text="#1a1a1b",
    muted="#57595c",
    bad="#af0000",
    accent="#005faf",
    empty="#e8e9ea",
    typed=Paint("#d7d7ff", BLACK),
    refused=Paint("#ffd7d7", "#af0000"),
    gray=Paint("#6c6f71", WHITE),
    key=Paint("#c8cacc", BLACK),
    absent_key=Paint("#6c6f71", WHITE),
    faded=Paint("#f4f4f5", "#66686a"),
    button=Paint("#cfd0d2", BLACK),
    alarm=Paint("#b3362f", WHITE),
    bar="#a8aaac",
    hues=Hues(
        Paint("#3c8440", WHITE), Paint("#e6c84f", BLACK), "#256b2a", "#735c00",
        ("#216e39", "#4fae5c", "#abdcab"),
    ),
)  # fmt: skip
_ORANGE, _BLUE = Paint("#ff8700", BLACK), Paint("#87d7ff", BLACK)
_DARK_CONTRAST = Hues(_ORANGE, _BLUE, "#ffaf5f", "#87d7ff", ("#ffaf5f", "#d75f00", "#875f00"))
_LIGHT_CONTRAST = Hues(_ORANGE, _BLUE, "#782c00", "#005faf", ("#af5f00", "#ff8700", "#ffd7af"))

# Among 256 colours, the nearest to a soft green is an olive. These are exact.
_PURE_GREEN, _PURE_YELLOW = Paint("#008700", WHITE), Paint("#d7af00", BLACK)
_DARK_INDEXED = Hues(
    _PURE_GREEN, _PURE_YELLOW, "#5fd75f", "#d7af00", ("#5fd75f", "#00af00", "#005f00")
)
_LIGHT_INDEXED = Hues(
    _PURE_GREEN, _PURE_YELLOW, "#005f00", "#5f5f00", ("#005f00", "#00af00", "#afd7af")
)

# Rich maps each of these values to exactly one of the 16 colours. Rounding the themes above
# would turn green, yellow and gray into the same gray.
_SILVER, _SLATE = "#aaaaaa", "#555555"
_BASIC_DARK = Palette(
    background=BLACK,
    surface=BLACK,
    raised=BLACK,
    text=WHITE,
    muted=_SILVER,
    bad="#ff5555",
    accent="#55ffff",
    empty=BLACK,
    typed=Paint("#0000aa", WHITE),
    refused=Paint("#aa0000", WHITE),
    gray=Paint(_SLATE, WHITE),
    key=Paint(_SILVER, BLACK),
    absent_key=Paint(BLACK, _SILVER),
    faded=Paint(BLACK, _SILVER),
    button=Paint(_SILVER, BLACK),
    alarm=Paint("#aa0000", WHITE),
    bar=_SLATE,
    hues=Hues(
        Paint("#00aa00", BLACK), Paint("#ffff55", BLACK), "#55ff55", "#ffff55",
        ("#55ff55", "#00aa00", _SILVER),
    ),
)  # fmt: skip
_BASIC_LIGHT = _BASIC_DARK._replace(
    background=WHITE,
    surface=WHITE,
    raised=WHITE,
    text=BLACK,
    muted=_SLATE,
    bad="#aa0000",
    accent="#0000aa",
    empty=WHITE,
    typed=Paint(_SILVER, BLACK),
    absent_key=Paint(_SLATE, WHITE),
    faded=Paint(WHITE, _SLATE),
    bar=_SILVER,
    hues=_BASIC_DARK.hues._replace(good=BLACK, fair=BLACK),
)
_BASIC_ORANGE, _BASIC_BLUE = Paint("#ff5555", BLACK), Paint("#55ffff", BLACK)


def palette_for(settings: Settings, depth: Depth) -> Palette:
    light = settings.theme == "light"
    if depth is Depth.BASIC:
        return _basic(_BASIC_LIGHT if light else _BASIC_DARK, settings.high_contrast)
    palette = _LIGHT if light else _DARK
    if depth is Depth.NONE:
        return _colourless(palette, light)
    if settings.high_contrast:  # The usual typed tile would pass for the blue.
        return palette._replace(
            hues=_LIGHT_CONTRAST if light else _DARK_CONTRAST, typed=palette.key
        )
    if depth is Depth.INDEXED:
        return palette._replace(hues=_LIGHT_INDEXED if light else _DARK_INDEXED)
    return palette


def _basic(palette: Palette, high_contrast: bool) -> Palette:
    """Return a 16-colour palette, with its high-contrast hues if they are wanted."""
    heat = (_BASIC_BLUE.fill, "#00aaaa", _SILVER)
    contrast = Hues(_BASIC_ORANGE, _BASIC_BLUE, palette.text, palette.text, heat)
    return palette._replace(hues=contrast) if high_contrast else palette


def _colourless(palette: Palette, light: bool) -> Palette:
    """Return the palette in grays. The better the mark, the more a tile stands out."""
    text, green = palette.text, Paint(palette.text, palette.background)
    yellow = Paint("#6c6c6c", WHITE) if light else Paint("#b2b2b2", BLACK)
    return palette._replace(
        bad=text,
        accent=text,
        typed=palette.key,
        refused=palette.button,
        gray=Paint("#dadada", "#4e4e4e") if light else Paint("#3a3a3a", "#bcbcbc"),
        absent_key=palette.faded,
        alarm=green,
        hues=Hues(green, yellow, text, text, (text, palette.muted, palette.bar)),
    )
