"""The `wordle share` command."""

import sys
from base64 import b64encode

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.named_games import finished_game
from wordle_tui.cli.options import variant_options
from wordle_tui.cli.streams import print_err, print_out
from wordle_tui.cli.terminal import supports_escapes
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import WordleError
from wordle_tui.play.clipboard import copy_report, copy_to_system
from wordle_tui.text.share import share_text


@click.command(epilog="Example: wordle share --last --copy")
@click.argument("when", nargs=-1, metavar="[DATE|N]")
@click.option("--last", is_flag=True, help="The game that you finished last, in any mode.")
@click.option("--copy", is_flag=True, help="Copy it to the clipboard too.")
@variant_options
def share(when: tuple[str, ...], last: bool, copy: bool, variant: Variant | None) -> None:
    """Print the emoji grid of a finished game, today's by default."""
    with history_for_command() as history:
        text = share_text(finished_game(history, when, last, variant), history.settings.squares)
    print_out(text)
    if copy:
        _copy(text)


def _copy(text: str) -> None:
    """Copy `text` by OSC 52 and through the system clipboard, and report how it went."""
    terminal = next(
        (stream for stream in (sys.stderr, sys.stdout) if supports_escapes(stream)), None
    )
    if terminal:
        print(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a", end="", file=terminal, flush=True)
    copied = copy_to_system(text)
    if not copied and not terminal:
        raise WordleError("No clipboard took the text. On Linux, install xclip or wl-clipboard.")
    print_err(copy_report(copied))
