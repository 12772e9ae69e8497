"""Reads the league from the stats file, and saves each change to it."""

from collections.abc import Sequence

from wordle_tui.engine.series import Series
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.league import decisions, sentences
from wordle_tui.features.league.adding import Addition
from wordle_tui.features.league.chats import Chat
from wordle_tui.features.league.correcting import Corrector
from wordle_tui.features.league.groups import Groups, roster_named
from wordle_tui.features.league.own_results import OwnResults
from wordle_tui.features.league.reports import ChatReport
from wordle_tui.features.league.sentences import in_group
from wordle_tui.features.league.tables import League
from wordle_tui.play.history import History
from wordle_tui.play.league.records import league_records
from wordle_tui.play.league.roster import Roster
from wordle_tui.storage.records.league import Action, LeagueDecision
from wordle_tui.storage.tables import LEAGUE_DECISIONS
from wordle_tui.text.names import bidi_safe, match_name, parse_name
from wordle_tui.text.phrases import and_list, plural


class LeagueStore:
    """The league in the stats file.

    A method's `group` is a name as typed. With None, it means the one group that has the player
    named, or else the group with a friend's latest result. Each change returns a message for the
    user, can be undone, and raises `UnavailableError` if it can't be saved.
    """

    def __init__(self, history: History) -> None:
        self._history = history

    def leagues(self) -> list[League]:
        """Return each group's league, the latest first. With no group, there is one of just you."""
        groups = self._groups()
        return list(map(self._own_results(groups).league_with, groups.shown))

    def league(self, group: str | None = None) -> League:
        groups = self._groups()
        return self._own_results(groups).league_with(groups.choose(group))

    def league_of(self, name: str, group: str | None = None) -> tuple[League, str]:
        """Return the league of the player whom `name` means, and their name in it."""
        groups = self._groups()
        roster, player = groups.choose_player(group, name)
        return self._own_results(groups).league_with(roster), player

    def group_sizes(self, group: str | None = None) -> list[tuple[str, int, int]]:
        """Return the name, players and results of one group, or of each, the latest first.

        Your own games are in every table, but a group holds only those that you posted in it.
        """
        groups = self._groups()
        rosters = groups.shown if group is None else [groups.choose(group)]
        sizes = {each.group.name: list(map(len, each.shares.values())) for each in rosters}
        return [(name, sum(map(bool, size)), sum(size)) for name, size in sizes.items() if name]

    def add(
        self, *chats: Chat, name: str | None = None, group: str | None = None
    ) -> list[ChatReport]:
        """Save the chats' new results. `name` is required for a chat that `needs_name`."""
        name, group = (None if each is None else parse_name(each) for each in (name, group))
        addition = Addition(self._groups_for_change(), self._timestamp(), group)
        reports = addition.add(chats, name)
        self._history.records.save_change(sentences.addition_description(reports), addition.records)
        return reports

    def rename(self, old: str, new: str, group: str | None = None) -> str:
        """Rename a player, or join two."""
        typed, new, groups = parse_name(old), parse_name(new), self._groups_for_change()
        roster, old = groups.choose_player(group, typed, new)
        new = match_name(new, set(roster.players) - {old}) or new
        if old == new:
            raise BadInputError(f"{quoted(old)} is that player's name already. Give another.")
        timestamp = self._timestamp()
        if not roster.group.name:
            records = [LeagueDecision(timestamp, roster.group.main_chat, Action.YOUR_NAME, "", new)]
        elif typed.casefold() != old.casefold() and new in roster.players:
            # "You" was typed, so whoever was taken for you before must not be joined to them too.
            records = decisions.identify(roster, new, timestamp)
        else:
            records = decisions.rename(roster, old, new, timestamp)
        if roster.group.name and old == roster.you:
            records.append(roster.your_member.decision(timestamp, Action.YOUR_NAME, new))
        description, message = sentences.describe_rename(roster, old, new, groups.shown)
        if new in roster.players:
            message += self._join_warning(groups, roster, old, new)
        self._save(description, records)
        self._history.preferences.reload()
        return message + _other_choice(group, old, roster, groups)

    def identify(self, player: str | None, group: str) -> str:
        """Record which of a group's players you are, or with None that you are none of them."""
        groups = self._groups_for_change()
        if player is None:
            roster, who = groups.choose(group), "none of the players"
            warning = ""
            records = [decisions.part_from_senders(roster, self._timestamp())]
        else:
            roster, name = groups.choose_player(group, player)
            records, who = decisions.identify(roster, name, self._timestamp()), bidi_safe(name)
            warning = self._join_warning(groups, roster, roster.you, name)
        self._save(f"saying that you are {who}{in_group(roster)}", records)
        return f"You are {who}{in_group(roster)}.{warning}"

    def split(self, name: str, group: str | None = None) -> str:
        """Part the players who were joined into this one."""
        roster, name = self._groups_for_change().choose_player(group, name)
        records = decisions.split(roster, name, self._timestamp())
        self._save(f"splitting {bidi_safe(name)}{in_group(roster)}", records)
        parts = and_list([bidi_safe(part) for part in dict.fromkeys(r.value for r in records)])
        return f"{bidi_safe(name)} is now {parts}{in_group(roster)}, each with their own results."

    def set_result(
        self,
        name: str,
        when: str,
        result: str,
        group: str | None = None,
        series: Series | None = None,
    ) -> tuple[str, bool]:
        """Correct one result. Return the message, and whether anything changed."""
        groups = self._groups_for_change()
        roster, name = groups.choose_player(group, name)
        corrector = Corrector(self._history, groups, roster, name)
        correction = corrector.parse(when, result, series)
        old, records = corrector.shares.get(correction.puzzle_key), corrector.records(correction)
        description, message = sentences.describe_correction(roster, name, correction, old)
        self._history.records.save_change(description, records)
        return message + _other_choice(group, name, roster, groups), bool(records)

    def remove(self, name: str, group: str | None = None) -> str:
        """Remove a player and their results."""
        groups = self._groups_for_change()
        roster, name = groups.choose_player(group, name)
        if not (results := len(roster.shares[name])) and name == roster.you:
            raise BadInputError(f"{quoted(name)} is you, and your own games always count.")
        what = f"{plural(results, 'result')} of {bidi_safe(name)}{in_group(roster)}"
        self._save(f"removing {what}", decisions.remove(roster, name, self._timestamp()))
        own_games = " Your own games still count." if name == roster.you else ""
        return f"Removed {what}.{own_games}{_other_choice(group, name, roster, groups)}"

    def rename_group(self, group: str, new: str) -> str:
        """Rename a group. If another has the name `new`, the two become one."""
        groups, new = self._groups_for_change(), parse_name(new)
        roster = groups.choose(group)
        other = roster_named(new, [each for each in groups.shown if each is not roster])
        chats = roster.group.chat_keys
        records = decisions.put_in_group(chats, new, groups.shown, self._timestamp())
        old, new = bidi_safe(roster.group.name), bidi_safe(new)
        self._save(f"renaming the group {old} to {new}", records)
        if other is None:
            return f"The group {old} is now {new}."
        joined = sorted(roster.players.keys() & other.players.keys() - {roster.you, other.you})
        note = f" {sentences.joined_by_name(joined)}" if joined else ""
        return f"The group {old} is now part of {new}.{note}"

    def _join_warning(self, groups: Groups, roster: Roster, *players: str) -> str:
        shares = self._own_results(groups).shares_by_player(roster)
        return sentences.join_warning(*map(shares.__getitem__, players))

    def _groups(self) -> Groups:
        return Groups(league_records(self._history.records.read), self._history.settings)

    def _groups_for_change(self) -> Groups:
        return Groups(league_records(self._history.records.read_for_change), self._history.settings)

    def _own_results(self, groups: Groups) -> OwnResults:
        return OwnResults(self._history, groups.rosters)

    def _timestamp(self) -> int:
        return self._history.records.next_timestamp()

    def _save(self, description: str, records: Sequence[LeagueDecision]) -> None:
        self._history.records.save_change(description, {LEAGUE_DECISIONS: records})


def _other_choice(group: str | None, name: str, roster: Roster, groups: Groups) -> str:
    """Return a sentence to append if no group was named, and another has a player so called."""
    return sentences.namesake_elsewhere(name, roster, groups.shown) if group is None else ""
