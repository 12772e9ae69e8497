"""The `wordle` program: the table of its commands, and how it starts."""

import gc
import os
import signal
import sys
from functools import partial
from typing import TYPE_CHECKING, NoReturn

from wordle_tui.cli.exit_status import exit_status_of
from wordle_tui.cli.streams import prepare_streams, print_out
from wordle_tui.cli.terminal import fix_colour_environment
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.play.terminal import in_gnu_screen
from wordle_tui.text.phrases import MenuSection

if TYPE_CHECKING:
    from wordle_tui.play.history import History
    from wordle_tui.play.languages import VariantChoice
    from wordle_tui.ui.page import PageFactory

# Every command, as the help groups them, with the module under `features` that defines it.
# A module is imported only when one of its commands runs.
COMMANDS = {
    MenuSection.PLAY: {
        "practice": "game.commands",
        "archive": "game.commands",
        "pack": "packs.commands",
    },
    MenuSection.TRACK: {
        "stats": "stats.commands.stats",
        "status": "stats.commands.status",
        "log": "times.commands.log",
    },
    MenuSection.IMPROVE: {
        "review": "coach.commands.review",
        "coach": "coach.commands.coach",
        "drill": "coach.commands.drill",
    },
    MenuSection.FRIENDS: {
        "share": "game.commands",
        "challenge": "game.commands",
        "play": "game.commands",
        "league": "league.commands",
    },
    MenuSection.SOLVE: {
        "solve": "solve.commands.solve",
        "words": "solve.commands.words",
        "openers": "solve.commands.openers",
        "explain": "solve.commands.explain",
        "simulate": "solve.commands.simulate",
    },
    MenuSection.SET_UP: {
        "settings": "settings.commands",
        "carry-over": "times.commands.carry_over",
        "export": "settings.commands",
        "import": "times.commands.import_",
        "undo": "settings.commands",
    },
}


def main() -> NoReturn:
    """Prepare the process, run the command line, and exit with its status."""
    # Starting up makes many objects and little garbage, so collecting often only wastes time.
    gc.set_threshold(200_000)
    # The game never uses the network. asyncio loads `ssl`, which is slow, unless it is absent.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
    prepare_streams()
    fix_colour_environment()
    # The solver does no linear algebra, and NumPy starts sooner without a pool of threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Leave by an exception, so that unsaved games get a last try and the cursor comes back.
    for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):
        # A signal that is already ignored, as under `nohup`, stays so.
        if signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    # A shell asks click for completions through a variable such as _WORDLE_COMPLETE.
    completing = any(name.endswith("_COMPLETE") for name in os.environ)
    if not (arguments or completing):
        # With nothing to parse, the first frame need not wait for click to load.
        return exit_status_of(_play_daily)
    from wordle_tui.cli.group import RootGroup

    group = RootGroup(COMMANDS, _play_daily)
    return exit_status_of(partial(group.run, arguments, _launch))


def _play_daily(
    choice: "VariantChoice | None" = None, difficulty: Difficulty | None = None, plain: bool = False
) -> None:
    from wordle_tui.features.game.start import start_daily

    start_daily(choice, difficulty, plain, _launch)


def _launch(history: "History", first_page: "PageFactory") -> None:
    """Run the app, and then leave the share texts of its finished games in the scrollback."""
    from wordle_tui.app import WordleApp
    from wordle_tui.ui.run import run_app

    app = WordleApp(history, first_page)
    run_app(app, on_hang_up=history.store.retry_writes)
    if in_gnu_screen():  # By default it has no alternate screen, so the last frame is still there.
        print_out("\x1b[J", end="")
    if texts := app.share_texts():
        print_out("\n\n".join(texts))
