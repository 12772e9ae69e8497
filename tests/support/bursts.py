"""A stress test that sends bursts of keys, clicks, pastes and resizes to a pseudo-terminal.

Textual's pilot lets the app settle after each step. A terminal does not, and nor does this.
"""

import random
import shutil
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import pexpect

from tests.support.random_input import (
    NO_CLIPBOARD,
    SENT_AS,
    Click,
    Input,
    Keys,
    Paste,
    Resize,
    inputs,
    prepare,
    variant_for_seed,
)
from tests.support.terminal import WORDLE, Terminal
from wordle_tui.cli.options import flags_for

# Mostly the left one, and then the wheel's two ways.
_BUTTONS = (0, 0, 0, 64, 65)


def bursts(root: Path, seeds: Iterable[int], writes: int = 25) -> Counter[str]:
    """Send random input to one game for each seed, and check that each exits with status 0."""
    prepare(start := root / "start", missed=0.97)
    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(partial(_run_seed, start, writes), seeds), Counter())


def _run_seed(start: Path, writes: int, seed: int) -> Counter[str]:
    rng, steps, counts = random.Random(seed), inputs(seed), Counter(runs=1)
    home = shutil.copytree(start, start.with_name(f"burst-{seed}"))
    command = (*WORDLE, *flags_for(variant_for_seed(seed)).split())
    environment = {"WORDLE_TUI_HOME": str(home), **NO_CLIPBOARD}
    with Terminal(command, environment, emulated=False) as terminal:
        terminal.wait_for(lambda: b"Menu" in terminal.output)
        with suppress(pexpect.EOF, OSError):  # Quit is on the menu.
            for _ in range(writes):
                burst = list(islice(steps, rng.randint(1, 12)))
                terminal.send("".join(_encode_step(step, terminal, rng) for step in burst))
                terminal.read(rng.choice((0, 0.01, 0.1)))
                counts["events"] += len(burst)
            # After an Esc, a Ctrl+Q may be read as part of a sequence, so it is sent until heard.
            for _ in range(200):
                terminal.send("\x11")
                terminal.idle(0.3)
        status = terminal.finish()
    assert status == 0, f"seed {seed}: {terminal.output[-2000:].decode(errors='replace')}"
    return counts


def _encode_step(step: Input, terminal: Terminal, rng: random.Random) -> str:
    """Return the text that a terminal sends for a step. A resize has none, and is done at once."""
    match step:
        case Resize(width, height):
            terminal.resize(width, height)
            return ""
        case Click(across, down):
            height, width = terminal.child.getwinsize()
            click = f"{rng.choice(_BUTTONS)};{int(across * width) + 1};{int(down * height) + 1}"
            return f"\x1b[<{click}M\x1b[<{click}m"
        case Paste(text):
            return f"\x1b[200~{text}\x1b[201~"
        case Keys(names):
            return "".join(SENT_AS.get(name, name) for name in names)
