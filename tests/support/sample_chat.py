"""A simulated five-person chat, and a writer for each app's export format.

The writers share no code with the readers.
"""

import csv
import json
import random
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from io import BytesIO, StringIO
from itertools import groupby
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from wordle_tui import score
from wordle_tui.engine.variant import CLASSIC

_PUZZLE_0 = date(2021, 6, 19)
_CHATTER = ("ouch", "so close", "note to self: play before lunch", "3/4 of us got it", "nice 🎉")
_SLACK_NAMES = {
    "⬛": ":black_large_square:", "⬜": ":white_large_square:", "🟨": ":large_yellow_square:",
    "🟩": ":large_green_square:", "🟦": ":large_blue_square:", "🟧": ":large_orange_square:",
    ">": "&gt;",
}  # fmt: skip


class Player(NamedTuple):
    """A member of the chat. `slips` is the probability of a guess that ignores the clues."""

    name: str
    attendance: float
    slips: float
    squares: str
    separator: str
    hard: bool = False


PLAYERS = (
    Player("Early Bird", 0.97, 0.1, "⬛🟨🟩", ",", hard=True),
    Player("Night Owl 🦉", 0.9, 0.25, "⬜🟨🟩", "."),
    Player("小猫", 0.85, 0.15, "⬛🟦🟧", ""),
    Player("Café - [work]", 0.8, 0.45, "⬛🟨🟩", "\u202f"),
    Player("Лиса", 0.3, 0.3, "⬜🟦🟧", "\xa0"),
)


class Message(NamedTuple):
    """A chat message. One with an `outcome` holds a result that counts."""

    sent: datetime
    name: str
    text: str
    puzzle: int = 0
    outcome: str = ""


def season(last: date, days: int, seed: int = 0, chatter: int = 2) -> list[Message]:
    """Simulate `days` days of messages up to `last`, with `chatter` non-results a day."""
    rng, messages = random.Random(seed), []
    for day in (last - timedelta(days=days_ago) for days_ago in range(days)):
        puzzle, answer = (day - _PUZZLE_0).days, rng.choice(CLASSIC.lexicon.schedule)
        morning = datetime.combine(day, time(7))
        for player in PLAYERS:
            if rng.random() < player.attendance:
                text, outcome = _share_text(player, puzzle, answer, rng)
                sent = morning + timedelta(minutes=rng.randrange(900))
                messages.append(Message(sent, player.name, text, puzzle, outcome))
        decoys = (
            f"> Wordle {puzzle:,} 1/6\nif only",
            f"Worldle {puzzle} 2/6",
            f"Archive February 20, 2022\nWordle {puzzle - 99:,} 1/6\n\n🟩🟩🟩🟩🟩",
        )
        for _ in range(chatter):
            text = rng.choice(decoys if rng.random() < 0.05 else _CHATTER)
            sent = morning + timedelta(minutes=rng.randrange(900))
            messages.append(Message(sent, rng.choice(PLAYERS).name, text))
    return sorted(messages)


def _share_text(player: Player, puzzle: int, answer: str, rng: random.Random) -> tuple[str, str]:
    words = CLASSIC.lexicon.schedule
    # A sample stands for the words that come to mind.
    fitting, rows, guess = [answer, *rng.sample(words, 500)], list[str](), ""
    while len(rows) < CLASSIC.rows and guess != answer:
        guess = rng.choice(words if rng.random() < player.slips else fitting)
        pattern = score(guess, answer)
        fitting = [word for word in fitting if score(guess, word) == pattern]
        rows.append("".join(player.squares[mark] for mark in pattern))
    outcome = str(len(rows)) if guess == answer else "X"
    number = f"{puzzle:,}".replace(",", player.separator)
    heading = f"Wordle {number} {outcome}/{CLASSIC.rows}{'*' if player.hard else ''}"
    return "\n".join([heading, "", *rows]), outcome


def android(messages: Sequence[Message]) -> bytes:
    lines = (
        f"{message.sent:%m/%d/%y, %I:%M\u202f%p} - {message.name}: {message.text}\n"
        for message in messages
    )
    return "".join(lines).encode()


def ios(messages: Sequence[Message]) -> bytes:
    lines = (
        f"[{message.sent:%d.%m.%y, %H:%M:%S}] {message.name}: {message.text}\r\n"
        for message in messages
    )
    return _zipped({"_chat.txt": "".join(lines), "00000001-PHOTO.jpg": "\0"})


def telegram(messages: Sequence[Message]) -> bytes:
    ids = _user_ids(messages)
    entries = [
        {
            "id": number,
            "type": "message",
            "date": message.sent.isoformat(),
            "from": message.name,
            "from_id": f"user{ids[message.name]}",
            "text": message.text,
            "text_entities": [{"type": "plain", "text": message.text}],
        }
        for number, message in enumerate(messages)
    ]
    return json.dumps(
        {"name": "Wordle", "messages": entries}, indent=1, ensure_ascii=False
    ).encode()


def discord(messages: Sequence[Message]) -> bytes:
    ids = _user_ids(messages)
    return _discord_export([_discord_message(message, ids[message.name]) for message in messages])


def discord_app(messages: Sequence[Message]) -> bytes:
    """Write a Discord export with no grids, in which the Wordle app sums up each previous day."""
    return _discord_export(
        [_discord_message(each, 1, is_bot=True) for each in _summaries(messages)]
    )


