"""`wordle league` and its subcommands."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.options import FILE, json_option
from wordle_tui.cli.streams import print_json, print_out
from wordle_tui.engine.series import Series
from wordle_tui.features.league import sentences
from wordle_tui.features.league.chats import read_chats
from wordle_tui.features.league.roster import find_player
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.features.league.tables import League, LeagueTable, Span, period_of
from wordle_tui.text.dates import parse_puzzle
from wordle_tui.text.names import bidi_safe

if TYPE_CHECKING:
    from wordle_tui.cli.printer import Printer

_series_option = click.option(
    "--series",
    type=click.Choice(Series, case_sensitive=False),
    help="The Times's puzzles or ours. By default, whichever has the latest result.",
)


@click.group(
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]...",
    epilog="Example: wordle league --week --share",
)
@click.option("--week", is_flag=True, help="This week, from Monday.")
@click.option("--month", is_flag=True, help="This month, which is the default.")
@click.option("--all", is_flag=True, help="All time.")
@click.option(
    "--back",
    type=click.IntRange(0, 1000),
    default=0,
    metavar="N",
    help="The week or month N before this one.",
)
@_series_option
@click.option("--share", is_flag=True, help="Print the table as text for a chat.")
@json_option
@click.pass_context
def league(
    context: click.Context,
    /,
    back: int,
    series: Series | None,
    share: bool,
    as_json: bool,
    **spans: bool,
) -> None:
    """Rank you and your friends, by the results in your group chat."""
    span, *others = [span for span in Span if spans[span]] or [Span.MONTH]
    if context.invoked_subcommand:
        if any(context.params.values()):
            raise click.UsageError("Put an option after the command, if that command takes it.")
        return
    if others or (back and span is Span.ALL):
        raise click.UsageError(
            f"Give only one of --{span} and --{others[0] if others else 'back'}."
        )
    if share and as_json:
        raise click.UsageError("Give only one of --share and --json.")
    my_league = _load_league()
    table = my_league.table(
        series or my_league.latest_series, period_of(span, my_league.today, back)
    )
    if as_json:
        print_json({"series": table.series, "players": [row._asdict() for row in table.standings]})
    elif share:
        print_out(sentences.chat_text(table))
    else:
        _print_table(my_league, table)


@league.command(epilog="Example: wordle league add chat.zip")
@click.argument("file", type=FILE)
@click.option("--name", metavar="NAME", help="Whose results they are, for text with no senders.")
def add(file: Path, name: str | None) -> None:
    """Read the results in a chat's export, or in pasted text.

    WhatsApp's text or zip, Telegram's JSON, DiscordChatExporter's JSON and Slack's zip are read.
    With - for FILE, read standard input.
    """
    chats = read_chats([sys.stdin.buffer if str(file) == "-" else file])
    with history_for_command() as history:
        for chat in chats:
            imported = LeagueStore(history).add(chat, name)
            print_out("\n".join(sentences.chat_import_report(imported)))


@league.command(epilog="Example: wordle league results --json")
@json_option
def results(as_json: bool) -> None:
    """List every result, by series and puzzle."""
    all_results = _load_league().results
    if as_json:
        keys = ("name", "series", "puzzle", "result", "hard")
        print_json([dict(zip(keys, (name, *share), strict=False)) for name, share in all_results])
    else:
        rows = (f"{s.series:6}{s.puzzle:>6}  {s.day}  {s.score:6}{name}" for name, s in all_results)
        print_out("\n".join(rows) or sentences.NO_RESULTS)


@league.command(epilog="Example: wordle league day yesterday")
@click.argument("when", nargs=-1, metavar="[DATE|N]")
@_series_option
def day(when: tuple[str, ...], series: Series | None) -> None:
    """Show one puzzle's grids side by side, today's by default."""
    from wordle_tui.features.league.drawing import side_by_side

    my_league, printer = _load_league(), _printer()
    series = series or my_league.latest_series
    puzzle = parse_puzzle(" ".join(when) or "today", my_league.today, series)
    day_results = my_league.day_results(series, puzzle)
    grids = (
        side_by_side(day_results, printer.look, printer.width)
        if day_results
        else sentences.NO_RESULTS
    )
    notes = [sentences.GRIDS_HIDDEN] if any(result.hidden for result in day_results) else []
    printer.print(sentences.puzzle_title(series, puzzle), grids, *notes)


@league.command(epilog="Example: wordle league player You")
@click.argument("name")
@_series_option
def player(name: str, series: Series | None) -> None:
    """Show a player's guesses, trend and record against you."""
    from wordle_tui.features.league.drawing import player_record

    my_league, printer = _load_league(), _printer()
    series = series or my_league.latest_series
    profile = my_league.profile(find_player(name, {*my_league.names, my_league.you}), series)
    title = f"{sentences.SERIES_NAMES[series]}: {bidi_safe(profile.name)}"
    printer.print(title, player_record(profile, printer.look, min(printer.width, 60)))


@league.command(epilog='Example: wordle league rename "+1 202 555 0100" Neighbour')
@click.argument("old")
@click.argument("new")
def rename(old: str, new: str) -> None:
    """Rename a player, or join two. Later imports follow it."""
    with history_for_command() as history:
        print_out(LeagueStore(history).rename(old, new))


@league.command(epilog="Example: wordle league remove Neighbour")
@click.argument("name")
def remove(name: str) -> None:
    """Remove a player and their results."""
    with history_for_command() as history:
        print_out(LeagueStore(history).remove(name))


def _load_league() -> League:
    with history_for_command() as history:
        return LeagueStore(history).league()


def _printer() -> "Printer":
    from wordle_tui.cli.printer import Printer  # Rich is slow to load, and JSON doesn't need it.

    return Printer()


def _print_table(my_league: League, table: LeagueTable) -> None:
    from wordle_tui.drawing.parts import lines
    from wordle_tui.features.league.drawing import table_lines

    printer, title = _printer(), sentences.table_title(table)
    latest, elsewhere = my_league.latest_from_friends, ""
    if latest and all(row.name == my_league.you for row in table.standings):
        elsewhere = f"To see your friends, run wordle league --all --series {latest.series}."
    if not table.standings:
        advice = (
            "Try --all, or another --series."
            if my_league.results
            else "Run wordle league add FILE."
        )
        printer.print(title, f"{sentences.NO_RESULTS} {elsewhere or advice}")
        return
    notes = [sentences.LEGEND, elsewhere] if elsewhere else [sentences.LEGEND]
    if table.standings[-1].rank is None:
        notes.append(sentences.UNRANKED)
    printer.print(
        title, lines(*table_lines(table.standings, my_league.you, printer.width)), lines(*notes)
    )
