"""Atomic file writes: a file is written whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from wordle_tui.errors import BadInputError, WordleError
from wordle_tui.storage.files import data_folder


def check_output_file(path: Path) -> None:
    """Raise `BadInputError` if `path` is a folder, is in a missing one, or is the player's data."""
    if data_folder().owns(path):
        raise BadInputError(f"{path} is your stats file or among its backups. Choose another name.")
    if path.is_dir():
        raise BadInputError(f"{path} is a folder. Give the name of a file.")
    if not path.parent.is_dir():
        raise BadInputError(f"There is no folder {path.parent}. Choose another place.")


def write_text(path: Path, text: str) -> None:
    """Write a file atomically, following links and keeping its permissions."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".wordle-{os.getpid()}.tmp"
    try:
        if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
            path.write_text(text, encoding="utf-8")
        else:
            with temporary.open("wb") as file:
                if target.exists():
                    temporary.chmod(target.stat().st_mode)
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            move_into_place(temporary, target)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise WordleError(f"Can't write {path}: {error.strerror}. Choose another place.") from None


def move_into_place(temporary: Path, target: Path) -> None:
    """Rename a finished file, and sync its folder so that a power cut can't undo that."""
    temporary.replace(target)
    with suppress(OSError):  # Windows can't open a folder, and some network drives can't sync one.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
