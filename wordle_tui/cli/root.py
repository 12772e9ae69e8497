"""`wordle` itself, and the table of its commands."""

from importlib import import_module

import click

from wordle_tui import __version__
from wordle_tui.cli.options import playing_options, variant_options
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.variant import CLASSIC, Variant

# Each command's module, in the order of the help page.
_MODULES = {
    "practice": "playing",
    "archive": "playing",
    "challenge": "playing",
    "play": "playing",
    "share": "share",
    "stats": "stats",
    "status": "status",
    "league": "league",
    "log": "log",
    "carry-over": "carry_over",
    "settings": "settings",
    "export": "exchange",
    "import": "exchange",
    "solve": "solve",
    "words": "words",
    "openers": "openers",
    "explain": "explain",
    "simulate": "simulate",
    "review": "review",
    "coach": "coach",
    "drill": "drill",
}
# The commands that can be given these flags before their name.
_START_A_GAME = ("practice", "archive", "play")
_TAKE_A_VARIANT = ("practice", "archive", "share", "stats", "status")


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        found = vars(import_module(f"wordle_tui.cli.commands.{_MODULES[cmd_name]}")).values()
        return next(c for c in found if isinstance(c, click.Command) and c.name == cmd_name)


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Example: wordle --hard",
)
@variant_options
@playing_options
@click.version_option(__version__, message="wordle-tui %(version)s")
@click.pass_context
def wordle(
    context: click.Context, variant: Variant | None, difficulty: Difficulty | None, plain: bool
) -> None:
    """Wordle in your terminal. With no command, play or resume today's puzzle."""
    command = context.invoked_subcommand
    if command is None:
        from wordle_tui.cli.commands.playing import start
        from wordle_tui.play import puzzles

        start(lambda history: puzzles.daily(history, variant or CLASSIC), difficulty, plain)
        return
    given = {flag: value for flag, value in context.params.items() if value}
    for flag in given:
        if command not in (_TAKE_A_VARIANT if flag in ("length", "boards") else _START_A_GAME):
            raise click.UsageError(f"Put --{flag} after the command, if that command takes it.")
    context.default_map = {command: given}
