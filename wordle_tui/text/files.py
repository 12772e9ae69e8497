"""Reads a text file however an editor saved it, and writes one whole or not at all."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from wordle_tui.errors import BadInputError, WordleError

MEGABYTE = 1024 * 1024


def read_text(path: Path, max_megabytes: int) -> str:
    try:
        with path.open("rb") as file:
            return text_from(file, str(path), max_megabytes)
    except OSError as error:
        raise BadInputError(f"Can't read {path}: {error.strerror}. Check the name.") from None


def text_from(file: BinaryIO, name: str, max_megabytes: int) -> str:
    data = file.read(max_megabytes * MEGABYTE + 1)
    if len(data) > max_megabytes * MEGABYTE:
        raise BadInputError(f"{name} is over the limit of {max_megabytes} MB. Give a smaller file.")
    # PowerShell writes UTF-16. In a legacy encoding, only comments can have other than ASCII.
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        raise BadInputError(f"{name} is not a text file. Save it as UTF-8.")
    return text


def write_text(path: Path, text: str) -> None:
    target = Path(os.path.realpath(path))
    draft = target.parent / f".wordle-{os.getpid()}.tmp"
    try:
        if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
            path.write_text(text, encoding="utf-8")
        else:
            with draft.open("wb") as file:
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            move_into_place(draft, target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise WordleError(f"Can't write {path}: {error.strerror}. Choose another place.") from None


def move_into_place(draft: Path, target: Path) -> None:
    """Rename a finished file, and sync its folder so that a power cut can't undo that."""
    draft.replace(target)
    with suppress(OSError):  # Windows can't open a folder, and some network drives can't sync one.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
