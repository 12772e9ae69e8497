"""The player's leagues, one for each group, and the changes that can be made to them."""

from collections.abc import Collection, Sequence

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.league import decisions, sentences
from wordle_tui.features.league.adding import Addition, ChatReport
from wordle_tui.features.league.chats import Chat
from wordle_tui.features.league.tables import League
from wordle_tui.play import clock
from wordle_tui.play.groups import Group, LeagueRecords
from wordle_tui.play.history import History
from wordle_tui.play.league_records import (
    league_records,
    posted_times_shares,
    rosters_of,
    your_name,
)
from wordle_tui.play.roster import Roster, SeriesPuzzle
from wordle_tui.play.settings import Settings
from wordle_tui.play.times import with_posted
from wordle_tui.storage.records import NO_RESULT, UNGROUPED, Action, Correction, LeagueDecision
from wordle_tui.storage.tables import LEAGUE_CHATS, LEAGUE_DECISIONS, LEAGUE_RESULTS, Records
from wordle_tui.text.dates import parse_puzzle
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
        rosters = self._active_rosters(league_records(self._history.records.read))
        return self._build_leagues(rosters, rosters)

    def league(self, group: str | None = None, player: str | None = None) -> League:
        rosters = self._active_rosters(league_records(self._history.records.read))
        names = [] if player is None else [parse_name(player)]
        return self._build_leagues([_choose(rosters, group, *names)], rosters)[0]

    def add(
        self, *chats: Chat, name: str | None = None, group: str | None = None
    ) -> list[ChatReport]:
        """Save the chats' new results. `name` is required for a chat that `needs_name`."""
        _check_name_option(chats, name)
        records = self._records_for_change()
        group = None if group is None else parse_name(group)
        addition = Addition(
            records, self._history.settings, self._history.records.next_timestamp(), clock.today()
        )
        for chat in chats:
            if name is None or chat.app:
                addition.add_chat(chat, group)
                continue
            name, rosters = parse_name(name), _latest_first(addition.rosters)
            if group:
                roster = decisions.roster_named(group, addition.rosters)
            else:
                roster = _choose(rosters, None, name) if rosters else None
            addition.add_pasted(chat, name, roster, group)
        reports = addition.finish()
        new: Records = {
            LEAGUE_RESULTS: addition.results,
            LEAGUE_CHATS: addition.chats,
            LEAGUE_DECISIONS: addition.decisions,
        }
        self._history.records.save_change(sentences.addition_description(reports), new)
        return reports

    def rename(self, old: str, new: str, group: str | None = None) -> str:
        """Rename a player, or join two."""
        new = parse_name(new)
        typed, rosters = parse_name(old), self._active_rosters(self._records_for_change())
        roster = _choose(rosters, group, typed, new)
        old = _find_player(roster, old)
        new = match_name(new, set(roster.players) - {old}) or new
        if old == new:
            raise BadInputError(f"{quoted(old)} is that player's name already. Give another.")
        timestamp = self._history.records.next_timestamp()
        if not roster.group.name:
            records = [LeagueDecision(timestamp, UNGROUPED, Action.YOUR_NAME, value=new)]
        elif typed.casefold() != old.casefold() and new in roster.players:
            # "You" was typed, so whoever was taken for you before must not be joined to them too.
            records = decisions.identify(roster, new, timestamp)
        else:
            records = decisions.rename(roster, old, new, timestamp)
        if roster.group.name and old == roster.you:
            records.append(roster.your_member.decision(timestamp, Action.YOUR_NAME, new))
        description, message = _describe_rename(roster, old, new, rosters)
        self._save(description, records)
        self._history.preferences.reload()
        return message

    def identify(self, player: str | None, group: str) -> str:
        """Record which of a group's players you are, or with None that you are none of them."""
        roster = _choose(self._active_rosters(self._records_for_change()), group)
        timestamp, where = self._history.records.next_timestamp(), _in_group(roster)
        if player is None:
            records = [decisions.part_from_senders(roster, timestamp)]
        else:
            records = decisions.identify(roster, _find_player(roster, player), timestamp)
        who = bidi_safe(player) if player else "none of the players"
        self._save(f"saying that you are {who}{where}", records)
        return f"You are {who}{where}."

    def split(self, name: str, group: str | None = None) -> str:
        """Part the players who were joined into this one."""
        roster, name = self._find(group, name)
        records = decisions.split(roster, name, self._history.records.next_timestamp())
        self._save(f"splitting {bidi_safe(name)}{_in_group(roster)}", records)
        parts = and_list([bidi_safe(part) for part in dict.fromkeys(r.value for r in records)])
        return f"{bidi_safe(name)} is now {parts}{_in_group(roster)}, each with their own results."

    def set_result(
        self,
        name: str,
        when: str,
        result: str,
        group: str | None = None,
        series: Series | None = None,
    ) -> tuple[str, bool]:
        """Correct one result. Return the message, and whether it took an earlier result away."""
        outcome, today = _parse_outcome(result), clock.today()
        roster, name = self._find(group, name)
        shares = roster.shares[name]
        latest = max(shares.values(), key=lambda share: share.day, default=None)
        series = series or (latest.series if latest else Series.NYT)
        puzzle = parse_puzzle(when, today, series)
        title, player = sentences.puzzle_name(series, puzzle), bidi_safe(name)
        if puzzle > series.number_on(today) + DAYS_AHEAD:
            raise BadInputError(f"{title} is in the future. Check the date or number.")
        is_logged = series is Series.NYT and puzzle in self._history.times.logged()
        if name == roster.you and (is_logged or (series, puzzle) in self._own_dailies()):
            raise BadInputError(f"Your own game of {title} is saved, and it always counts.")
        old = shares.get((series, puzzle))
        if outcome == (old.outcome if old else NO_RESULT):
            return f"{player} has {sentences.result_text(outcome)} for {title} already.", False
        correction, where = Correction(series, puzzle, outcome), _in_group(roster)
        records = decisions.correct(
            roster, name, correction, self._history.records.next_timestamp()
        )
        self._save(f"correcting the result of {player} for {title}{where}", records)
        message = f"{player}{where} now has {sentences.result_text(outcome)} for {title}"
        return (f"{message}, in place of {old.score}.", True) if old else (f"{message}.", False)

    def remove(self, name: str, group: str | None = None) -> str:
        """Remove a player and their results."""
        roster, name = self._find(group, name)
        if not (results := len(roster.shares[name])) and name == roster.you:
            raise BadInputError(f"{quoted(name)} is you, and your own games always count.")
        records = decisions.remove(roster, name, self._history.records.next_timestamp())
        what = f"{plural(results, 'result')} of {bidi_safe(name)}{_in_group(roster)}"
        self._save(f"removing {what}", records)
        own_games = " Your own games still count." if name == roster.you else ""
        return f"Removed {what}.{own_games}"

    def rename_group(self, group: str, new: str) -> str:
        """Rename a group. If another has the name `new`, the two become one."""
        rosters, new = self._active_rosters(self._records_for_change()), parse_name(new)
        roster = _choose(rosters, group)
        other = decisions.roster_named(new, [each for each in rosters if each is not roster])
        chats, timestamp = roster.group.chat_keys, self._history.records.next_timestamp()
        records = decisions.put_in_group(chats, new, other, timestamp)
        old, new = bidi_safe(roster.group.name), bidi_safe(new)
        self._save(f"renaming the group {old} to {new}", records)
        return f"The group {old} is now {'part of ' if other else ''}{new}."

    def _records_for_change(self) -> LeagueRecords:
        return league_records(self._history.records.read_for_change)

    def _save(self, description: str, records: Sequence[LeagueDecision]) -> None:
        self._history.records.save_change(description, {LEAGUE_DECISIONS: records})

    def _find(self, group: str | None, typed: str, *other_names: str) -> tuple[Roster, str]:
        """Return the roster that a change is meant for, and the player whom `typed` names."""
        rosters = self._active_rosters(self._records_for_change())
        roster = _choose(rosters, group, parse_name(typed), *other_names)
        return roster, _find_player(roster, typed)

    def _active_rosters(self, records: LeagueRecords) -> list[Roster]:
        """Return the rosters that have results, latest first, or else a nameless one of you."""
        settings = self._history.settings
        rosters = _latest_first(rosters_of(records, settings))
        return rosters or [Roster(Group("", {UNGROUPED: UNGROUPED}), your_name(records, settings))]

    def _build_leagues(self, wanted: Sequence[Roster], rosters: Sequence[Roster]) -> list[League]:
        dailies = self._own_dailies()
        times = with_posted(self._history.times.logged(), posted_times_shares(rosters))
        yours = dailies | {(Series.NYT, n): g.share() for n, g in times.items() if not g.archive}
        late = {result.puzzle or 0 for result in self._history.results(Mode.ARCHIVE, CLASSIC)}
        finished = late | {puzzle for _, puzzle in dailies}
        return [
            League(
                _shares_by_player(roster, yours),
                roster.you,
                finished,
                clock.today(),
                group=roster.group.name,
            )
            for roster in wanted
        ]

    def _own_dailies(self) -> dict[SeriesPuzzle, Share]:
        """Return your own finished dailies, as shares."""
        shares = {}
        for game in self._history.results(Mode.DAILY, CLASSIC):
            grid = " ".join(str(row_for(guess, game.answer).pattern) for guess in game.guesses)
            hard, puzzle = game.difficulty is not Difficulty.NORMAL, game.puzzle or 0
            shares[Series.DAILY, puzzle] = Share(Series.DAILY, puzzle, game.outcome, hard, grid)
        return shares


