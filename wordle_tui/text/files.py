"""Reads text and JSON files that may have come from anywhere."""

import json
import math
import re
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wordle_tui.errors import BadInputError

MEGABYTE = 1024 * 1024
_UNMARKED_UTF_16 = ("utf_16_le", "utf_16_be")
_ENCODINGS = ["utf_8", "utf_16", *_UNMARKED_UTF_16, "cp1252", "cp1251"]


class Decoded(NamedTuple):
    """A file's text, and the encoding in which it was read."""

    text: str
    encoding: str

    @property
    def is_guess(self) -> bool:
        """Whether it was read in a Windows code page, which can't be told from the others."""
        return not self.encoding.startswith("utf")


def read_text(path: Path, max_megabytes: int) -> str:
    """Read a text file, or raise `BadInputError`."""
    return read_decoded(path, max_megabytes).text


def read_decoded(path: Path, max_megabytes: int) -> Decoded:
    """Read a text file with its encoding, or raise `BadInputError`."""
    try:
        with path.open("rb") as file:
            return decoded_text(_bytes_from(file, str(path), max_megabytes), str(path))
    except OSError as error:
        raise BadInputError(f"Can't read {path}: {error.strerror}. Check the name.") from None


def text_from(file: BinaryIO, name: str, max_megabytes: int) -> str:
    """Read the text in an open file. `name` is what a message calls the file."""
    return decode(_bytes_from(file, name, max_megabytes), name)


def decode(data: bytes, name: str) -> str:
    """Return the text in a file's bytes. `name` is what a message calls the file."""
    return decoded_text(data, name).text


def _bytes_from(file: BinaryIO, name: str, max_megabytes: int) -> bytes:
    data = file.read(max_megabytes * MEGABYTE + 1)
    if len(data) > max_megabytes * MEGABYTE:
        raise BadInputError(f"{name} is over the limit of {max_megabytes} MB. Give a smaller file.")
    return data


def decoded_text(data: bytes, name: str) -> Decoded:
    """Return the text in a file's bytes, with its encoding, or raise `BadInputError`."""
    from charset_normalizer import from_bytes  # Slow to load, and most runs read no file.

    # These files are names and figures, not prose. A guess at their language misleads, and so
    # does a long sample, in which one garbled name hardly counts.
    matches = from_bytes(
        data, chunk_size=128, threshold=math.inf, cp_isolation=_ENCODINGS, language_threshold=1
    )
    texts = [match for match in matches if _is_text(str(match), match.encoding)]
    # The matches come best first, but a name with an emoji can put valid UTF-8 second.
    decoded = max(texts, key=lambda match: match.encoding == "utf_8", default=None)
    if decoded is None:
        raise BadInputError(f"{name} is not a text file. Save it as UTF-8.")
    return Decoded(str(decoded), decoded.encoding)


def looks_like_json(text: str) -> bool:
    """Return whether a text starts as JSON does, and not as a chat's `[3/3/26, 7:05]`."""
    return bool(re.match(r'\s*(?:"?\{|"?\[\s*[{\["\]])', text))


def parse_json(text: str, expected: str, max_values: int, max_containers: int) -> object:
    """Parse JSON within size limits, or raise `BadInputError`.

    The limits matter because parsed JSON can take thirty times its size in memory. `expected` names
    the document in messages, such as `an export`.
    """
    if text.count(",") > max_values or text.count("[") + text.count("{") > max_containers:
        raise BadInputError(f"it holds too many values to be {expected}.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        location = f"line {error.lineno}, column {error.colno}"
        raise BadInputError(
            f"it is not valid JSON at {location}. Mend it or export again."
        ) from None
    except RecursionError:
        raise BadInputError(f"it is nested too deeply to be {expected}.") from None
    except ValueError:
        raise BadInputError(f"it holds a number too long to be in {expected}.") from None


def _is_text(decoded: str, encoding: str) -> bool:
    """Return False for a binary file's NULs, and for the garbage that they make as UTF-16."""
    is_garbage = encoding in _UNMARKED_UTF_16 and not re.search("[ -~]{2}", decoded)
    return "\0" not in decoded and not is_garbage
