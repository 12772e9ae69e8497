"""Raw bursts of keys, clicks, pastes and resizes, through a real pseudo-terminal.

Textual's pilot lets the app settle after each step. A terminal does not, and nor does this.
"""

import random
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from string import ascii_lowercase

import pexpect

from scripts.sample_history import fill, sample_games
from scripts.terminal import WORDLE, Terminal
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import clock

_ARROWS = [f"\x1b[{letter}" for letter in "ABCD"]
_KEYS = [
    # Every Ctrl key but those that quit or suspend.
    *(chr(code) for code in range(1, 27) if chr(code + ord("a") - 1) not in "cqz"),
    *(*_ARROWS, "\r", "\x1b", "\t", "\x10") * 3,
    *("\x1b[5~", "\x1b[6~", "\x1b[H", "\x1b[F", "\x1b[3~", "\x1bOP", "\x7f", "\x1b[13;2u"),
    *" _/*?[]=12345éж",
]
_PASTES = [
    "[bold]x[/]",
    "crane=BBYBG",
    "CRANE ⬛⬛🟨⬛🟩\r",
    "a" * 5000,
    "",
    "Wordle 1,718 3/6",
    "Wordle 1,718 2/6\r\r⬛🟨⬛⬛⬛\r🟩🟩🟩🟩🟩",
    code_for("abide"),
]
_SIZES = [(80, 24), (80, 24), (40, 16), (100, 30), (120, 40), (60, 20), (200, 55), (39, 15), (3, 2)]


def bursts(root: Path, seeds: Iterable[int], writes: int = 25) -> Counter[str]:
    """A game for each seed. Each must end when it is told to, or by its own Quit, with status 0."""
    with ThreadPoolExecutor(2) as pool:
        runs = pool.map(lambda seed: _run(root / f"burst-{seed}", seed, writes), seeds)
        return sum(runs, Counter())


def _run(home: Path, seed: int, writes: int) -> Counter[str]:
    chance, tally = random.Random(seed), Counter(runs=1)
    fill(home, sample_games(clock.today(), practice=5, missed=0.97))
    # Over SSH with no display, the game leaves the real clipboard alone.
    environment = {"WORDLE_TUI_HOME": str(home), "SSH_CONNECTION": "bursts", "DISPLAY": ""}
    with Terminal(WORDLE, environment, emulated=False) as terminal:
        terminal.wait_for(lambda: b"Menu" in terminal.output)
        with suppress(pexpect.EOF, OSError):  # Quit is on the menu.
            for _ in range(writes):
                if chance.random() < 0.15:
                    terminal.resize(*chance.choice(_SIZES))
                events = [_event(chance) for _ in range(chance.randint(1, 12))]
                terminal.send("".join(events))
                terminal.read(chance.choice((0, 0.01, 0.1)))
                tally["events"] += len(events)
            # After an Esc, a Ctrl+Q may be read as part of a sequence, so it is sent until heard.
            for _ in range(200):
                terminal.send("\x11")
                terminal.idle(0.3)
        status = terminal.finish()
    assert status == 0, f"seed {seed}: {terminal.output[-2000:].decode(errors='replace')}"
    return tally


def _event(chance: random.Random) -> str:
    roll = chance.random()
    if roll < 0.15:
        button, place = (
            chance.choice((0, 0, 0, 64, 65)),
            f"{chance.randint(1, 80)};{chance.randint(1, 24)}",
        )
        return f"\x1b[<{button};{place}M\x1b[<{button};{place}m"
    if roll < 0.19:
        return f"\x1b[200~{chance.choice(_PASTES)}\x1b[201~"
    if roll < 0.34:
        return f"\x15{chance.choice(CLASSIC.lexicon.answers)}\r"
    if roll < 0.4:
        return f"\x10{_ARROWS[1] * chance.randrange(20)}\r"
    return chance.choice(ascii_lowercase if roll < 0.48 else _KEYS)
