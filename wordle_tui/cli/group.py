"""The click group behind `wordle`, which imports each command when it is first needed."""

from collections.abc import Callable, Mapping
from importlib import import_module

import click

from wordle_tui import __version__
from wordle_tui.cli.launch import Launcher
from wordle_tui.cli.options import playing_options, variant_options
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play.languages import VariantChoice
from wordle_tui.play.settings import KEYS
from wordle_tui.text.phrases import MenuSection

_DAILY_HELP_ROW = ("(none)", "Play or resume today's puzzle.")
# The help is longer than a small window, so its last lines say where to begin.
_EPILOG = (
    "To begin, run wordle, wordle practice or wordle stats. For a command's options, run wordle "
    "help COMMAND.\n\nExample: wordle --hard"
)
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
            epilog=_EPILOG,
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
        if arguments[:1] == ["help"]:
            arguments = [*arguments[1:], "--help"]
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

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if (name := error.option_name.removeprefix("--")) in (*self._modules, *KEYS):
                ctx.fail(f"No such option {quoted(error.option_name)}.{self._suggestion(name)}")
            raise

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self._modules and not ctx.resilient_parsing:
            ctx.fail(f"No such command {quoted(args[0])}.{self._suggestion(args[0])}")
        return super().resolve_command(ctx, args)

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

    def _suggestion(self, name: str) -> str:
        """Return a question that names the command or setting nearest to `name`, if any is near."""
        from difflib import get_close_matches

        commands = {key: f"settings {key}" for key in KEYS} | {each: each for each in self._modules}
        nearest = get_close_matches(name.lower(), commands, n=1, cutoff=0.7)
        return f" Did you mean wordle {commands[nearest[0]]}?" if nearest else ""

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
