"""Run the stress tests at full size: `python -m scripts.stress [NAME...]`.

With no name, all of them run. `tests/test_stress.py` runs small versions.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from tests.support.bursts import bursts
from tests.support.monkey import monkey
from tests.support.random_input import VARIANTS
from tests.support.stress import crowd, kills
from tests.support.upgrades import upgrades
from wordle_tui.storage.formats import current_format


def _total(tallies: Iterable[Counter[str]]) -> Counter[str]:
    return sum(tallies, Counter())


_RUNS: dict[str, Callable[[Path], Counter[str]]] = {
    "kills": lambda root: kills(root, 500),
    "upgrades": lambda root: _total(
        upgrades(root / str(n), 150, n) for n in range(1, current_format())
    ),
    "crowd": lambda root: _total(crowd(root / str(n), 8, 3, seed=n) for n in range(10)),
    "monkey": lambda root: _total(monkey(root / str(n), 1500, n) for n in range(len(VARIANTS))),
    "bursts": lambda root: bursts(root, range(200)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(_RUNS))
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in _RUNS]:
        parser.error(f"there is no run {unknown[0]}. Choose from: {', '.join(_RUNS)}")
    for name in names or _RUNS:
        with tempfile.TemporaryDirectory() as root:
            print(f"{name}: {dict(sorted(_RUNS[name](Path(root)).items()))}", flush=True)


if __name__ == "__main__":
    main()
