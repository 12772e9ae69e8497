"""Time adding and opening the largest pack, and what storing it costs English.

Run `python -m benchmarks.packs`. Linux only.
"""

import random
import shutil
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import WORDLE, Cost, first_frame, report, side_by_side, whole_run
from wordle_tui.engine.language import LENGTHS
from wordle_tui.engine.pack import MAX_WORDS, UKRAINIAN

_RUNS = 31


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        file, plain, packed = (Path(name) / part for part in ("words.csv", "plain", "packed"))
        _write_words(file)
        print(f"A pack of {MAX_WORDS:,} Cyrillic words of mixed lengths, each with a meaning")
        report(side_by_side({"wordle pack add": partial(_add, file, packed)}, 3))
        for home in (plain, packed):
            whole_run([WORDLE, "settings", "animations", "off"], home)
        for title, run, command in (
            ("First frame", first_frame, [WORDLE]),
            ("wordle status", whole_run, [WORDLE, "status"]),
        ):
            print(title)
            cases = {
                "English, with no pack": partial(run, command, plain),
                "English, with the pack stored": partial(run, command, packed),
                "the pack": partial(run, [*command, "--pack", "large"], packed),
            }
            report(side_by_side(cases, _RUNS))


def _write_words(file: Path) -> None:
    rng, words = random.Random(1), set[str]()
    while len(words) < MAX_WORDS:
        words.add("".join(rng.choices(UKRAINIAN.letters, k=rng.choice(LENGTHS))))
    rows = (f"{word},a meaning of about the usual length\n" for word in words)
    file.write_text("word,meaning\n" + "".join(rows), encoding="utf-8")


def _add(file: Path, home: Path) -> Cost:
    shutil.rmtree(home, ignore_errors=True)
    return whole_run([WORDLE, "pack", "add", "large", str(file)], home)


if __name__ == "__main__":
    main()
