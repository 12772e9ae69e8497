"""`wordle league` and its subcommands."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.options import FILE, WholeNumber, json_option
from wordle_tui.cli.streams import print_json, print_out
from wordle_tui.cli.terminal import is_terminal
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.features.league import sentences
from wordle_tui.features.league.chats import read_chats
from wordle_tui.features.league.periods import Span, period_of
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.features.league.tables import League, LeagueTable
from wordle_tui.play.undo import UNDO_ADVICE
from wordle_tui.text.dates import parse_puzzle
from wordle_tui.text.names import bidi_safe, match_name
from wordle_tui.text.phrases import plural

if TYPE_CHECKING:
    from wordle_tui.cli.printer import Printer

_series_option = click.option(
    "--series",
    type=click.Choice(Series, case_sensitive=False),
    help="The Times's puzzles or ours. By default, that of a friend's latest result.",
)
_group_option = click.option(
    "--group",
    metavar="NAME",
    help="Which group. By default, the one with the player named, or with the latest result.",
)
_WINNERS_SHOWN = 3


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
    type=WholeNumber(0, 1000),
    default=0,
    metavar="N",
    help="The week or month N before this one.",
)
@_series_option
@_group_option
@click.option("--count-missed", is_flag=True, help="Count each skipped puzzle as a loss.")
@click.option("--share", is_flag=True, help="Print the table as text for a chat.")
@json_option
@click.pass_context
def league(
    context: click.Context,
    /,
    back: int,
    series: Series | None,
    group: str | None,
    count_missed: bool,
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
    my_league = _load_league(group)
    period = period_of(span, my_league.today, back)
    table = my_league.table(series or my_league.latest_series, period, count_missed=count_missed)
    if as_json:
        players = [standing._asdict() for standing in table.standings]
        print_json({"group": table.group or None, "series": table.series, "players": players})
    elif share:
        print_out(sentences.chat_text(table))
    else:
        _print_table(my_league, table)


@league.command(epilog="Example: wordle league add chat.zip")
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
@click.option("--name", metavar="NAME", help="Whose results they are, for text with no senders.")
@click.option("--group", metavar="NAME", help="Put them in this group, which may be new.")
def add(files: tuple[Path, ...], name: str | None, group: str | None) -> None:
    """Read the results in chats, spreadsheets or pasted text.

    FILE is an export from WhatsApp, iMessage, Messenger, Instagram, Telegram, Discord or Slack, its
    folder, or a spreadsheet. With -, read standard input. Each chat is a group with its own table.
    """
    chats = read_chats([sys.stdin.buffer if str(file) == "-" else file for file in files])
    with history_for_command() as history:
        store = LeagueStore(history)
        reports = store.add(*chats, name=name, group=group)
        print_out("\n\n".join("\n".join(sentences.chat_report(report)) for report in reports))
        unsure = dict.fromkeys(each.group for each in reports if each.should_ask_who_you_are)
        if is_terminal(sys.stdin) and is_terminal(sys.stdout) and Path("-") not in files:
            for each in unsure:
                _ask_who_you_are(store, each)
        elif unsure:
            print_out("If you post there too, run wordle league rename You NAME.")


@league.command(epilog="Example: wordle league groups --json")
@_group_option
@json_option
def groups(group: str | None, as_json: bool) -> None:
    """List the groups, the one with the latest result first."""
    with history_for_command() as history:
        counts = LeagueStore(history).group_sizes(group)
    if as_json:
        print_json([dict(zip(("name", "players", "results"), c, strict=True)) for c in counts])
        return
    lines = [
        f"{bidi_safe(name)}: {plural(players, 'player')}, {plural(total, 'result')}"
        for name, players, total in counts
    ]
    print_out("\n".join(lines) or "No groups yet. Run wordle league add FILE.")


@league.command(epilog="Example: wordle league results --json")
@click.option("--group", metavar="NAME", help="Only this group's. By default, every group's.")
@json_option
def results(group: str | None, as_json: bool) -> None:
    """List every result, by group, series and puzzle."""
    leagues = sorted(_load_leagues(group), key=lambda each: each.group.casefold())
    found = [(each.group, *result) for each in leagues for result in each.results]
    if as_json:
        print_json([_result_json(*each) for each in found])
        return
    lines = (
        sentences.with_group(
            its_group if len(leagues) > 1 else "",
            f"{share.series:6}{share.puzzle:>6}  {share.day}  {share.score:6}{bidi_safe(name)}",
        )
        for its_group, name, share in found
    )
    print_out("\n".join(lines) or sentences.NO_RESULTS)


@league.command(epilog="Example: wordle league day yesterday")
@click.argument("when", nargs=-1, metavar="[DATE|N]")
@_series_option
@_group_option
def day(when: tuple[str, ...], series: Series | None, group: str | None) -> None:
    """Show one puzzle's grids side by side, today's by default."""
    from wordle_tui.features.league.drawing import side_by_side

    my_league, printer = _load_league(group), _printer()
    series = series or my_league.latest_series
    puzzle = parse_puzzle(" ".join(when) or "today", my_league.today, series)
    day_results = my_league.day_results(series, puzzle)
    grids = (
        side_by_side(day_results, printer.look, printer.width)
        if day_results
        else sentences.NO_RESULTS
    )
    notes = [sentences.GRIDS_HIDDEN] if any(result.hidden for result in day_results) else []
    title = sentences.with_group(my_league.group, sentences.puzzle_title(series, puzzle))
    printer.print(title, grids, *notes)


@league.command(epilog="Example: wordle league player You")
@click.argument("name")
@_series_option
@_group_option
def player(name: str, series: Series | None, group: str | None) -> None:
    """Show a player's guesses, streaks and record against you."""
    from wordle_tui.features.league.drawing import player_record

    with history_for_command() as history:
        my_league, name = LeagueStore(history).league_of(name, group)
    printer = _printer()
    series = series or my_league.latest_series
    table = my_league.table(series, period_of(Span.ALL, my_league.today))
    profile = my_league.profile(name, table)
    title = f"{sentences.SERIES_NAMES[series]}: {bidi_safe(profile.name)}"
    record = player_record(profile, printer.look, min(printer.width, 60))
    printer.print(sentences.with_group(my_league.group, title), record)


