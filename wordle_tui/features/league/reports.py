"""What became of the results in a chat that was added."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field

from wordle_tui.engine.shares import Share
from wordle_tui.features.league.chats import Skipped
from wordle_tui.play.league.roster import Roster
from wordle_tui.storage.records.league import Correction, LeagueResult
from wordle_tui.text.share_reader import SkipReason


@dataclass
class ChatReport:
    """What became of one chat's results.

    `former_group` is the group that the chat has left, and `joined` are its players whose names its
    new group had already. `namesakes` were given a number, because someone else has their name.
    `restored` had been removed. `renamed` maps a contact's new name to their old one. `you`
    is the player that the file showed you to be, if that is news.
    """

    group: str = ""
    is_new_group: bool = False
    former_group: str = ""
    added: list[Share] = field(default_factory=list)
    players: set[str] = field(default_factory=set)
    duplicates: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    namesakes: list[str] = field(default_factory=list)
    joined: list[str] = field(default_factory=list)
    restored: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    you: str = ""
    should_ask_who_you_are: bool = False

    def skip(self, cause: SkipReason, name: str, share: Share) -> None:
        self.skipped.append(Skipped(cause, name, f"{share.puzzle:,} {share.score}"))

    def compare(self, results: Iterable[LeagueResult], before: Roster, after: Roster) -> None:
        """Note what changed for a chat that was known already, and for its senders."""
        if before.group.name != after.group.name:
            self.former_group = before.group.name
        for result in {each.account: each for each in results}.values():
            old, new = before.member_for(result), after.member_for(result)
            if new and old and not old.results and new.player != after.you:
                self.restored.append(new.player)
            elif new and not old and new.is_named_by_you:
                others = (
                    before.member_for(r) for m in after.players[new.player] for r in m.results
                )
                self.renamed[result.sender] = next((m.player for m in others if m), new.player)

    def count(
        self, results: Iterable[LeagueResult], roster: Roster, before: Set[LeagueResult]
    ) -> None:
        """Count each result as added, already here or skipped, by what now stands in `roster`.

        `before` has the results that the league held before.
        """
        self.group, self.is_new_group = roster.group.name, before.isdisjoint(roster.group.results)
        members = roster.members
        held = ((m.player, r.share) for m in members for r in m.results if r in before)
        seen = {(player, share.puzzle_key, share.outcome) for player, share in held}
        corrected = {
            (member.player, Correction.parse(each.value).puzzle_key)
            for member in members
            for each in member.corrections
        }
        for result in results:
            member, share = roster.member_for(result), result.share
            player, puzzle = member.player if member else result.sender, share.puzzle_key
            counted = roster.shares.get(player, {}).get(puzzle)
            if counted is None or counted.outcome != share.outcome:
                cause = SkipReason.CORRECTED if (player, puzzle) in corrected else SkipReason.SECOND
                self.skip(cause, player, share)
            elif (post := (player, puzzle, share.outcome)) in seen:
                self.duplicates += 1
            else:
                seen.add(post)
                self.added.append(share)
                self.players.add(player)
        self.namesakes = [
            member.player
            for member in members
            if member.player in self.players
            and member.results
            and not member.is_named_by_you
            and member.name_in_chat != member.own_name
            and before.isdisjoint(member.results)
        ]