def _shares_by_player(
    roster: Roster, yours: dict[SeriesPuzzle, Share]
) -> dict[str, Collection[Share]]:
    """Return a group's results. `yours` are the same in every group, and beat what you posted."""
    posted = {
        key: each for key, each in roster.shares[roster.you].items() if key[0] is Series.DAILY
    }
    shares = roster.shares | {roster.you: posted | yours}
    return {name: each.values() for name, each in shares.items()}


def _latest_first(rosters: Sequence[Roster]) -> list[Roster]:
    """Return the rosters that have results, by the day of a friend's latest, then by last use."""
    latest_allowed = clock.today().toordinal() + DAYS_AHEAD

    def recency(roster: Roster) -> tuple[int, int]:
        friends = (shares for name, shares in roster.shares.items() if name != roster.you)
        days = (series.day_of(n).toordinal() for series, n in set[SeriesPuzzle]().union(*friends))
        latest = max((day for day in days if day <= latest_allowed), default=0)
        return latest, max((result.timestamp for result in roster.group.results), default=0)

    active = [roster for roster in rosters if any(roster.shares.values())]
    return sorted(active, key=recency, reverse=True) if len(active) > 1 else active


def _choose(rosters: Sequence[Roster], group: str | None, *names: str) -> Roster:
    """Return the group that was named, or else the one that has these players."""
    if group is not None:
        if roster := decisions.roster_named(parse_name(group), rosters):
            return roster
        raise BadInputError(f"There is no group {quoted(group)}. wordle league groups lists them.")
    choices = rosters
    for name in names:
        current = [roster for roster in choices if match_name(name, roster.players)]
        choices = current or [roster for roster in choices if roster.find_player(name)] or choices
    if len(choices) > 1 and choices[0] is not rosters[0]:
        groups = and_list([quoted(roster.group.name) for roster in choices])
        raise BadInputError(f"{quoted(names[0])} plays in {groups}. Choose one with --group.")
    return choices[0]


