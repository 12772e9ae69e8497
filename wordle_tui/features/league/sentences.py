"""Text about the league that the app and the commands share."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from wordle_tui.engine.difficulty import ordinal
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import PuzzleKey, Share
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import quoted
from wordle_tui.features.league.periods import Span
from wordle_tui.features.league.reports import ChatReport
from wordle_tui.features.league.tables import (
    HeadToHead,
    LeagueTable,
    MonthWinner,
    Profile,
    Standing,
)
from wordle_tui.play.league.roster import Roster
from wordle_tui.storage.records.league import NO_RESULT, Correction
from wordle_tui.text.names import bidi_safe
from wordle_tui.text.phrases import and_list, format_date, plural
from wordle_tui.text.share_reader import SkipReason

SERIES_NAMES = {Series.NYT: "New York Times", Series.DAILY: "Wordle TUI"}
SCORE = f"Score is guesses a game, with X as {CLASSIC.loss_guesses}."
SCORE_WITH_MISSED = f"Score is guesses a game, with X or a miss as {CLASSIC.loss_guesses}."
CROWNS = "A crown is a puzzle's best result."
SOURCES = "WhatsApp, iMessage, Messenger, Instagram, Telegram, Discord, Slack or a spreadsheet"
UNRANKED = "A player with under half the most games has no rank."
NO_RESULTS = "No results yet."
GRIDS_HIDDEN = "Grids stay hidden until you finish this puzzle."
_NO_SHARE_TEXTS = "That chat has no share text, such as Wordle 1,718 3/6. Is it the right one?"
_WRONG_ONE_STANDS = (
    "If the wrong one stands, run wordle league set NAME PUZZLE RESULT, or press E in the league."
)
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_NAMED = 8


def table_title(table: LeagueTable) -> str:
    return with_group(table.group, f"{SERIES_NAMES[table.series]}: {table.period.title}")


def with_group(group: str, title: str) -> str:
    return f"{title} · {bidi_safe(group)}" if group else title


def legend(table: LeagueTable) -> str:
    return f"{SCORE_WITH_MISSED if table.counts_missed else SCORE} {CROWNS}"


def puzzle_name(series: Series, puzzle: int) -> str:
    return f"{SERIES_NAMES[series]} {puzzle:,} ({format_date(series.day_of(puzzle))})"


def in_group(roster: Roster) -> str:
    return f" in {bidi_safe(roster.group.name)}" if roster.group.name else ""


def winner_names(winner: MonthWinner) -> str:
    return _names(winner.names)


def puzzle_title(series: Series, puzzle: int) -> str:
    return f"{SERIES_NAMES[series]} {puzzle:,}: {format_date(series.day_of(puzzle))}"


def chat_text(table: LeagueTable) -> str:
    """Format a table for pasting into a chat.

    Chats use proportional fonts and their own markup, so it has no columns and nothing that they
    would take for markup.
    """
    lines = [_chat_line(standing) for standing in table.standings] or [NO_RESULTS]
    return "\n".join([f"🏆 {table_title(table)}", "", *lines, "", legend(table)])


def player_facts(profile: Profile) -> list[str]:
    """Return what there is to say of a player beyond their figures, each in a few words."""
    facts = [_head_to_head_text(profile.head_to_head)] if profile.head_to_head else []
    if profile.standing and profile.before:
        period, earlier = profile.before
        when = f"in {period.title.split()[0]}" if period.span is Span.MONTH else "a week ago"
        change = round(profile.standing.mean, 2) - round(earlier.mean, 2)
        compared = f"{abs(change):.2f} {'better' if change < 0 else 'worse'} than"
        facts.append(f"{compared if change else 'The same score as'} {when}")
    if months := profile.months_won:
        facts.append(f"Won {plural(len(months), 'month') if months[1:] else months[0].title}")
    if profile.best_streak > 1:
        facts.append(f"Best streak {profile.best_streak:,}")
    return facts


def _head_to_head_text(record: HeadToHead) -> str:
    won, drawn, lost = record
    if not any(record):
        return "No puzzle shared with you"
    lead = "Level at" if won == lost else "You lead" if won > lost else "You trail"
    return f"{lead} {won:,}-{lost:,}" + (f", {drawn:,} drawn" if drawn else "")


def describe_rename(
    roster: Roster, old: str, new: str, rosters: Sequence[Roster]
) -> tuple[str, str]:
    """Return a rename's description for undo, and a message that says if it joined nobody."""
    before, after, where = bidi_safe(old), bidi_safe(new), in_group(roster)
    is_join = new in roster.players
    if old == roster.you:
        message = f"You are now {after}{where}."
        if roster.group.chats and not is_join and len(roster.players[old]) == 1:
            message += " Nobody in its chat has that name, so no posts there count as yours."
        return f"saying that you are {after}{where}", message
    if is_join:
        message = f"{before} and {after} are now one player, {after}{where and ','}{where}."
        return f"joining {before} to {after}{where}", message
    message = f"{before} is now {after}{where}.{namesake_elsewhere(new, roster, rosters)}"
    return f"renaming {before} to {after}{where}", message


