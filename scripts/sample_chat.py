"""Write a simulated chat in each app's format: `python -m scripts.sample_chat FOLDER [--days N]`.

Beside the chats goes `results.tsv`, which lists the results that each one holds.
"""

import argparse
from pathlib import Path

from tests.support.sample_chat import WRITERS, season
from wordle_tui.play import clock


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--days", type=int, default=120, help="ending today")
    options = parser.parse_args()
    messages = season(clock.today(), options.days)
    options.folder.mkdir(parents=True, exist_ok=True)
    for name, write in WRITERS.items():
        (options.folder / name).write_bytes(write(messages))
    results = "".join(f"{m.name}\t{m.puzzle}\t{m.outcome}\n" for m in messages if m.outcome)
    (options.folder / "results.tsv").write_text(f"name\tpuzzle\tresult\n{results}", "utf-8")


if __name__ == "__main__":
    main()