def _find_player(roster: Roster, typed: str) -> str:
    name = parse_name(typed)
    # You can always be called You, whatever your name in this group.
    is_you = match_name(name, {Settings().name, roster.your_member.name_in_chat})
    if player := match_name(name, roster.players) or (roster.you if is_you else None):
        return player
    if name.casefold() == roster.group.name.casefold():
        raise BadInputError(
            f"{quoted(typed)} is a group, not a player. "
            "To rename it, add its chat again with --group NAME."
        )
    raise sentences.no_player_error(typed, roster.group.name)


def _describe_rename(
    roster: Roster, old: str, new: str, rosters: Sequence[Roster]
) -> tuple[str, str]:
    """Return a rename's description for undo, and a message that says if it joined nobody."""
    before, after, where = bidi_safe(old), bidi_safe(new), _in_group(roster)
    is_join = new in roster.players
    if old == roster.you:
        message = f"You are now {after}{where}."
        if roster.group.chats and not is_join and len(roster.players[old]) == 1:
            message += " Nobody in its chat has that name, so no posts there count as yours."
        return f"saying that you are {after}{where}", message
    if is_join:
        message = f"{before} and {after} are now one player, {after}{where and ','}{where}."
        return f"joining {before} to {after}{where}", message
    message = f"{before} is now {after}{where}."
    if others := [each.group.name for each in rosters if new in each.players.keys() - {each.you}]:
        message += f" The {after} in {bidi_safe(others[0])} is another player."
    return f"renaming {before} to {after}{where}", message


def _check_name_option(chats: Sequence[Chat], name: str | None) -> None:
    if name is None and any(chat.needs_name for chat in chats):
        raise BadInputError("That text doesn't say whose results they are. Add --name NAME.")
    if name is not None and all(chat.app for chat in chats):
        raise BadInputError(f"That is a {chats[0].app} chat, which names its senders. Drop --name.")


def _parse_outcome(text: str) -> str:
    typed = text.strip().lower().removesuffix(f"/{CLASSIC.rows}")
    for outcome in (*CLASSIC.outcomes, NO_RESULT):
        if typed == outcome.lower():
            return outcome
    raise BadInputError(f"{quoted(text)} is not a result. Give 1 to {CLASSIC.rows}, X or none.")


def _in_group(roster: Roster) -> str:
    return f" in {bidi_safe(roster.group.name)}" if roster.group.name else ""
