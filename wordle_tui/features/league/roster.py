"""The league's roster: which player each result belongs to."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from itertools import count

from wordle_tui.engine.series import Series
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.league.chats import Chat, Sender, Skipped
from wordle_tui.features.league.tables import PlayerResult
from wordle_tui.storage.records import (
    LeagueResult,
    PlayerRename,
    drop_removed_results,
    next_timestamp,
)
from wordle_tui.text.names import MAX_NAME_LENGTH, clean_name, match_name, parse_name
from wordle_tui.text.share_reader import SkipReason

_DIGEST_LENGTH = 12


@dataclass
class ChatImport:
    """The outcome of importing a chat.

    `namesakes` are the senders who were given a number, because someone else has their name.
    """

    results: list[LeagueResult] = field(default_factory=list)
    players: set[str] = field(default_factory=set)
    duplicates: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    namesakes: list[str] = field(default_factory=list)


class Roster:
    """The stored results and renames, which together map chat senders to players.

    It never changes. `add`, `rename` and `remove` return new records for the caller to save.
    """

    def __init__(self, results: Iterable[LeagueResult], renames: Iterable[PlayerRename]) -> None:
        in_order = sorted(renames)
        self._results = drop_removed_results(sorted(results), in_order)
        # A removal also forgets a rename, so that a mistaken merge can be undone.
        self._renamed = {rename.sender: rename.player or rename.sender for rename in in_order}
        self._last_timestamp = max(
            [0, *(r.timestamp for r in self._results), *(n.timestamp for n in in_order)]
        )
        self._senders = sorted({result.sender for result in self._results})

    def player_for(self, sender: str) -> str:
        """Return the name of the player that a sender's results belong to."""
        return self._renamed.get(sender, sender)

    def results(self) -> list[PlayerResult]:
        """Return every result under its player's name, in the order they were added."""
        return [
            PlayerResult(self.player_for(result.sender), result.share) for result in self._results
        ]

    def count_results(self, player: str) -> int:
        """Return how many different puzzles a player has a result for."""
        return len({share[:2] for name, share in self.results() if name == player})

    def sender_for(self, typed: str) -> str:
        """Return the sender that a typed name refers to, preferring current names to old ones."""
        name, senders = (
            parse_name(typed),
            {self.player_for(sender): sender for sender in self._senders},
        )
        if name not in senders and name in self._renamed:
            return name
        return senders.get(match_name(name, senders) or name, name)

    def add(self, chat: Chat, typed_name: str | None, now: datetime) -> ChatImport:
        """Sort a chat's results into new, duplicate and skipped.

        `typed_name` is the player that the results belong to, for text with no senders.
        """
        if chat.app and typed_name is not None:
            raise BadInputError(f"That is a {chat.app} chat, which names its senders. Drop --name.")
        if chat.needs_name and typed_name is None:
            raise BadInputError("That text doesn't say whose results they are. Add --name NAME.")
        imported = ChatImport(skipped=[s._replace(name=clean_name(s.name)) for s in chat.skipped])
        if typed_name is None:
            senders = self._stored_senders(chat, imported.namesakes)
        else:
            only_sender = Sender(self.sender_for(typed_name))
            senders = {result.sender: only_sender for result in chat.results}
        outcomes = {
            (self.player_for(sender), share.series, share.puzzle): share.outcome
            for _, sender, _, share in reversed(self._results)
        }
        last_allowed = {series: series.number_on(now.date()) + DAYS_AHEAD for series in Series}
        timestamps = count(self._next_timestamp(now))
        for sender, share in chat.results:
            name, account = senders[sender]
            player = self.player_for(name)
            outcome = outcomes.get(key := (player, share.series, share.puzzle))
            if outcome == share.outcome:
                imported.duplicates += 1
            elif outcome or share.puzzle > last_allowed[share.series]:
                cause = SkipReason.SECOND if outcome else SkipReason.FUTURE
                imported.skipped.append(Skipped(cause, player, f"{share.puzzle:,} {share.score}"))
            else:
                outcomes[key] = share.outcome
                imported.results.append(LeagueResult(next(timestamps), name, account, share))
                imported.players.add(player)
        return imported

    def rename(self, player: str, new: str, now: datetime) -> list[PlayerRename]:
        """Return the records that rename a player. If `new` is in use, the two are merged."""
        return [
            PlayerRename(self._next_timestamp(now), sender, new)
            for sender in self._senders_of(player)
        ]

    def remove(self, player: str, now: datetime) -> list[PlayerRename]:
        """Return the records that remove a player and their results."""
        return self.rename(player, "", now)

    def _senders_of(self, player: str) -> list[str]:
        """Return every sender whose past or future results belong to this player."""
        return sorted(
            s for s in {player, *self._senders, *self._renamed} if self.player_for(s) == player
        )

    def _next_timestamp(self, now: datetime) -> int:
        return next_timestamp(now, [self._last_timestamp])

    def _stored_senders(self, chat: Chat, namesakes: list[str]) -> dict[Sender, Sender]:
        """Map each of a chat's senders to its stored form. An account keeps its first name.

        Names that had to be numbered are appended to `namesakes`.
        """
        accounts = {
            s: _account_digest(chat.app, s) for s in dict.fromkeys(r.sender for r in chat.results)
        }
        names = {r.account: r.sender for r in reversed(self._results) if r.account}
        # Without ids, an account missing from this chat may be back in it as a saved contact.
        other_accounts = names if chat.has_ids else set(accounts.values()) & set(names)
        taken = {
            names[account]
            for account in other_accounts
            if account.startswith(_account_prefix(chat.app))
        }
        clean_names = {s: clean_name(s.name) or clean_name(s.account) or "?" for s in accounts}
        in_use = {*clean_names.values(), *self._senders, *self._renamed, *self._renamed.values()}
        for sender, account in accounts.items():
            if account and account not in names:
                names[account] = name = clean_names[sender]
                if name in taken:
                    names[account] = _numbered_name(name, in_use)
                    in_use.add(names[account])
                    namesakes.append(names[account])
                taken.add(name)
        return {
            s: Sender(names.get(account, clean_names[s]), account)
            for s, account in accounts.items()
        }


def find_player(typed: str, names: Collection[str]) -> str:
    """Return the player that a typed name matches, or raise `BadInputError`."""
    if name := match_name(parse_name(typed), names):
        return name
    raise BadInputError(f"There is no player {quoted(typed)}. Write the name as the table has it.")


def _account_prefix(app: str) -> str:
    return f"{app.lower()}:"


def _account_digest(app: str, sender: Sender) -> str:
    """Return a hash that identifies an account without storing its id."""
    digest = sha256(ascii(sender.account).encode()).hexdigest()[:_DIGEST_LENGTH]
    return _account_prefix(app) + digest if sender.account else ""


def _numbered_name(name: str, in_use: Collection[str]) -> str:
    """Return the first of `Name (2)`, `Name (3)` and so on that is not in use."""
    stem = name[: MAX_NAME_LENGTH - len(" (999999)")].rstrip()
    return next(numbered for number in count(2) if (numbered := f"{stem} ({number})") not in in_use)