@league.command(epilog='Example: wordle league rename "+1 202 555 0100" Neighbour')
@click.argument("old")
@click.argument("new")
@_group_option
def rename(old: str, new: str, group: str | None) -> None:
    """Rename a player, or join two. Rename You to say which player you are."""
    with history_for_command() as history:
        print_out(LeagueStore(history).rename(old, new, group))


@league.command(epilog="Example: wordle league split Neighbour")
@click.argument("name")
@_group_option
def split(name: str, group: str | None) -> None:
    """Part players who were joined, each with their own results."""
    with history_for_command() as history:
        print_out(LeagueStore(history).split(name, group))


@league.command("set", epilog="Example: wordle league set Neighbour yesterday 4")
@click.argument("name")
@click.argument("when", nargs=-1, required=True, metavar="DATE|N")
@click.argument("result")
@click.option(
    "--series",
    type=click.Choice(Series, case_sensitive=False),
    help="The Times's puzzles or ours. By default, the one that the player played that day.",
)
@_group_option
def set_(
    name: str, when: tuple[str, ...], result: str, series: Series | None, group: str | None
) -> None:
    """Correct one result. RESULT is 1 to 6, X or none."""
    with history_for_command() as history:
        store = LeagueStore(history)
        message, changed = store.set_result(name, " ".join(when), result, group, series)
    print_out(f"{message} {UNDO_ADVICE}" if changed else message)


@league.command(epilog="Example: wordle league remove Neighbour")
@click.argument("name")
@_group_option
def remove(name: str, group: str | None) -> None:
    """Remove a player and their results."""
    with history_for_command() as history:
        print_out(f"{LeagueStore(history).remove(name, group)} {UNDO_ADVICE}")


def _result_json(group: str, name: str, share: Share) -> dict[str, object]:
    return {
        "group": group or None,
        "name": name,
        "series": share.series,
        "puzzle": share.puzzle,
        "result": share.outcome,
        "hard": share.hard,
    }


def _load_league(group: str | None) -> League:
    with history_for_command() as history:
        return LeagueStore(history).league(group)


def _load_leagues(group: str | None) -> list[League]:
    """Return the league of the group that was named, or else every group's."""
    with history_for_command() as history:
        store = LeagueStore(history)
        return store.leagues() if group is None else [store.league(group)]


def _ask_who_you_are(store: LeagueStore, group: str) -> None:
    my_league = store.league(group)
    names = [name for name in my_league.names if name != my_league.you]
    likely = my_league.likely_you()
    print_out(f"\nWhich of these are you in {bidi_safe(group)}?")
    for number, name in enumerate([*names, "None of them"], start=1):
        print_out(f"{number:>3}  {bidi_safe(name)}{' (has your grids)' if name == likely else ''}")
    print_out("Type a number or a name, or press Enter to say later: ", end="")
    sys.stdout.flush()
    choices = {str(number): name for number, name in enumerate([*names, None], start=1)}
    if (typed := sys.stdin.readline().strip()) in choices:
        print_out(store.identify(choices[typed], group))
    elif name_typed := match_name(typed, names):
        print_out(store.identify(name_typed, group))
    else:
        print_out("To say later, run wordle league rename You NAME.")


def _printer() -> "Printer":
    from wordle_tui.cli.printer import Printer  # Rich is slow to load, and JSON doesn't need it.

    return Printer()


def _print_table(my_league: League, table: LeagueTable) -> None:
    from wordle_tui.drawing.parts import lines
    from wordle_tui.features.league.drawing import table_lines, winner_lines

    printer, title = _printer(), sentences.table_title(table)
    latest, elsewhere = my_league.latest_from_friends, ""
    if latest and all(each.name == my_league.you for each in table.standings):
        elsewhere = f"To see your friends, run wordle league --all --series {latest.series}."
    if not table.standings:
        advice = (
            "Try --all, or another --series." if my_league.names else "Run wordle league add FILE."
        )
        printer.print(title, f"{sentences.NO_RESULTS} {elsewhere or advice}")
        return
    notes = [sentences.legend(table), *filter(None, [elsewhere])]
    if table.standings[-1].rank is None:
        notes.append(sentences.UNRANKED)
    parts = [lines(*table_lines(table.standings, my_league.you, printer.width))]
    if winners := my_league.winners(table.series, count_missed=table.counts_missed):
        shown = winners if table.period.span is Span.ALL else winners[:_WINNERS_SHOWN]
        parts.append(lines("Past winners", *winner_lines(shown, printer.look, printer.width)))
    printer.print(title, *parts, lines(*notes))
