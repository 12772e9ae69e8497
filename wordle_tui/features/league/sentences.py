"""Text about the league that the app and the commands share."""

from collections import defaultdict

from wordle_tui.engine.difficulty import ordinal
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import quoted
from wordle_tui.features.league.roster import ChatImport
from wordle_tui.features.league.tables import LeagueTable, Profile, Standing
from wordle_tui.text.names import bidi_safe
from wordle_tui.text.phrases import and_list, format_date, plural
from wordle_tui.text.share_reader import SkipReason

SERIES_NAMES = {Series.NYT: "New York Times", Series.DAILY: "Wordle TUI"}
LEGEND = f"An X counts as {CLASSIC.loss_guesses}. A crown is a puzzle's best result."
UNRANKED = "A player with under half the most games has no rank."
NO_RESULTS = "No results yet."
GRIDS_HIDDEN = "Grids stay hidden until you finish this puzzle."
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_NAMED = 8


def table_title(table: LeagueTable) -> str:
    return f"{SERIES_NAMES[table.series]}: {table.period.title}"


def puzzle_title(series: Series, puzzle: int) -> str:
    return f"{SERIES_NAMES[series]} {puzzle:,}: {format_date(series.day_of(puzzle))}"


def chat_text(table: LeagueTable) -> str:
    """Format a table for pasting into a chat.

    Chats use proportional fonts and their own markup, so it has no columns and nothing that they
    would take for markup.
    """
    lines = [_chat_line(standing) for standing in table.standings] or [NO_RESULTS]
    return "\n".join([f"🏆 {table_title(table)}", "", *lines, "", "Mean guesses. " + LEGEND])


def head_to_head_text(profile: Profile) -> str:
    """Describe your record against a player. Return an empty string for your own profile."""
    if profile.head_to_head is None:
        return ""
    won, drawn, lost = profile.head_to_head
    if not (played := won + drawn + lost):
        return "You have not played the same puzzle yet."
    lead = "You are level" if won == lost else "You lead" if won > lost else "You trail"
    return f"{lead}: won {won:,}, drew {drawn:,} and lost {lost:,} of {plural(played, 'puzzle')}."


def chat_import_report(imported: ChatImport) -> list[str]:
    """Describe an import: what was added, and each cause of skipping with an example."""
    added = f"Added {plural(len(imported.results), 'result')}"
    players = sorted(imported.players, key=str.casefold)
    if players:
        names = and_list([bidi_safe(name) for name in players])
        added += f" for {names if len(players) <= _MOST_NAMED else plural(len(players), 'player')}"
    if duplicate_count := imported.duplicates:
        added += f". {duplicate_count:,} {'was' if duplicate_count == 1 else 'were'} here already"
    lines = [f"{added}."]
    if imported.namesakes:
        names = and_list([bidi_safe(name) for name in imported.namesakes[:_MOST_NAMED]])
        lines.append(f"Numbered {names}, as someone else has the same name. You can rename them.")
    by_cause = defaultdict(list)
    for skipped in imported.skipped:
        by_cause[skipped.cause].append(skipped)
    for cause in filter(by_cause.__contains__, SkipReason):
        (_, name, heading), *others = by_cause[cause]
        example = quoted(" ".join(heading.split())) + (f" from {bidi_safe(name)}" if name else "")
        first, results = "the first is " if others else "", plural(1 + len(others), "result")
        lines.append(f"Skipped {results} {cause.value} ({first}{example}).")
    return lines


def _chat_line(standing: Standing) -> str:
    rank, name, played, _, mean, crowns = standing
    badge = "▫️" if rank is None else _MEDALS.get(rank, ordinal(rank))
    line = f"{badge} {bidi_safe(name)} · {mean:.2f} in {plural(played, 'game')}"
    return f"{line} · 👑 {crowns:,}" if crowns else line
