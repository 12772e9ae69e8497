"""Tries to lose a game as life would: `python -m scripts.stress`. The tests run small versions."""

import os
import random
import re
import signal
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pexpect

from scripts.bursts import bursts
from scripts.monkey import monkey
from scripts.terminal import WORDLE, Terminal
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.record import challenge_slot
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play.history import History
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

# None of these is an answer, so a game always runs to its sixth row.
MISSES = ("salet", "soare", "roate", "tarse", "raile", "reast", "qajaq", "adzes")
_GAMES_PER_FOLDER = 4
_ROW = re.compile(r"^Row (\d), ([A-Z]+):", re.MULTILINE)


def kills(root: Path, count: int) -> Counter[str]:
    """Kill games at random moments, and check that every guess that was shown is still there."""
    chance, tally = random.Random(1), Counter[str]()
    shown: dict[str, int] = {}
    for number in range(count):
        home = root / f"kill-{number // _GAMES_PER_FOLDER}"
        if first_start := not number % _GAMES_PER_FOLDER:
            shown = {}
        answer, in_app = CLASSIC.lexicon.answers[number], number % 5 == 4
        shown[answer] = (_kill_app if in_app else _kill_line_mode)(home, answer, chance)
        mid_write = any(home.glob("**/*-journal")) or (home / "backups" / "draft").exists()
        history = _history(home)
        for word, rows in shown.items():
            assert len(_guesses(history, word)) >= rows, f"kill {number} lost a guess"
        assert not history.notices(), f"kill {number} damaged the file"
        tally.update({"kills": 1, "in the app": in_app, "on a first start": first_start})
        tally.update({"during a write": mid_write, "guesses shown": shown[answer]})
    return tally


def crowd(home: Path, processes: int, games: int) -> Counter[str]:
    """Play different games at once on a fresh folder, and then all play the same one."""
    answers = CLASSIC.lexicon.answers[: processes * games]
    contested = CLASSIC.lexicon.answers[-1]
    with ThreadPoolExecutor(processes) as pool:
        list(pool.map(lambda word: _play(home, word, [*MISSES[:3], word]), answers))
        outputs = list(
            pool.map(lambda word: _play(home, contested, [word] * 12), MISSES[:processes])
        )
    history = _history(home)
    for answer in answers:
        assert _guesses(history, answer) == (*MISSES[:3], answer), f"lost a guess at {answer}"
    saved = set(enumerate(_guesses(history, contested), start=1))
    seen = {(int(row), word.lower()) for out in outputs for row, word in _ROW.findall(out)}
    assert seen == saved, "a window was shown a row that does not count"
    return Counter(processes=processes, games=len(answers) + 1)


def _play(home: Path, answer: str, guesses: list[str]) -> str:
    with _start(home, answer) as game:
        out, err = game.communicate("\n".join(guesses))
    assert (game.returncode, err) == (0, ""), err
    return out


def _start(home: Path, answer: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [*WORDLE, "play", code_for(answer)],
        env=os.environ | {"WORDLE_TUI_HOME": str(home)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def _kill_line_mode(home: Path, answer: str, chance: random.Random) -> int:
    with _start(home, answer) as game:
        assert game.stdin
        assert game.stdout
        game.stdin.write("\n".join(MISSES))
        game.stdin.close()
        # Waiting for some lines first spreads the kills over the game on a machine of any speed.
        lines = chance.randrange(8)
        out = "".join(game.stdout.readline() for _ in range(lines))
        time.sleep(chance.uniform(0, 0.02 if lines == 1 else 0.004 if lines else 0.2))
        game.kill()
        return len(_ROW.findall(out + game.stdout.read()))


def _kill_app(home: Path, answer: str, chance: random.Random) -> int:
    with Terminal((*WORDLE, "play", code_for(answer)), {"WORDLE_TUI_HOME": str(home)}) as terminal:
        terminal.wait_for("Menu")
        for guess in MISSES[: chance.randint(1, 6)]:
            terminal.send(f"{guess}\r")
            terminal.idle(chance.choice((0.003, 0.01, 0.4)))
        terminal.child.kill(signal.SIGKILL)
        with suppress(pexpect.EOF):
            terminal.wait_for(lambda: False)
        return terminal.rows_turned()


def _history(home: Path) -> History:
    return History(StatsFile(DataFolder(home)))


def _guesses(history: History, answer: str) -> tuple[str, ...]:
    game = history.game(challenge_slot(answer))
    return game.guesses if game else ()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        print(dict(kills(root, 500)), flush=True)
        rounds = [crowd(root / f"crowd-{number}", 8, 3) for number in range(10)]
        print({"rounds": len(rounds), **sum(rounds, Counter())}, flush=True)
        print(dict(monkey(root / "monkey", 10_000)), flush=True)
        print(dict(bursts(root, range(200))))


if __name__ == "__main__":
    main()
