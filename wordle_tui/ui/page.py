"""The base class of every full screen."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Self

from rich.text import Text
from textual.app import ComposeResult
from textual.events import ScreenResume
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget

from wordle_tui.drawing.look import PLAIN_LOOK, Look
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play.history import History
from wordle_tui.ui.keys import TypingTarget
from wordle_tui.ui.menu_items import BACK, HELP, OPEN_MENU, MenuItem, bindings
from wordle_tui.ui.widgets.bars import KeyBar, TitleBar
from wordle_tui.ui.widgets.text import Label

MIN_SIZE = Size(40, 16)
MIN_WIDE_COLUMNS = 76
_TALL_HEIGHT, _LARGE_WIDTH, _LARGE_HEIGHT = 30, 150, 48
_STEPS_TO_END = 1_000_000

MOVE_BINDINGS = {
    "up": "move(-1)", "down": "move(1)", "pageup": "move(-10)", "pagedown": "move(10)",
    "home": f"move(-{_STEPS_TO_END})", "end": f"move({_STEPS_TO_END})",
}  # fmt: skip

Glossary = Sequence[tuple[str, str]]


class Page(TypingTarget, Screen[None], inherit_bindings=False):
    """A screen with a title bar, a footer and a key to go back.

    A page holds its own state, and `draw` passes all of it down to the widgets.
    """

    AUTO_FOCUS = ""
    BINDINGS = bindings([BACK, OPEN_MENU], **MOVE_BINDINGS)
    # The screen is only a background, which Textual would otherwise restyle for each key.
    BLANK = True

    # Whether the help shows the rules of the game, as well as the page's glossary.
    HELP_HAS_RULES = False
    # Whether a dragged file's path is typed like any text, instead of going to `handle_file`.
    HAS_TEXT_FIELDS = False

    look: var[Look] = var(PLAIN_LOOK, init=False)

    def __init__(self, look: Look, variant: Variant = CLASSIC) -> None:
        super().__init__()
        self.set_reactive(Page.look, look)
        self._variant, self._shown_before = variant, False
        self.title_bar, self._key_bar, self._too_small = TitleBar(), KeyBar(), Label(id="too-small")

    @classmethod
    def from_menu(cls, history: History, current: "Page") -> Self:
        """Make the page as the menu opens it over the `current` one, with that page's look."""
        raise NotImplementedError

    def is_reusable_from(self, current: "Page") -> bool:
        """Return whether the menu may go back to this open page, instead of making another."""
        return True

    @property
    def variant(self) -> Variant:
        """The page's variant, which practice, the archive and so on use when opened from here."""
        return self._variant

    @property
    def mode(self) -> Mode:
        """The page's mode, which the statistics show when opened from here."""
        return Mode.DAILY

    @property
    def min_window_size(self) -> Size:
        """The smallest window in which the page can be shown."""
        return MIN_SIZE

    @property
    def is_narrow(self) -> bool:
        """Whether the window is too narrow for cards side by side."""
        return self.app.size.width < MIN_WIDE_COLUMNS

    @property
    def is_tall(self) -> bool:
        """Whether the window is tall enough for extra blank lines."""
        return self.app.size.height >= _TALL_HEIGHT

    @property
    def is_large(self) -> bool:
        """Whether the window is large enough to draw at twice the size."""
        return self.app.size.width >= _LARGE_WIDTH and self.app.size.height >= _LARGE_HEIGHT

    @property
    def is_first(self) -> bool:
        """Whether there is no screen to go back to."""
        return self.app.screen_stack[:1] == [self]

    def body(self) -> Iterable[Widget]:
        """Yield the widgets between the title bar and the footer."""
        raise NotImplementedError

    def draw(self) -> str:
        """Show the page's state, and return its title. It must read no file and start no work."""
        raise NotImplementedError

    def title_right(self) -> Text:
        """Return the text for the right of the title bar."""
        return Text()

    def footer_items(self) -> list[MenuItem]:
        """Return the page's own footer keys, the most important first."""
        return []

    def fixed_footer_items(self) -> list[MenuItem]:
        """Return the keys that the footer always shows."""
        return [OPEN_MENU, BACK]

    def own_menu_items(self) -> list[MenuItem]:
        """Return the items for the menu's "On this screen" section."""
        return []

    def glossary(self) -> Glossary:
        """Return the help's entries for this page's keys and figures."""
        return ()

    async def handle_share_text(self, text: str) -> bool:
        """Handle a pasted share text, and return whether it was used."""
        return False

    async def handle_file(self, path: Path) -> bool:
        """Handle a dragged file, which may not exist, and return whether it was used."""
        return False

    def reload(self) -> None:
        """Refresh the page after the date has changed, or the stats file may have."""
        self.redraw()

    def tick(self) -> None:
        """Update anything that depends on the time. The app calls this every second."""

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, *self.body(), self._key_bar, self._too_small)
        self.redraw()

    def redraw(self) -> None:
        """Draw the whole page: its body, its bars, and the notice if the window is too small."""
        width, height = self.app.size
        self.set_class(self.is_narrow, "-narrow")
        self.set_class(self.is_tall, "-tall")
        self.set_class(self.is_large, "-large")
        bar_width, keys = width - (2 if self.is_narrow else 4), self.footer_items()
        self.title_bar.set_title(self.draw(), self.title_right(), self.look, bar_width)
        fixed = self.fixed_footer_items()
        if self.glossary() and HELP not in keys:
            # Only a narrow footer may drop the help.
            keys, fixed = ([*keys, HELP], fixed) if self.is_narrow else (keys, [HELP, *fixed])
        self._key_bar.set_keys(keys, fixed, self.look, bar_width)
        minimum = self.min_window_size
        self._too_small.display = width < minimum.width or height < minimum.height
        self._too_small.show(
            f"Needs more room:\n{minimum.width}x{minimum.height}, not {width}x{height}"
        )

    def watch_look(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self, event: ScreenResume) -> None:
        if self._shown_before:
            # What was chosen in a dialog runs first, on the page as the player last saw it.
            self.app.call_later(self._reload_if_in_view)
        else:
            # A new page's data and styles are fresh, and reloading them would be slow.
            self._shown_before, event.refresh_styles = True, False

    def _reload_if_in_view(self) -> None:
        if self.app.screen_stack[-1:] == [self]:
            self.reload()

    def action_back(self) -> None:
        if self.is_first:
            self.app.exit()
        else:
            self.dismiss()


PageFactory = Callable[[Look], Page]
