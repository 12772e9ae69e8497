"""Reads a text file however an editor saved it."""

import json
from pathlib import Path
from typing import BinaryIO

from wordle_tui.errors import BadInputError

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