def slack(messages: Sequence[Message]) -> bytes:
    ids, emoji_names = _user_ids(messages), str.maketrans(_SLACK_NAMES)
    users = [{"id": f"U{id_}", "profile": {"real_name": name}} for name, id_ in ids.items()]
    files = {"users.json": json.dumps(users)}
    for day, sent in groupby(messages, key=lambda message: message.sent.date()):
        entries = [
            {
                "user": f"U{ids[message.name]}",
                "type": "message",
                "ts": f"{message.sent.timestamp():.6f}",
                "text": message.text.translate(emoji_names),
            }
            for message in sent
        ]
        files[f"wordle/{day}.json"] = json.dumps(entries, indent=4)
    return _zipped(files)


def discord_csv(messages: Sequence[Message]) -> bytes:
    ids = _user_ids(messages)
    rows = [(ids[each.name], each.name, each.sent.isoformat(), each.text, "") for each in messages]
    return _csv([("AuthorID", "Author", "Date", "Content", "Attachments"), *rows])


def imessage_copy(messages: Sequence[Message]) -> bytes:
    blocks = (
        f"{name}:\n" + "".join(f"\t{message.text}\n" for message in sent)
        for name, sent in groupby(messages, key=lambda message: message.name)
    )
    return "\n".join(blocks).encode()


def imessage_export(messages: Sequence[Message]) -> bytes:
    blocks = (f"{m.sent:%b %d, %Y %I:%M:%S %p}\n{m.name}\n{m.text}\n\n" for m in messages)
    return "".join(blocks).encode()


def imessage_csv(messages: Sequence[Message]) -> bytes:
    header = ("Chat Session", "Message Date", "Type", "Sender Name", "Replying to", "Text")
    rows = [("Five", each.sent, "Incoming", each.name, "", each.text) for each in messages]
    return _csv([header, *rows])


def messenger(messages: Sequence[Message]) -> bytes:
    entries = [
        {
            "sender_name": message.name.encode().decode("latin-1"),
            "timestamp_ms": int(message.sent.timestamp() * 1000),
            "content": message.text.encode().decode("latin-1"),
        }
        for message in reversed(messages)
    ]
    return json.dumps({"messages": entries, "thread_path": "inbox/five_1"}, indent=2).encode()


def sheet_rows(messages: Sequence[Message]) -> bytes:
    """Write a sheet with a row for each result."""
    rows = [(_day_of(each.puzzle), each.name, each.outcome) for each in messages if each.outcome]
    return _csv([("Date", "Player", "Score"), *rows])


def sheet_columns(messages: Sequence[Message]) -> bytes:
    """Write a sheet with a row for each puzzle and a column for each player."""
    outcomes = {(each.puzzle, each.name): each.outcome for each in messages if each.outcome}
    names = list(_user_ids(messages))
    rows = [
        (puzzle, *(outcomes.get((puzzle, name), "") for name in names))
        for puzzle in sorted({puzzle for puzzle, _ in outcomes})
    ]
    return _csv([("Puzzle", *names), *rows], ";")


def form_responses(messages: Sequence[Message]) -> bytes:
    """Write a form's responses as they are copied from its sheet, with tabs and no header."""
    return _csv([(f"{m.sent:%m/%d/%Y %H:%M:%S}", m.name, m.text) for m in messages], "\t")


WRITERS: dict[str, Callable[[Sequence[Message]], bytes]] = {
    "whatsapp-android.txt": android,
    "whatsapp-ios.zip": ios,
    "telegram.json": telegram,
    "discord.json": discord,
    "discord-app.json": discord_app,
    "discord.csv": discord_csv,
    "slack.zip": slack,
    "imessage-copy.txt": imessage_copy,
    "imessage-export.txt": imessage_export,
    "imessage.csv": imessage_csv,
    "messenger.json": messenger,
    "sheet-rows.csv": sheet_rows,
    "sheet-columns.csv": sheet_columns,
    "form-responses.tsv": form_responses,
}


def _user_ids(messages: Sequence[Message]) -> dict[str, int]:
    names = dict.fromkeys(message.name for message in messages)
    return {name: number for number, name in enumerate(names, start=101)}


def _summaries(messages: Sequence[Message]) -> Iterator[Message]:
    results = sorted(
        (message.puzzle, message.outcome, message.name) for message in messages if message.outcome
    )
    for puzzle, day in groupby(results, key=lambda result: result[0]):
        lines = [
            f"{outcome}/{CLASSIC.rows}: {' '.join(f'@{name}' for _, _, name in same_outcome)}"
            for outcome, same_outcome in groupby(day, key=lambda result: result[1])
        ]
        sent = datetime.combine(_day_of(puzzle + 1), time(6))
        yield Message(sent, "Wordle", "🔥 Here are yesterday's results:\n👑 " + "\n".join(lines))


def _discord_message(message: Message, id_: int, is_bot: bool = False) -> dict[str, object]:
    author = {"id": str(id_), "name": f"user_{id_}", "nickname": message.name, "isBot": is_bot}
    sent = f"{message.sent.isoformat()}+00:00"
    return {"timestamp": sent, "content": message.text, "author": author, "mentions": []}


def _discord_export(messages: list[dict[str, object]]) -> bytes:
    return json.dumps({"guild": {"name": "Wordle"}, "messages": messages}, indent=2).encode()


def _day_of(puzzle: int) -> date:
    return _PUZZLE_0 + timedelta(days=puzzle)


def _csv(rows: Sequence[Sequence[object]], separator: str = ",") -> bytes:
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode()


def _zipped(files: dict[str, str]) -> bytes:
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()
