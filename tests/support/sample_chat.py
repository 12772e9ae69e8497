"""Writes a simulated season of a five-person chat in each app's format.

`python -m scripts.sample_chat FOLDER [--days N]`. Beside the chats is `results.tsv`, with what each
holds. The writers share no code with the readers.
"""

import json
import random
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from io import BytesIO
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
    """`slips` is the chance of a guess that ignores the clues."""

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
    """One with an `outcome` holds a result that counts."""

    sent: datetime
    name: str
    text: str
    puzzle: int = 0
    outcome: str = ""


def season(last: date, days: int, seed: int = 0, chatter: int = 2) -> list[Message]:
    """`chatter` is the number of other messages in a day."""
    chance, messages = random.Random(seed), []
    for day in (last - timedelta(days=back) for back in range(days)):
        puzzle, answer = (day - _PUZZLE_0).days, chance.choice(CLASSIC.lexicon.schedule)
        morning = datetime.combine(day, time(7))
        for player in PLAYERS:
            if chance.random() < player.attendance:
                text, outcome = _share(player, puzzle, answer, chance)
                sent = morning + timedelta(minutes=chance.randrange(900))
                messages.append(Message(sent, player.name, text, puzzle, outcome))
        decoys = (
            f"> Wordle {puzzle:,} 1/6\nif only",
            f"Worldle {puzzle} 2/6",
            f"Archive February 20, 2022\nWordle {puzzle - 99:,} 1/6\n\n🟩🟩🟩🟩🟩",
        )
        for _ in range(chatter):
            text = chance.choice(decoys if chance.random() < 0.05 else _CHATTER)
            sent = morning + timedelta(minutes=chance.randrange(900))
            messages.append(Message(sent, chance.choice(PLAYERS).name, text))
    return sorted(messages)


def _share(player: Player, puzzle: int, answer: str, chance: random.Random) -> tuple[str, str]:
    words = CLASSIC.lexicon.schedule
    # A sample stands for the words that come to mind.
    fitting, rows, guess = [answer, *chance.sample(words, 500)], list[str](), ""
    while len(rows) < CLASSIC.rows and guess != answer:
        guess = chance.choice(words if chance.random() < player.slips else fitting)
        pattern = score(guess, answer)
        fitting = [word for word in fitting if score(guess, word) == pattern]
        rows.append("".join(player.squares[mark] for mark in pattern))
    outcome = str(len(rows)) if guess == answer else "X"
    number = f"{puzzle:,}".replace(",", player.separator)
    heading = f"Wordle {number} {outcome}/{CLASSIC.rows}{'*' if player.hard else ''}"
    return "\n".join([heading, "", *rows]), outcome


def android(messages: Sequence[Message]) -> bytes:
    lines = (f"{m.sent:%m/%d/%y, %I:%M\u202f%p} - {m.name}: {m.text}\n" for m in messages)
    return "".join(lines).encode()


def ios(messages: Sequence[Message]) -> bytes:
    lines = (f"[{m.sent:%d.%m.%y, %H:%M:%S}] {m.name}: {m.text}\r\n" for m in messages)
    return _zipped({"_chat.txt": "".join(lines), "00000001-PHOTO.jpg": "\0"})


def telegram(messages: Sequence[Message]) -> bytes:
    ids = _ids(messages)
    entries = [
        {
            "id": number,
            "type": "message",
            "date": m.sent.isoformat(),
            "from": m.name,
            "from_id": f"user{ids[m.name]}",
            "text": m.text,
            "text_entities": [{"type": "plain", "text": m.text}],
        }
        for number, m in enumerate(messages)
    ]
    return json.dumps(
        {"name": "Wordle", "messages": entries}, indent=1, ensure_ascii=False
    ).encode()


def discord(messages: Sequence[Message]) -> bytes:
    ids = _ids(messages)
    return _discord([_discord_message(m, ids[m.name]) for m in messages])


def discord_app(messages: Sequence[Message]) -> bytes:
    """Nobody posts a grid, and the app sums up each day on the next."""
    return _discord([_discord_message(each, 1, is_bot=True) for each in _summaries(messages)])


def slack(messages: Sequence[Message]) -> bytes:
    ids, spelled = _ids(messages), str.maketrans(_SLACK_NAMES)
    users = [{"id": f"U{id_}", "profile": {"real_name": name}} for name, id_ in ids.items()]
    files = {"users.json": json.dumps(users)}
    for day, sent in groupby(messages, key=lambda message: message.sent.date()):
        entries = [
            {
                "user": f"U{ids[m.name]}",
                "type": "message",
                "ts": f"{m.sent.timestamp():.6f}",
                "text": m.text.translate(spelled),
            }
            for m in sent
        ]
        files[f"wordle/{day}.json"] = json.dumps(entries, indent=4)
    return _zipped(files)


WRITERS: dict[str, Callable[[Sequence[Message]], bytes]] = {
    "whatsapp-android.txt": android,
    "whatsapp-ios.zip": ios,
    "telegram.json": telegram,
    "discord.json": discord,
    "discord-app.json": discord_app,
    "slack.zip": slack,
}


def _ids(messages: Sequence[Message]) -> dict[str, int]:
    names = dict.fromkeys(message.name for message in messages)
    return {name: number for number, name in enumerate(names, start=101)}


def _summaries(messages: Sequence[Message]) -> Iterator[Message]:
    results = sorted((m.puzzle, m.outcome, m.name) for m in messages if m.outcome)
    for puzzle, day in groupby(results, key=lambda result: result[0]):
        lines = [
            f"{outcome}/{CLASSIC.rows}: {' '.join(f'@{name}' for _, _, name in alike)}"
            for outcome, alike in groupby(day, key=lambda result: result[1])
        ]
        sent = datetime.combine(_PUZZLE_0 + timedelta(days=puzzle + 1), time(6))
        yield Message(sent, "Wordle", "🔥 Here are yesterday's results:\n👑 " + "\n".join(lines))


def _discord_message(message: Message, id_: int, is_bot: bool = False) -> dict[str, object]:
    author = {"id": str(id_), "name": f"user_{id_}", "nickname": message.name, "isBot": is_bot}
    sent = f"{message.sent.isoformat()}+00:00"
    return {"timestamp": sent, "content": message.text, "author": author, "mentions": []}


def _discord(messages: list[dict[str, object]]) -> bytes:
    return json.dumps({"guild": {"name": "Wordle"}, "messages": messages}, indent=2).encode()


def _zipped(files: dict[str, str]) -> bytes:
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()
