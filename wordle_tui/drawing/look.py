"""The appearance of marks and tiles, given the settings and the terminal's colour depth."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from rich.style import Style
from rich.text import Text

from wordle_tui.drawing import letters
from wordle_tui.drawing.palette import Depth, Paint, Palette, palette_for
from wordle_tui.engine.feedback import Mark, Row
from wordle_tui.engine.variant import Variant
from wordle_tui.lexicon import Alphabet, capitals
from wordle_tui.play.settings import Settings

Tile = tuple[str, Mark | None]

_SYMBOLS = {Mark.GREEN: ("[", "]"), Mark.YELLOW: ("(", ")"), Mark.GRAY: ("-", "-")}


@dataclass(frozen=True)
class Look:
    """The settings and colour depth that decide how everything is drawn."""

    settings: Settings
    depth: Depth

    @cached_property
    def palette(self) -> Palette:
        return palette_for(self.settings, self.depth)

    @property
    def symbols(self) -> bool:
        """Whether marks are shown by symbols, as set or because there is no colour."""
        return self.settings.symbols or self.depth is Depth.NONE

    def for_alphabet(self, alphabet: Alphabet) -> "Look":
        """Return the look for tiles of an alphabet: with no large letters, unless all have one."""
        if all(letter in letters.NARROW for letter in capitals(alphabet.letters)):
            return self
        return replace(self, settings=replace(self.settings, large_letters=False))

    def paint(self, mark: Mark | None) -> Paint:
        """Return the colours for a mark. None is a letter not yet tried."""
        palette = self.palette
        return palette.key if mark is None else (palette.gray, palette.yellow, palette.green)[mark]

    @property
    def bold(self) -> bool:
        """Whether letters are bold. Many 16-colour terminals show bold black as gray."""
        return self.depth is not Depth.BASIC

    def style(self, paint: Paint) -> Style:
        return Style(color=paint.ink, bgcolor=paint.fill, bold=self.bold)

    def face(self, letter: str, mark: Mark | None) -> str:
        """Return the three characters in the middle of a tile or a key."""
        left, right = _SYMBOLS[mark] if self.symbols and mark is not None else (" ", " ")
        return f"{left}{capitals(letter) or ' '}{right}"

    def spaced(self, tiles: Iterable[Tile]) -> Text:
        """Draw a row of tiles one line high, with gaps between them."""
        return Text(" ").join(
            Text.assemble((self.face(letter, mark), self.style(self.paint(mark))))
            for letter, mark in tiles
        )

    def joined(self, tiles: Iterable[Tile]) -> Text:
        """Draw a scored row with no gaps. Gray gets no symbol, since every tile has a mark."""
        row = Text()
        for letter, mark in tiles:
            row.append(self.face(letter, mark or None), self.style(self.paint(mark)))
        return row


PLAIN_LOOK = Look(Settings(), Depth.NONE)


def with_accents(row: Row, variant: Variant) -> Row:
    """Return a played row as its tiles show it, with accents if the language has those."""
    return Row(variant.lexicon.with_accents(row.guess), row.pattern)


def depth_of(color_system: str | None, no_color: bool) -> Depth:
    """Return the colour depth for what a Rich console has detected."""
    if no_color or color_system is None:
        return Depth.NONE
    return {"truecolor": Depth.TRUE, "256": Depth.INDEXED}.get(color_system, Depth.BASIC)
