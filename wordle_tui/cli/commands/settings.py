"""The `wordle settings` command."""

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.streams import print_out
from wordle_tui.play.settings import CHOICES, KEYS, parse_key


def _complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    """Return the shell completions for a setting's key or value."""
    words = KEYS if parameter.name == "key" else CHOICES.get(context.params["key"], {})
    return [word for word in words if word.startswith(typed)]


@click.command(epilog="Example: wordle settings high-contrast on")
@click.argument("key", required=False, shell_complete=_complete)
@click.argument("value", required=False, shell_complete=_complete)
def settings(key: str | None, value: str | None) -> None:
    """List the settings, read one, or set one."""
    with history_for_command() as history:
        if key is None:
            for name in KEYS:
                choices = ", ".join(CHOICES.get(name, ["any text"]))
                print_out(f"{name:15}{history.settings.text(name):9} ({choices})")
        elif value is None:
            print_out(history.settings.text(key))
        else:
            history.change_setting(key, value)
            print_out(f"{parse_key(key)} is now {history.settings.text(key)}.")
