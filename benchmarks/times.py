"""Time importing years of Times games in each form, and refusing input past the limits.

Run `python -m benchmarks.times`. Linux only.
"""

import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.measure import WORDLE, Cost, report, side_by_side, whole_run
from tests.support.times_files import WRITERS, times_games
from wordle_tui.cli.exit_status import BAD_INPUT
from wordle_tui.engine.series import Series
from wordle_tui.features.times.readers.forms import MAX_LINES
from wordle_tui.features.times.readers.found import MAX_GAMES
from wordle_tui.text.files import MEGABYTE

_RUNS = 3
_SIZES = (2_000, 20_000)
# There are not 20,000 puzzles yet, so the game is run on the day when there are.
_LAST_DAY = Series.NYT.day_of(max(_SIZES))
_WORDLE_THEN = [
    sys.executable,
    "-c",
    "from datetime import date; from wordle_tui.main import main; "
    "from wordle_tui.play import clock; "
    f"clock.today = lambda: date.fromisoformat('{_LAST_DAY}'); main()",
]
_TOO_LARGE = {
    "rows.csv": "1716,3\n" * (MAX_GAMES + 2),
    "shares.txt": "Wordle 1,716 3/6\n" * (MAX_GAMES + 1),
    "lines.txt": "crane\n" * (MAX_LINES + 1),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A child's peak memory starts from its parent's, so the files are made elsewhere.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(_write_files, folder).result()
        print("A whole run of wordle import, into an empty history")
        imports = {
            f"{size:,} games, {form}": partial(_import, folder / f"{size}-{form}", size)
            for form in WRITERS
            for size in _SIZES
        }
        report(side_by_side(imports, _RUNS))
        print("Refusals: too many games, too many lines, and 1 GB")
        refusals = {
            file: partial(whole_run, [WORDLE, "import", str(folder / file)], folder, BAD_INPUT)
            for file in (*_TOO_LARGE, "huge.txt")
        }
        report(side_by_side(refusals, _RUNS))


def _import(file: Path, games: int) -> Cost:
    cost = whole_run([*_WORDLE_THEN, "import", str(file)], home := file.with_name("home"))
    shutil.rmtree(home)
    if f"Added {games:,} Times games" not in cost.output:
        raise RuntimeError(f"{file.name} was not imported whole: {cost.output}")
    return cost


def _write_files(folder: Path) -> None:
    for size in _SIZES:
        games = times_games(max(_SIZES), size)
        for form, write in WRITERS.items():
            (folder / f"{size}-{form}").write_text(write(games), encoding="utf-8")
    for file, text in _TOO_LARGE.items():
        (folder / file).write_text(text)
    with (folder / "huge.txt").open("wb") as sparse:
        sparse.truncate(1024 * MEGABYTE)


if __name__ == "__main__":
    main()
