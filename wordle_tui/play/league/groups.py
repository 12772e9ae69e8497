"""Which chats make up each of the league's groups."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from wordle_tui.play.league.chat_index import ChatIndex
from wordle_tui.play.league.records import LeagueRecords
from wordle_tui.play.league.ungrouped import old_names
from wordle_tui.storage.records.league import (
    PASTED,
    UNGROUPED,
    Action,
    LeagueChat,
    LeagueDecision,
    LeagueResult,
)
from wordle_tui.text.names import unused_name

DEFAULT_GROUP = "Friends"


@dataclass
class Group:
    """A group's name and its records, oldest first.

    `same_chat` maps each of its chats' keys to one key that all the copies of that chat share.
    `old_names` has the names that format 2 gave to senders, by that key and the sender's own name.
    """

    name: str
    same_chat: dict[str, str] = field(default_factory=dict)
    results: list[LeagueResult] = field(default_factory=list)
    chats: list[LeagueChat] = field(default_factory=list)
    decisions: list[LeagueDecision] = field(default_factory=list)
    old_names: Mapping[tuple[str, str], str] = field(default_factory=dict)

    @property
    def chat_keys(self) -> list[str]:
        return [key for key in self.same_chat if not key.startswith(PASTED)]

    @property
    def main_chat(self) -> str:
        """The key of the chat that pasted results, and decisions about you, are filed under."""
        return self.chats[-1].chat if self.chats else min(self.chat_keys)


def find_groups(records: LeagueRecords) -> list[Group]:
    """Return the groups, oldest first. Chats make one group only if they were given one name."""
    index = ChatIndex(records)
    decisions = sorted(each for each in records.decisions if each.action is not Action.YOUR_NAME)
    chats = sorted(records.chats)
    keys = [each.chat for sequence in (index.results, chats, decisions) for each in sequence]
    same_chat = _representatives(dict.fromkeys(keys), index.copies())
    given = {same_chat[d.chat]: d.value for d in decisions if d.action is Action.GROUP}
    apps = {same_chat[chat.chat]: chat.app for chat in chats}
    titles = {same_chat[chat.chat]: chat.title for chat in chats if chat.title}
    defaults, renamed = apps | titles | {UNGROUPED: DEFAULT_GROUP}, old_names(records.renames)
    taken, group_of = {name.casefold() for name in given.values()}, {}
    groups: dict[str, Group] = {}
    for chat in dict.fromkeys(same_chat.values()):
        default = defaults.get(chat, DEFAULT_GROUP)
        name = given.get(chat) or unused_name(default, lambda name: name.casefold() in taken)
        taken.add(name.casefold())
        group_of[chat] = groups.setdefault(name.casefold(), Group(name, old_names=renamed))
    for key, chat in same_chat.items():
        group_of[chat].same_chat[key] = chat
    for result in index.results:
        group_of[same_chat[result.chat]].results.append(result)
    for details in chats:
        group_of[same_chat[details.chat]].chats.append(details)
    for decision in decisions:
        group_of[same_chat[decision.chat]].decisions.append(decision)
    return list(groups.values())


def _representatives(keys: Iterable[str], pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Map each key to the least of those that it is linked to, by `pairs` or by being pasted."""
    found = {}
    for key in keys:
        found[key] = found[key.removeprefix(PASTED)] = key.removeprefix(PASTED)
    for pair in pairs:
        kept, replaced = sorted(found.setdefault(key, key) for key in pair)
        found = {key: kept if chat == replaced else chat for key, chat in found.items()}
    return found
