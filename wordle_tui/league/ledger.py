"""Who each result belongs to, and the records that an addition, a rename or a removal makes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from itertools import count

from wordle_tui.engine.postings import Naming, Posting
from wordle_tui.engine.series import Series
from wordle_tui.engine.stamps import next_stamp
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.league.chats import Chat, Sender, Skipped
from wordle_tui.league.standings import Entry
from wordle_tui.text.names import LONGEST_NAME, clean_name, name_among, parse_name
from wordle_tui.text.share_reader import Cause

_DIGEST_LENGTH = 12


@dataclass
class Addition:
    """What came of a chat. `namesakes` were given a number, as another has their name."""

    postings: list[Posting] = field(default_factory=list)
    players: set[str] = field(default_factory=set)
    already_here: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    namesakes: list[str] = field(default_factory=list)


class Ledger:
    def __init__(self, postings: Iterable[Posting], namings: Iterable[Naming]) -> None:
        self._postings, history = sorted(postings), sorted(namings)
        # A removal also forgets a rename, so that a mistaken join can be undone.
        self._renamed = {each.sender: each.player or each.sender for each in history}
        self._last_stamp = max([0, *(p.stamp for p in self._postings), *(n.stamp for n in history)])
        self._senders = sorted({posting.sender for posting in self._postings})

    def player(self, sender: str) -> str:
        return self._renamed.get(sender, sender)

    def entries(self) -> list[Entry]:
        """In the order in which they were added."""
        return [Entry(self.player(each.sender), each.share) for each in self._postings]

    def results_of(self, player: str) -> int:
        return len({share[:2] for name, share in self.entries() if name == player})

    def sender_for(self, typed: str) -> str:
        """The sender that a typed name means: a player of today, before one who was renamed."""
        name, senders = parse_name(typed), {self.player(each): each for each in self._senders}
        if name not in senders and name in self._renamed:
            return name
        return senders.get(name_among(name, senders) or name, name)

    def add(self, chat: Chat, typed: str | None, now: datetime) -> Addition:
        """`typed` says whose the results are, for text with no senders."""
        if chat.app and typed is not None:
            raise BadInputError(f"That is a {chat.app} chat, which names its senders. Drop --name.")
        if chat.needs_name and typed is None:
            raise BadInputError("That text doesn't say whose results they are. Add --name NAME.")
        addition = Addition(skipped=[s._replace(name=clean_name(s.name)) for s in chat.skipped])
        if typed is None:
            senders = self._senders_in(chat, addition.namesakes)
        else:
            only = Sender(self.sender_for(typed))
            senders = {post.sender: only for post in chat.posts}
        held = {
            (self.player(sender), share.series, share.puzzle): share.outcome
            for _, sender, _, share in reversed(self._postings)
        }
        latest = {series: series.number_on(now.date()) + DAYS_AHEAD for series in Series}
        stamps = count(self._stamp(now))
        for sender, share in chat.posts:
            name, account = senders[sender]
            player = self.player(name)
            outcome = held.get(key := (player, share.series, share.puzzle))
            if outcome == share.outcome:
                addition.already_here += 1
            elif outcome or share.puzzle > latest[share.series]:
                cause = Cause.SECOND if outcome else Cause.FUTURE
                addition.skipped.append(Skipped(cause, player, f"{share.puzzle:,} {share.score}"))
            else:
                held[key] = share.outcome
                addition.postings.append(Posting(next(stamps), name, account, share))
                addition.players.add(player)
        return addition

    def rename(self, player: str, new: str, now: datetime) -> list[Naming]:
        """If another player is called `new`, the two become one."""
        return [Naming(self._stamp(now), sender, new) for sender in self._behind(player)]

    def remove(self, player: str, now: datetime) -> list[Naming]:
        return self.rename(player, "", now)

    def _behind(self, player: str) -> list[str]:
        """Every sender whose results go to this player, or would."""
        return sorted(
            s for s in {player, *self._senders, *self._renamed} if self.player(s) == player
        )

    def _stamp(self, now: datetime) -> int:
        return next_stamp(now, [self._last_stamp])

    def _senders_in(self, chat: Chat, namesakes: list[str]) -> dict[Sender, Sender]:
        """Each of a chat's senders as they are stored. An account keeps its first name."""
        accounts = {s: _digest(chat.app, s) for s in dict.fromkeys(p.sender for p in chat.posts)}
        names = {p.account: p.sender for p in reversed(self._postings) if p.account}
        # Where an account is only a name, one that has gone may be back as a saved contact.
        rivals = names if chat.has_ids else set(accounts.values()) & set(names)
        taken = {names[account] for account in rivals if account.startswith(_prefix(chat.app))}
        plain = {s: clean_name(s.name) or clean_name(s.account) or "?" for s in accounts}
        in_use = {*plain.values(), *self._senders, *self._renamed, *self._renamed.values()}
        for sender, account in accounts.items():
            if account and account not in names:
                names[account] = name = plain[sender]
                if name in taken:
                    names[account] = _numbered(name, in_use)
                    in_use.add(names[account])
                    namesakes.append(names[account])
                taken.add(name)
        return {s: Sender(names.get(account, plain[s]), account) for s, account in accounts.items()}


def player_among(typed: str, names: Collection[str]) -> str:
    if name := name_among(parse_name(typed), names):
        return name
    raise BadInputError(f"There is no player {quoted(typed)}. Write the name as the table has it.")


def _prefix(app: str) -> str:
    return f"{app.lower()}:"


def _digest(app: str, sender: Sender) -> str:
    """Enough to know an account again, without keeping its id."""
    digest = sha256(ascii(sender.account).encode()).hexdigest()[:_DIGEST_LENGTH]
    return _prefix(app) + digest if sender.account else ""


def _numbered(name: str, in_use: Collection[str]) -> str:
    stem = name[: LONGEST_NAME - len(" (999999)")].rstrip()
    return next(each for number in count(2) if (each := f"{stem} ({number})") not in in_use)
