"""Stress tests that try to lose a game by killing processes or running many at once."""

import os
import random
import re
import signal
import subprocess
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pexpect

from tests.support.full_history import history_in, misses
from tests.support.random_input import variant_for_seed
from tests.support.terminal import WORDLE, Terminal
from wordle_tui.cli.options import flags_for
from wordle_tui.engine.daily import puzzle_answers
from wordle_tui.engine.record import Mode, puzzle_slot
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play.history import History
from wordle_tui.storage.tables import LEAGUE_RESULTS

_GAMES_PER_FOLDER = 4
_ROW = re.compile(r"^Row (\d), ([A-Z]+)[:.]", re.MULTILINE)


class Puzzle(NamedTuple):
    number: int
    variant: Variant

    @property
    def command(self) -> list[str]:
        return ["archive", str(self.number), *flags_for(self.variant).split()]

    @property
    def win(self) -> tuple[str, ...]:
        return (*misses(self.variant, 3), *puzzle_answers(self.number, self.variant))

    def saved_in(self, history: History) -> tuple[str, ...]:
        game = history.game(puzzle_slot(self.number, self.variant))
        return game.guesses if game else ()


def kills(root: Path, count: int) -> Counter[str]:
    """Kill games at random moments, and check that every guess that was shown is still there."""
    rng, counts = random.Random(1), Counter[str]()
    shown: dict[Puzzle, int] = {}
    for number in range(count):
        folder, index = divmod(number, _GAMES_PER_FOLDER)
        home = root / f"kill-{folder}"
        if first_start := not index:
            shown = {}
        puzzle, in_app = Puzzle(index + 1, variant_for_seed(number)), number % 5 == 4
        shown[puzzle] = (_kill_app if in_app else _kill_line_mode)(home, puzzle, rng)
        mid_write = any(home.glob("**/*-journal")) or (home / "backups" / "draft").exists()
        history = history_in(home)
        for each, rows in shown.items():
            assert len(each.saved_in(history)) >= rows, f"kill {number} lost a guess"
        assert not history.notices.unseen(), f"kill {number} damaged the file"
        counts.update({"kills": 1, "in the app": in_app, "on a first start": first_start})
        counts.update({"during a write": mid_write, "guesses shown": shown[puzzle]})
        counts[puzzle.variant.name] += 1
    return counts


def crowd(home: Path, processes: int, games: int, seed: int) -> Counter[str]:
    """Play, log and add to the league from many processes at once, then all play one game."""
    separate_puzzles = [Puzzle(n + 2, variant_for_seed(n)) for n in range(processes * games)]
    times_puzzles = range(1, 2 * games + 1)
    jobs = [
        *((puzzle.command, puzzle.win) for puzzle in separate_puzzles),
        *((["log", "abide", "--on", str(n)], ()) for n in times_puzzles),
        *((["league", "add", "-", "--name", "Cat"], (f"Wordle {n} 3/6",)) for n in times_puzzles),
    ]
    random.Random(seed).shuffle(jobs)
    shared_puzzle = Puzzle(1, variant_for_seed(seed))
    competing_jobs = [
        (shared_puzzle.command, [word] * 12) for word in misses(shared_puzzle.variant, processes)
    ]
    with ThreadPoolExecutor(processes) as pool:
        list(pool.map(lambda job: _run(home, *job), jobs))
        outputs = list(pool.map(lambda job: _run(home, *job), competing_jobs))
    history = history_in(home)
    for puzzle in separate_puzzles:
        assert puzzle.saved_in(history) == puzzle.win, f"lost a guess at {puzzle}"
    logged = [result.puzzle for result in history.results(Mode.NYT, CLASSIC)]
    assert logged == list(times_puzzles), "lost a logged game"
    posted = sorted(each.share.puzzle for each in history.records.read(LEAGUE_RESULTS))
    assert posted == list(times_puzzles), "lost a league result"
    saved = set(enumerate(shared_puzzle.saved_in(history), start=1))
    seen = {(int(row), word.lower()) for out in outputs for row, word in _ROW.findall(out)}
    assert seen == saved, "a window was shown a row that does not count"
    totals = {
        "games": len(separate_puzzles) + 1,
        "logged games": len(logged),
        "league results": len(posted),
    }
    return Counter(rounds=1, **totals)


def _run(home: Path, command: Sequence[str], lines: Sequence[str]) -> str:
    with _start(home, command) as game:
        out, err = game.communicate("\n".join(lines))
    assert (game.returncode, err) == (0, ""), err
    return out


def _start(home: Path, command: Sequence[str]) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [*WORDLE, *command],
        env=os.environ | {"WORDLE_TUI_HOME": str(home)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def _kill_line_mode(home: Path, puzzle: Puzzle, rng: random.Random) -> int:
    variant = puzzle.variant
    with _start(home, puzzle.command) as game:
        assert game.stdin
        assert game.stdout
        game.stdin.write("\n".join(misses(variant, variant.rows)))
        game.stdin.close()
        # Waiting for some lines first spreads the kills over the game on a machine of any speed.
        lines_in_a_row = 1 if variant.boards == 1 else 1 + variant.boards
        rows = rng.randrange(-1, variant.rows + 1)
        lines = 0 if rows < 0 else 1 + rows * lines_in_a_row
        out = "".join(game.stdout.readline() for _ in range(lines))
        time.sleep(rng.uniform(0, 0.02 if lines == 1 else 0.004 if lines else 0.2))
        game.kill()
        return len(_ROW.findall(out + game.stdout.read()))


def _kill_app(home: Path, puzzle: Puzzle, rng: random.Random) -> int:
    with Terminal((*WORDLE, *puzzle.command), {"WORDLE_TUI_HOME": str(home)}) as terminal:
        terminal.wait_for("Menu")
        # A key puts away the first-run help, whose examples would be taken for rows.
        terminal.send("x\x7f")
        terminal.wait_for(lambda: not terminal.rows_turned())
        for guess in misses(puzzle.variant, rng.randint(1, puzzle.variant.rows)):
            terminal.send(f"{guess}\r")
            terminal.idle(rng.choice((0.003, 0.01, 0.4)))
        terminal.child.kill(signal.SIGKILL)
        with suppress(pexpect.EOF):
            terminal.wait_for(lambda: False)
        return terminal.rows_turned()
