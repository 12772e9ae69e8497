"""A seeded state machine: two machines change the league and exchange exports, in any order."""

import random
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice, product

import pytest

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.errors import BadInputError
from wordle_tui.features.league.chats import Chat, ChatResult, Sender
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.play.friends import read_rosters
from wordle_tui.play.league.your_results import posted_times_shares
from wordle_tui.play.undo import describe_removed, holdings, last_change, undo_last_change
from wordle_tui.storage import contents
from wordle_tui.storage.export_file import export_text, parse_export

# Namesakes in one chat, and in different chats.
CHATS = {
    "Five": (Chat("Telegram", "1", "Five"), {"1": "Sam", "2": "Sam", "3": "Jo"}),
    "Home": (Chat("WhatsApp", "", "Home", False), {"Sam": "Sam", "Mum": "Mum", "Al": "Al"}),
    "Work": (Chat("WhatsApp", "", "Work", False), {"Sam": "Sam", "Jo": "Jo"}),
}
PEOPLE = [(title, account) for title, (_, senders) in CHATS.items() for account in senders]
# Each person always starts with the same colours, by which their results can be told.
FIRST_ROWS = dict(
    zip(PEOPLE, map("".join, islice(product("BY", repeat=5), len(PEOPLE))), strict=True)
)
PERSON_BY_ROW = {row: person for person, row in FIRST_ROWS.items()}
NAMES = ["Sam", "Jo", "Mum", "Zed", "Sam (2)", "You"]
PUZZLES = range(1700, 1706)


def stretch(title, puzzles):
    chat, senders = CHATS[title]
    results = [
        ChatResult(
            Sender(name, account),
            Share(Series.NYT, puzzle, "2", False, f"{FIRST_ROWS[title, account]} GGGGG"),
        )
        for puzzle in puzzles
        for account, name in senders.items()
    ]
    return Chat(chat.app, chat.id, chat.title, chat.has_ids, results=results)


def posters(shares):
    return {PERSON_BY_ROW[share.grid[:5]] for share in shares if share.grid}


class Machine:
    def __init__(self, history):
        self.history, self.store, self.undo_stack = history, LeagueStore(history), []

    def tables(self):
        return {each.group: (each.you, each.results) for each in self.store.leagues()}

    def players(self):
        """The posts that each player holds, whether or not they count."""
        return {
            (roster.group.name, name): {r.share for member in members for r in member.results}
            for roster in read_rosters(self.history)
            for name, members in roster.players.items()
        }

    def posts(self):
        return set().union(*self.players().values())

    def take_export_of(self, other):
        """Import the other's export, and return what the import says that it took away."""
        before = holdings(self.history)
        self.history.records.merge(
            parse_export(export_text(other.history.store.read(contents.read)))
        )
        return describe_removed(before, holdings(self.history))


class World:
    def __init__(self, machines, rng):
        self.machines, self.rng = machines, rng
        # The people whom either machine has ever given a name, and so may have joined.
        self.renamed = set()

    def step(self):
        here, there = self.rng.sample(self.machines, 2)
        tables, posts, change = here.tables(), here.posts(), last_change(here.history)
        action = self.rng.choice(
            ["add", "add", "paste", "rename", "rename", "split", "set", "remove", "undo", "import"]
        )
        may_lose = set()
        if action == "undo" and here.undo_stack:
            undo_last_change(here.history)
            assert here.tables() == here.undo_stack.pop()
            return
        if action == "import":
            # An import need not mention a post that a correction had already set aside.
            set_aside = posts - self.counted(here)
            may_lose = posts if here.take_export_of(there) else set_aside
        elif action == "add":
            start = self.rng.randrange(len(PUZZLES))
            chat = stretch(self.rng.choice(list(CHATS)), PUZZLES[start : start + 3])
            here.store.add(chat)
            assert {result.share for result in chat.results} <= here.posts()
        elif players := [key for key in here.players() if key[0] in tables]:
            with suppress(BadInputError):
                may_lose = self.decide(here, action, *self.rng.choice(sorted(players)))
        if last_change(here.history) != change:
            here.undo_stack.append(tables)
        assert posts - here.posts() <= may_lose
        self.check_owners(here)
        # Your own results are read without everyone else's, and must come out the same.
        assert here.history.times.posted() == posted_times_shares(read_rosters(here.history))

    def counted(self, machine):
        """The posts for puzzles that their player has not been given no result for."""
        return {
            result.share
            for roster in read_rosters(machine.history)
            for name, members in roster.players.items()
            for member in members
            for result in member.results
            if result.share.puzzle_key in roster.shares[name]
        }

    def decide(self, here, action, group, name):
        """Make a decision about a player, and return the posts that it may take away."""
        players = here.players()
        if action == "paste":
            share = Share(Series.NYT, self.rng.randrange(1690, 1702), "5")
            here.store.add(Chat(results=[ChatResult(Sender(""), share)]), name=name, group=group)
        elif action == "rename":
            new = self.rng.choice(NAMES)
            self.renamed |= posters(players[group, name] | players.get((group, new), set()))
            here.store.rename(name, new, group)
        elif action == "split":
            here.store.split(name, group)
            self.renamed |= posters(players[group, name])
            people = posters(players[group, name])
            assert len(people) <= 1 or people not in map(posters, here.players().values())
        elif action == "set":
            outcome = self.rng.choice(["4", "X", "none"])
            here.store.set_result(name, str(self.rng.choice(PUZZLES)), outcome, group)
        elif action == "remove":
            here.store.remove(name, group)
            return players[group, name]
        return set()

    def check_owners(self, machine):
        """Check that a person's posts are with one player, who is nobody else unless joined."""
        owners = []
        for (group, _), shares in machine.players().items():
            people = posters(shares)
            assert {title for title, _ in people} <= {group}
            assert len(people - self.renamed) <= 1
            owners += people
        assert len(owners) == len(set(owners))


@pytest.mark.parametrize(
    "seed", [*range(2), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 20))]
)
def test_nothing_is_lost_or_misplaced_and_the_machines_agree(window, clock, tmp_path, seed):
    rng, time = random.Random(seed), datetime.fromisoformat("2026-03-04 09:00")
    one, other = machines = [Machine(window(tmp_path / name)) for name in "ab"]
    world = World(machines, rng)
    for _ in range(40):
        # The machines' clocks may stand still, or disagree.
        clock((time := time + timedelta(seconds=rng.choice([0, 1, 1, -1]))).isoformat())
        world.step()
    one.take_export_of(other)
    other.take_export_of(one)
    assert one.tables() == other.tables()
    assert one.history.store.read(contents.read) == other.history.store.read(contents.read)
    world.check_owners(one)