def joined_by_name(names: Sequence[str]) -> str:
    return f"Both chats have {_names(names)}. A name is one player until you split them."


def namesake_elsewhere(name: str, roster: Roster, rosters: Sequence[Roster]) -> str:
    """Return a sentence to append if a friend in another group has a name, or else nothing."""
    others = (each for each in rosters if each is not roster and name in each.players)
    other = next((each for each in others if name != each.you), None)
    if other is None or name == roster.you:
        return ""
    return f" The {bidi_safe(name)} in {bidi_safe(other.group.name)} is another player."


def join_warning(one: Mapping[PuzzleKey, Share], other: Mapping[PuzzleKey, Share]) -> str:
    """Return a sentence to append if two players' results don't look like one person's."""
    both = one.keys() & other.keys()
    differing = sum(one[puzzle].outcome != other[puzzle].outcome for puzzle in both)
    if 2 * differing <= len(both):
        return ""
    return f" The scores differ on {plural(differing, 'puzzle')}, so this may be someone else."


def describe_correction(
    roster: Roster, player: str, correction: Correction, old: Share | None
) -> tuple[str, str]:
    """Return a correction's description for undo, and a message. `old` is the result before it."""
    name, where, puzzle = bidi_safe(player), in_group(roster), puzzle_name(*correction.puzzle_key)
    description = f"correcting the result of {name} for {puzzle}{where}"
    who, has = f"{name}{where}", "has"
    if player == roster.you:
        description, who, has = f"correcting your result for {puzzle}", "You", "have"
    result = "no result" if correction.outcome == NO_RESULT else Share(*correction).score
    if correction.agrees_with(old):
        return description, f"{who} {has} {result} for {puzzle} already."
    in_place = f", in place of {old.score}" if old else ""
    return description, f"{who} now {has} {result} for {puzzle}{in_place}."


def addition_description(reports: Sequence[ChatReport]) -> str:
    """Describe adding some chats, in the words that an undo repeats."""
    groups = list(dict.fromkeys(report.group for report in reports if report.group))
    added = sum(len(report.added) for report in reports)
    return f"adding {plural(added, 'result') if added else 'a chat'} to {_names(groups, 'group')}"


def chat_report(report: ChatReport) -> list[str]:
    """Describe adding a chat: what was added where, and each cause of skipping with an example."""
    added = f"Added {plural(len(report.added), 'result')}"
    if report.players:
        added += f" for {_names(sorted(report.players, key=str.casefold))}"
    if report.duplicates:
        added += (
            f". {report.duplicates:,} {'was' if report.duplicates == 1 else 'were'} here already"
        )
    lines = [f"{added}."]
    if not (report.group or report.skipped):
        lines.append(_NO_SHARE_TEXTS)
    if report.group:
        which = "a new group," if report.is_new_group else "the group"
        lines.append(f"The results go in {which} {bidi_safe(report.group)}.")
    if report.former_group:
        lines.append(f"That chat was in {bidi_safe(report.former_group)} until now.")
    if report.joined:
        lines.append(joined_by_name(report.joined))
    for new, old in report.renamed.items():
        lines.append(
            f"{bidi_safe(new)} has the results of {bidi_safe(old)}, so they are one player. "
            "If not, split them."
        )
    if report.restored:
        lines.append(f"Brought back {_names(report.restored)}, whom you had removed.")
    if report.you:
        lines.append(f"You made this export, so you are {bidi_safe(report.you)} there.")
    if report.namesakes:
        names = _names(report.namesakes)
        lines.append(f"Numbered {names}, as someone else has the same name. You can rename them.")
    by_cause = defaultdict(list)
    for skipped in report.skipped:
        by_cause[skipped.cause].append(skipped)
    for cause in filter(by_cause.__contains__, SkipReason):
        (_, name, excerpt), *others = by_cause[cause]
        example = quoted(" ".join(excerpt.split())) + (f" from {bidi_safe(name)}" if name else "")
        first, results = "the first is " if others else "", plural(1 + len(others), "result")
        lines.append(f"Skipped {results} {cause.value} ({first}{example}).")
        if cause is SkipReason.SECOND:
            lines.append(_WRONG_ONE_STANDS)
    return lines + report.notices


def _names(names: Sequence[str], noun: str = "player") -> str:
    """List names, or count them if there are too many to read."""
    if len(names) > _MOST_NAMED:
        return plural(len(names), noun)
    return and_list([bidi_safe(name) for name in names])


def _chat_line(standing: Standing) -> str:
    rank, name, played, _, mean, crowns, streak = standing
    badge = "▫️" if rank is None else _MEDALS.get(rank, ordinal(rank))
    parts = [f"{badge} {bidi_safe(name)}", f"{mean:.2f} in {plural(played, 'game')}"]
    parts += [f"👑 {crowns:,}"] if crowns else []
    parts += [f"🔥 {streak:,}"] if streak > 1 else []
    return " · ".join(parts)
