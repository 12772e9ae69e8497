"""`wordle` itself, and the table of its commands."""

from importlib import import_module

import click

from wordle_tui import __version__
from wordle_tui.cli.options import playing_options, variant_options
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.text.aims import MenuSection

# Each command's module, as the help page groups them.
_GROUPS = {
    MenuSection.PLAY: {"practice": "playing", "archive": "playing"},
    MenuSection.TRACK: {"stats": "stats", "status": "status"},
    MenuSection.IMPROVE: {"review": "review", "coach": "coach", "drill": "drill"},
    MenuSection.FRIENDS: {
        "share": "share",
        "challenge": "playing",
        "play": "playing",
        "league": "league",
        "log": "log",
    },
    MenuSection.SOLVE: {
        name: name for name in ("solve", "words", "openers", "explain", "simulate")
    },
    MenuSection.SET_UP: {
        "settings": "settings",
        "carry-over": "carry_over",
        "export": "exchange",
        "import": "exchange",
    },
}
_MODULES = {name: module for group in _GROUPS.values() for name, module in group.items()}
_TODAY = ("(none)", "Play or resume today's puzzle.")


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in _MODULES else None

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """The commands come first, under a heading for each aim."""
        column = max(map(len, _MODULES))
        for aim, names in _GROUPS.items():
            rows = [_TODAY] if aim is MenuSection.PLAY else []
            rows += [(name, _command(name).get_short_help_str(formatter.width)) for name in names]
            with formatter.section(aim):
                formatter.write_dl([(name.ljust(column), summary) for name, summary in rows])
        click.Command.format_options(self, ctx, formatter)


def _command(name: str) -> click.Command:
    found = vars(import_module(f"wordle_tui.cli.commands.{_MODULES[name]}")).values()
    return next(each for each in found if isinstance(each, click.Command) and each.name == name)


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
    """Wordle in your terminal. Run wordle, type a word and press Enter."""
    command = context.invoked_subcommand
    if command is None:
        from wordle_tui.cli.commands.playing import start
        from wordle_tui.play import puzzles

        start(lambda history: puzzles.daily(history, variant or CLASSIC), difficulty, plain)
        return
    given = {flag: value for flag, value in context.params.items() if value}
    taken = {parameter.name for parameter in _command(command).params}
    if refused := [flag for flag in given if flag not in taken]:
        raise click.UsageError(f"The command {command} doesn't take --{refused[0]}. Drop it.")
    context.default_map = {command: given}
