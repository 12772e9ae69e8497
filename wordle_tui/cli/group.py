"""The click group behind `wordle`, which imports each command when it is first needed."""

from collections.abc import Callable, Mapping
from importlib import import_module

import click

from wordle_tui import __version__
from wordle_tui.cli.launch import Launcher
from wordle_tui.cli.options import playing_options, variant_options
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.errors import BadInputError
from wordle_tui.play.languages import VariantChoice
from wordle_tui.text.phrases import MenuSection

_DAILY_HELP_ROW = ("(none)", "Play or resume today's puzzle.")
_PARAMETERS_THAT_TAKE_SPACES = {"name", "until", "value", "new"}


class RootGroup(click.Group):
    """`wordle` itself. With no command, it calls `play_daily` with its own options.

    `sections` has the commands of each section of the help, and maps each one's name to its module
    under `wordle_tui.features`.
    """

    def __init__(
        self,
        sections: Mapping[MenuSection, Mapping[str, str]],
        play_daily: Callable[[VariantChoice, Difficulty | None, bool], None],
    ) -> None:
        @click.command()
        @variant_options()
        @playing_options
        @click.version_option(__version__, message="wordle-tui %(version)s")
        def wordle(choice: VariantChoice, difficulty: Difficulty | None, plain: bool) -> None:
            context = click.get_current_context()
            if context.invoked_subcommand is None:
                play_daily(choice, difficulty, plain)
            else:
                self._pass_options_on(context, context.invoked_subcommand)

        super().__init__(
            wordle.name,
            callback=wordle.callback,
            params=wordle.params,
            help="Wordle in your terminal. Run wordle, type a word and press Enter.",
            epilog="Example: wordle --hard",
            invoke_without_command=True,
            subcommand_metavar="[COMMAND]...",
            context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        )
        self._sections = sections
        self._modules = {
            name: module for section in sections.values() for name, module in section.items()
        }

    def run(self, arguments: list[str], launcher: Launcher) -> int:
        """Run a command line, and raise click's errors as ours."""
        try:
            # On Windows, click would expand a pattern such as ?IGHT into file names.
            status = self.main(
                arguments, obj=launcher, standalone_mode=False, windows_expand_args=False
            )
        except click.UsageError as error:
            command = error.ctx.command_path if error.ctx else "wordle"
            raise BadInputError(f"{_as_sentence(error)} See {command} --help.") from None
        except click.Abort:
            raise KeyboardInterrupt from None
        return int(status or 0)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self._load(cmd_name) if cmd_name in self._modules else None

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands under their sections, and then the options."""
        column = max(map(len, self._modules))
        for section, names in self._sections.items():
            rows = [_DAILY_HELP_ROW] if section is MenuSection.PLAY else []
            rows += [(name, self._load(name).get_short_help_str(formatter.width)) for name in names]
            with formatter.section(section):
                formatter.write_dl([(name.ljust(column), summary) for name, summary in rows])
        click.Command.format_options(self, ctx, formatter)

    def _load(self, name: str) -> click.Command:
        module = import_module(f"wordle_tui.features.{self._modules[name]}")
        commands = (each for each in vars(module).values() if isinstance(each, click.Command))
        return next(command for command in commands if command.name == name)

    def _pass_options_on(self, context: click.Context, command: str) -> None:
        """Let an option stand before its command, as in `wordle --hard practice`."""
        given = {flag: value for flag, value in context.params.items() if value}
        accepted = {parameter.name for parameter in self._load(command).params}
        if refused := [flag for flag in given if flag not in accepted]:
            raise click.UsageError(f"The command {command} doesn't take --{refused[0]}. Drop it.")
        context.default_map = {command: given}


def _as_sentence(error: click.UsageError) -> str:
    """Return click's message as one sentence, with advice if a value may have lost its quotes."""
    cause = " ".join(error.format_message().split())
    options = {parameter.name for parameter in error.ctx.command.params} if error.ctx else set()
    if "extra argument" in cause and options & _PARAMETERS_THAT_TAKE_SPACES:
        return f"{cause}. Put quotes around a value that has spaces."
    return cause if cause.endswith((".", "?", "?)")) else f"{cause}."
