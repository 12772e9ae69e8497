"""What every full screen has: a title, a footer and a way back."""

from collections.abc import Iterable, Sequence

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
from wordle_tui.ui.commands import BACK, HELP, MENU, PLACES, Command, bindings
from wordle_tui.ui.keys import Typed
from wordle_tui.ui.widgets.bars import KeyBar, TitleBar
from wordle_tui.ui.widgets.sheet import Label

MIN_SIZE = Size(40, 16)
WIDE = 76
_TALL, _GRAND_WIDTH, _GRAND_HEIGHT = 30, 150, 48
_FAR = 1_000_000

MOVES = {
    "up": "move(-1)", "down": "move(1)", "pageup": "move(-10)", "pagedown": "move(10)",
    "home": f"move(-{_FAR})", "end": f"move({_FAR})",
}  # fmt: skip

Glossary = Sequence[tuple[str, str]]


class Page(Screen[None], inherit_bindings=False):
    """A page keeps its own state, and `draw` hands all of it down to the widgets."""

    AUTO_FOCUS = ""
    BINDINGS = bindings([BACK, MENU], **MOVES)
    # It is only a background, which Textual would otherwise style line by line for each key.
    BLANK = True

    look: var[Look] = var(PLAIN_LOOK, init=False)

    def __init__(self, look: Look, variant: Variant = CLASSIC) -> None:
        super().__init__()
        self.set_reactive(Page.look, look)
        self._variant, self._been_shown = variant, False
        self.title_bar, self._key_bar, self._too_small = TitleBar(), KeyBar(), Label(id="too-small")

    @property
    def variant(self) -> Variant:
        """The game that the page is about. Practice, the archive and the like keep to it."""
        return self._variant

    @property
    def mode(self) -> Mode:
        """The same for the statistics."""
        return Mode.DAILY

    @property
    def least_room(self) -> Size:
        return MIN_SIZE

    @property
    def narrow(self) -> bool:
        """Whether cards must stand one above another."""
        return self.app.size.width < WIDE

    @property
    def tall(self) -> bool:
        """Whether there are lines to spare for air."""
        return self.app.size.height >= _TALL

    @property
    def grand(self) -> bool:
        """Whether there is room for things at twice the size."""
        return self.app.size.width >= _GRAND_WIDTH and self.app.size.height >= _GRAND_HEIGHT

    @property
    def is_first(self) -> bool:
        """Whether there is no screen to go back to."""
        return self.app.screen_stack[:1] == [self]

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def draw(self) -> str:
        """Show the page's state, and return its title. Reads no file and starts no work."""
        raise NotImplementedError

    def aside(self) -> Text:
        """What stands at the right of the title."""
        return Text()

    def footer(self) -> list[Command]:
        """The page's own keys, the most important first."""
        return []

    def fixed_footer(self) -> list[Command]:
        return [MENU, BACK]

    def own_commands(self) -> list[Command]:
        return []

    def commands(self) -> dict[str, Sequence[Command]]:
        """What the menu offers here, under each of its headings."""
        return {"On this screen": self.own_commands(), **PLACES}

    def glossary(self) -> Glossary:
        """What the help says of this page's keys and figures."""
        return ()

    def take_typing(self, typed: Typed) -> bool:
        """Handle a character or a paste, and return whether it was used."""
        return False

    async def take_share(self, text: str) -> bool:
        """Handle a pasted share text, and return whether this page has a use for it."""
        return False

    def catch_up(self) -> None:
        """The date has changed, or the stats file may have."""
        self.redraw()

    def tick(self) -> None:
        """Called every second."""

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, *self.body(), self._key_bar, self._too_small)
        self.redraw()

    def redraw(self) -> None:
        width, height = self.app.size
        self.set_class(self.narrow, "-narrow")
        self.set_class(self.tall, "-tall")
        self.set_class(self.grand, "-grand")
        room, keys = width - (2 if self.narrow else 4), self.footer()
        self.title_bar.set_title(self.draw(), self.aside(), self.look, room)
        fixed = self.fixed_footer()
        if self.glossary() and HELP not in keys:
            # Only a narrow footer may drop the help.
            keys, fixed = ([*keys, HELP], fixed) if self.narrow else (keys, [HELP, *fixed])
        self._key_bar.set_keys(keys, fixed, self.look, room)
        least = self.least_room
        self._too_small.display = width < least.width or height < least.height
        self._too_small.show(
            f"Needs more room:\n{least.width}x{least.height}, not {width}x{height}"
        )

    def watch_look(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self, event: ScreenResume) -> None:
        if self._been_shown:
            self.catch_up()
        else:
            # The first time, its history and styles are fresh, and doing both again would be slow.
            self._been_shown, event.refresh_styles = True, False

    def action_back(self) -> None:
        if self.is_first:
            self.app.exit()
        else:
            self.dismiss()
