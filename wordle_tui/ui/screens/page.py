"""What every full screen has: a title, a footer and a way back."""

from collections.abc import Iterable

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from wordle_tui.drawing.look import PLAIN_LOOK, Look
from wordle_tui.ui.commands import BACK, MENU, PLACES, QUIT, Command, bindings
from wordle_tui.ui.widgets.key_bar import KeyBar
from wordle_tui.ui.widgets.sheet import Label

MIN_WIDTH, MIN_HEIGHT = 40, 16
_WIDE, _TALL = 76, 30
_FAR = 1_000_000

MOVES = {
    "up": "move(-1)", "down": "move(1)", "pageup": "move(-10)", "pagedown": "move(10)",
    "home": f"move(-{_FAR})", "end": f"move({_FAR})",
}  # fmt: skip


class Page(Screen[None], inherit_bindings=False):
    """A page keeps its own state, and `draw` hands all of it down to the widgets."""

    AUTO_FOCUS = ""
    BINDINGS = bindings([BACK, MENU], **MOVES)

    look: var[Look] = var(PLAIN_LOOK, init=False)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.set_reactive(Page.look, look)
        self.title_bar = Label(id="title")
        self._key_bar = KeyBar()
        self._too_small = Static(id="too-small")

    @property
    def narrow(self) -> bool:
        return self.app.size.width < _WIDE

    @property
    def is_first(self) -> bool:
        """Whether there is no screen to go back to."""
        return self.app.screen_stack[:1] == [self]

    @property
    def text_width(self) -> int:
        """The room inside a sheet that fills the page's column."""
        return max(MIN_WIDTH, min(self.app.size.width, 80)) - (1 if self.narrow else 3)

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def draw(self) -> Text | str:
        """Show the page's state, and return its title. Reads no file and starts no work."""
        raise NotImplementedError

    def footer(self) -> list[Command]:
        """The page's own keys, the most important first."""
        return []

    def own_commands(self) -> list[Command]:
        return []

    def commands(self) -> list[Command]:
        """What the menu and the palette offer here."""
        return [*self.own_commands(), *PLACES, QUIT]

    def fixed_footer(self) -> list[Command]:
        return [MENU, BACK]

    def take_typing(self, event: events.Event) -> bool:
        """Handle a key or a paste, and return whether it was used."""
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
        self.set_class(height >= _TALL, "-tall")
        title = self.draw()
        self.title_bar.update(
            Text(title, "bold") if isinstance(title, str) else title, layout=False
        )
        self._key_bar.show(self.footer(), self.fixed_footer(), width)
        self._too_small.display = width < MIN_WIDTH or height < MIN_HEIGHT
        plea = f"Needs more room:\n{MIN_WIDTH}x{MIN_HEIGHT}, not {width}x{height}"
        self._too_small.update(Text(plea), layout=False)

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.catch_up()

    def watch_look(self) -> None:
        self.redraw()

    def action_back(self) -> None:
        if self.is_first:
            self.app.exit()
        else:
            self.dismiss()


def typed_letters(event: events.Event) -> str:
    """The letters A to Z in a key or a paste, in lower case."""
    text = ""
    if isinstance(event, events.Paste):
        text = event.text
    elif isinstance(event, events.Key) and "+" not in event.key.removeprefix("shift+"):
        # With a lock key on, some terminals send only the key's name.
        name = event.key.removeprefix("shift+")
        text = event.character or (name if len(name) == 1 else "")
    return "".join(char for char in text if char.isascii() and char.isalpha()).lower()
