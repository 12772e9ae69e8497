"""Which group, and which of its players, a command means."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from wordle_tui.engine.shares import PuzzleKey
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play import clock
from wordle_tui.play.league.groups import Group
from wordle_tui.play.league.records import LeagueRecords
from wordle_tui.play.league.roster import Roster, rosters_of, your_name
from wordle_tui.play.settings import Settings
from wordle_tui.storage.records.league import UNGROUPED, LeagueChat, LeagueDecision, LeagueResult
from wordle_tui.text.names import parse_name
from wordle_tui.text.phrases import and_list


class Groups:
    """The groups that some records make. `rosters` has even those with no results left."""

    def __init__(self, records: LeagueRecords, settings: Settings) -> None:
        self.records, self._settings = records, settings
        self.rosters = rosters_of(records, settings)

    @cached_property
    def shown(self) -> list[Roster]:
        """The rosters that have results, latest first, or else a nameless one of just you."""
        active = [roster for roster in self.rosters if any(roster.shares.values())]
        if not active:
            you = your_name(self.records, self._settings)
            return [Roster(Group("", {UNGROUPED: UNGROUPED}), you)]
        return sorted(active, key=_recency, reverse=True) if len(active) > 1 else active

    def with_records(
        self,
        results: Sequence[LeagueResult],
        chats: Sequence[LeagueChat],
        decisions: Sequence[LeagueDecision],
    ) -> "Groups":
        """Return the groups as they would be with these records too."""
        if not (results or chats or decisions):
            return self
        records = self.records._replace(
            results=[*self.records.results, *results],
            chats=[*self.records.chats, *chats],
            decisions=[*self.records.decisions, *decisions],
        )
        return Groups(records, self._settings)

    def with_chat(self, key: str) -> Roster | None:
        return next((roster for roster in self.rosters if key in roster.group.same_chat), None)

    def choose(self, group: str | None, *names: str) -> Roster:
        """Return the group that was named, or else the latest that has these players."""
        if group is None:
            return roster_of_players(names, self.shown)
        if roster := roster_named(parse_name(group), self.shown):
            return roster
        raise BadInputError(f"There is no group {quoted(group)}. wordle league groups lists them.")

    def choose_player(self, group: str | None, typed: str, *others: str) -> tuple[Roster, str]:
        """Return the group that is meant, and its player whom `typed` names."""
        roster = self.choose(group, name := parse_name(typed), *others)
        if player := roster.find_player(name):
            return roster, player
        if name.casefold() == roster.group.name.casefold():
            raise BadInputError(
                f"{quoted(typed)} is a group, not a player. "
                "To rename it, add its chat again with --group NAME."
            )
        where = f" in {quoted(roster.group.name)}" if roster.group.name else ""
        raise BadInputError(
            f"There is no player {quoted(typed)}{where}. Write the name as the table has it."
        )


def roster_named(name: str, rosters: Iterable[Roster]) -> Roster | None:
    return next((each for each in rosters if each.group.name.casefold() == name.casefold()), None)


def roster_of_players(names: Sequence[str], rosters: Sequence[Roster]) -> Roster:
    """Return the first roster, unless these players are only in another. Raise if in several."""
    choices = rosters
    for name in names:
        current = [roster for roster in choices if roster.find_player(name)]
        choices = current or [each for each in choices if each.find_renamed_player(name)] or choices
    if len(choices) > 1 and choices[0] is not rosters[0]:
        groups = and_list([quoted(roster.group.name) for roster in choices])
        raise BadInputError(f"{quoted(names[0])} plays in {groups}. Choose one with --group.")
    return choices[0]


def _recency(roster: Roster) -> tuple[int, int]:
    """Return a sort key: the day of a friend's latest result, then when any was last added."""
    latest_allowed = clock.today().toordinal() + DAYS_AHEAD
    friends = (shares for name, shares in roster.shares.items() if name != roster.you)
    days = (series.day_of(n).toordinal() for series, n in set[PuzzleKey]().union(*friends))
    latest = max((day for day in days if day <= latest_allowed), default=0)
    return latest, max((result.timestamp for result in roster.group.results), default=0)
