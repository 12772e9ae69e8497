"""Time adding large chats to the league, refusing larger ones, and keys on the league screen.

Run `python -m benchmarks.league`, and add `keys` for the keys alone. Linux only.
"""

import random
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from functools import partial
from itertools import count, islice, product
from pathlib import Path
from statistics import median
from time import perf_counter
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.measure import (
    FOOTER,
    WORDLE,
    Cost,
    Running,
    compile_as_an_install_does,
    on_terminal,
    report,
    side_by_side,
    whole_run,
)
from tests.support.full_history import history_in
from tests.support.sample_chat import WRITERS, Message, android, season
from wordle_tui.cli.exit_status import BAD_INPUT
from wordle_tui.engine.series import Series
from wordle_tui.play import clock
from wordle_tui.text.files import MEGABYTE

_RUNS = 3
_MESSAGES = 100_000
_SIZES = (25_000, 50_000, 100_000, 200_000)
# These hold nothing but results.
_RESULT_FORMATS = ("discord-app.json", "sheet-rows.csv", "sheet-columns.csv")
_PLAYERS, _DAYS, _DAYS_IN_BOTH_SERIES = 100, 1000, 10
_DOWN, _LEFT = b"\x1b[B", b"\x1b[D"
_KEYS = {
    "Down, in a month": [_DOWN] * 8,
    "An earlier month": [_LEFT] * 8,
    "Week, month, all time": [b"1", b"2", b"3"] * 3,
    "Down, in all time": [_DOWN] * 8,
    "The other series": [b"s"] * 4,
    "An earlier puzzle's grids": [b"\r", *[_LEFT] * 7],
    "Down, in the grids": [_DOWN] * 4,
}
_MEMORY_LIMIT_PREFIX = ["prlimit", f"--as={200 * MEGABYTE}"]


def main() -> None:
    if sys.argv[1:] != ["keys"]:
        _time_files()
    with tempfile.TemporaryDirectory() as name:
        _time_keys(Path(name))


def _time_keys(folder: Path) -> None:
    """Time each key from when it is sent to the last byte that it draws."""
    chat, home = folder / "chat.txt", folder / "home"
    chat.write_bytes(android(_crowd()))
    compile_as_an_install_does()
    report({"Adding the chat": whole_run([WORDLE, "league", "add", str(chat)], home)})
    whole_run([WORDLE, "settings", "animations", "off"], home)
    history_in(home).preferences.mark_welcomed()
    for size in ((80, 24), (120, 40)):
        print(f"{_PLAYERS} players and {_DAYS:,} days at {size[0]}x{size[1]}: median and slowest")
        with on_terminal([WORDLE], home, size) as app:
            app.wait_for(FOOTER)
            app.reply_to(b"\tleague")
            start, cpu_before = perf_counter(), _cpu_milliseconds(app.pid)
            app.send(b"\r")
            app.wait_for(b"Played")
            wall, cpu = 1000 * (perf_counter() - start), _cpu_milliseconds(app.pid) - cpu_before
            print(f"{'Opening the screen':28}{wall:12.0f} ms,{cpu:12.0f} ms of CPU")
            app.idle(1)
            for name, keys in _KEYS.items():
                times, cpu_times = zip(*(_time_key(app, key) for key in keys), strict=True)
                figures = (f"{median(each):6.0f}{max(each):6.0f}" for each in (times, cpu_times))
                print(f"{name:28}{' ms,'.join(figures)} ms of CPU")


def _time_key(app: Running, key: bytes) -> tuple[float, float]:
    """Return the milliseconds that a key takes, by the clock and of CPU."""
    cpu_before = _cpu_milliseconds(app.pid)
    _, _, seconds = app.reply_to(key, quiet=0.3)
    return 1000 * seconds, _cpu_milliseconds(app.pid) - cpu_before


def _cpu_milliseconds(pid: int) -> float:
    """Return the CPU time of a process's main thread, which leaves out any wait for a core."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e6


def _crowd() -> list[Message]:
    """Return a result from each of the players on each of the days, and a few of our own."""
    games = [each for each in season(clock.today(), days=40, chatter=0) if each.name == "小猫"]
    rng, today, messages = random.Random(1), Series.NYT.number_on(clock.today()), []
    for puzzle, player in product(range(today - _DAYS + 1, today + 1), range(_PLAYERS)):
        game = rng.choice(games)
        text = game.text.replace(str(game.puzzle), str(puzzle))
        messages.append(game._replace(name=f"Player {player}", text=text))
        if today - puzzle < _DAYS_IN_BOTH_SERIES:
            daily = Series.DAILY.number_on(Series.NYT.day_of(puzzle))
            text = game.text.replace(str(game.puzzle), f"TUI {daily}")
            messages.append(game._replace(name=f"Player {player}", text=text))
    return messages


def _time_files() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A child's peak memory starts from its parent's, so the files are made elsewhere.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(_write_chats, folder).result()
        print(f"{_MESSAGES:,} messages, about half of them results, or all in a sheet or a summary")
        _compare({chat_format: partial(_add, folder / chat_format) for chat_format in WRITERS})
        print("WhatsApp, with a result in every message")
        cases = {f"{size:,} messages": partial(_add, folder / f"{size}.txt") for size in _SIZES}
        _compare(cases)
        print(f"With {_MESSAGES:,} results held")
        full, add = folder / "full", [WORDLE, "league", "add", str(folder / f"{_MESSAGES}.txt")]
        whole_run(add, full)
        table = [WORDLE, "league", "--all"]
        _compare(
            {
                "The same chat again": partial(whole_run, add, full),
                "league --all": partial(whole_run, table, full),
            }
        )
        print("Refusals of 1 GB of text, with the address space capped at 200 MB")
        _compare({file: partial(_refuse, folder / file) for file in ("huge.txt", "huge.zip")})


def _compare(cases: Mapping[str, Callable[[], Cost]]) -> None:
    report(side_by_side(cases, _RUNS))


def _add(file: Path) -> Cost:
    cost = whole_run([WORDLE, "league", "add", str(file)], home := file.with_name("home"))
    shutil.rmtree(home)
    return cost


def _refuse(file: Path) -> Cost:
    return whole_run(
        [*_MEMORY_LIMIT_PREFIX, WORDLE, "league", "add", str(file)], file.parent, BAD_INPUT
    )


def _write_chats(folder: Path) -> None:
    year = season(clock.today() - timedelta(days=1), days=365, chatter=4)
    results = [message for message in year if message.outcome]
    for chat_format, write in WRITERS.items():
        messages = results if chat_format in _RESULT_FORMATS else year
        (folder / chat_format).write_bytes(write(_repeat_under_new_names(messages, _MESSAGES)))
    for size in _SIZES:
        (folder / f"{size}.txt").write_bytes(android(_repeat_under_new_names(results, size)))
    with (folder / "huge.txt").open("wb") as sparse:
        sparse.truncate(1024 * MEGABYTE)
    with ZipFile(folder / "huge.zip", "w", ZIP_DEFLATED) as archive:
        archive.write(folder / "huge.txt", "_chat.txt", compresslevel=1)


def _repeat_under_new_names(messages: Sequence[Message], size: int) -> list[Message]:
    """Repeat the messages under new names up to `size`, so that every result is new."""
    copies = (each._replace(name=f"{each.name} {n}") for n in count() for each in messages)
    return sorted(islice(copies, size))


if __name__ == "__main__":
    main()
