"""Reads a text file however an editor saved it."""

import codecs
from pathlib import Path

from wordle_tui.errors import BadInputError

MEGABYTE = 1024 * 1024
MAX_LINE = 1000

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path, max_megabytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_megabytes * MEGABYTE + 1)
    except OSError as error:
        raise BadInputError(f"Can't read {path}: {error.strerror}. Check the name.") from None
    if len(data) > max_megabytes * MEGABYTE:
        raise BadInputError(f"{path} is over the limit of {max_megabytes} MB. Give a smaller file.")
    text = _decode(data)
    if text is None or "\0" in text:
        raise BadInputError(f"{path} is not a text file. Save it as UTF-8.")
    return text


def _decode(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return (encoding,)
    # Without a mark, the zero half of the first ASCII character gives UTF-16 away.
    if data[:1] == b"\0":
        return ("utf-16-be",)
    if data[1:2] == b"\0":
        return ("utf-16-le",)
    return ("utf-8-sig", "cp1252")
