"""Write the fixtures of a new storage format: `python -m scripts.full_history FOLDER`.

They are a stats file and its export. A released format's fixtures are frozen, so `--replace` is
only for a format that has not been released.
"""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.full_history import history_in, play_full_history
from wordle_tui.storage import contents, export_file, formats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--replace", action="store_true", help="overwrite this format's fixtures")
    arguments = parser.parse_args()
    folder = arguments.folder
    stats = folder / f"format-{formats.current_format()}.sqlite3"
    export = folder / f"export-{export_file.VERSION}.json"
    if (stats.exists() or export.exists()) and not arguments.replace:
        parser.error(f"{stats.name} or {export.name} is there already")
    with TemporaryDirectory() as name:
        history = history_in(Path(name, "here"))
        play_full_history(history, history_in(Path(name, "elsewhere")))
        shutil.copyfile(history.store.file.folder.stats, stats)
        everything = history.store.read(contents.read)
        export.write_text(export_file.export_text(everything), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
