"""Prints the app's drawings, in colour on a terminal and with symbols anywhere else."""

from contextlib import suppress

from rich.console import Console
from rich.text import Text

from wordle_tui.cli.streams import say
from wordle_tui.engine.settings import Settings
from wordle_tui.errors import WordleError
from wordle_tui.play.history import History
from wordle_tui.storage.files import data_folder
from wordle_tui.storage.stats_file import StatsFile
from wordle_tui.ui.drawing.look import Look, depth_of


class Printer:
    def __init__(self, settings: Settings | None = None) -> None:
        self._console = console = Console(highlight=False)
        self.width = max(40, min(console.width, 80))
        depth = depth_of(console.color_system, console.no_color)
        self.look = Look(settings or _settings_if_at_hand(), depth)

    def print(self, *parts: Text | str) -> None:
        """A blank line goes between the parts."""
        with self._console.capture() as captured:
            self._console.print(*parts, sep="\n\n", markup=False, emoji=False, width=self.width)
        say("\n".join(line.rstrip() for line in captured.get().splitlines()))


def _settings_if_at_hand() -> Settings:
    """A chart takes the player's colours, but does not need their stats file."""
    with suppress(WordleError):
        return History(StatsFile(data_folder(), passive=True)).settings
    return Settings()
