"""Reads a file's path as it was typed, or as a terminal quotes a file that is dragged into it."""

import os
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

_FILE_URL = re.compile(r"file:(?://[^/]*)?(?P<path>/.*)", re.IGNORECASE)
_SLASH_BEFORE_DRIVE = re.compile(r"^/(?=[A-Za-z]:)")
# Windows quotes a path whole, and PowerShell puts `&` before it. A backslash escapes nothing there.
_WINDOWS_QUOTES = re.compile(r"""(?:& )?(?:"(?P<double>.*)"|'(?P<single>.*)')""")


def parse_path(text: str) -> Path:
    """Return the path that `text` names, which may be quoted, escaped or a `file:` URL.

    A name can itself hold a quote or a backslash, so the first reading that exists is taken. If
    none does, the text is taken as it stands.
    """
    paths = [_expand(reading) for reading in (text, *_unquoted(text.strip()))]
    return next(filter(os.path.lexists, paths), paths[0])


def _unquoted(text: str) -> list[str]:
    """Return what `text` would be without the quoting of each kind of shell that it fits."""
    try:
        words = shlex.split(text)
    except ValueError:  # An unpaired quote, as in it's.txt.
        words = []
    readings = words if len(words) == 1 else []
    if quoted := _WINDOWS_QUOTES.fullmatch(text):
        readings.append(quoted["double"] or (quoted["single"] or "").replace("''", "'"))
    return [reading for reading in (*readings, text) if reading]


def _expand(text: str) -> Path:
    """Decode a `file:` URL, or replace a leading `~` with the home folder."""
    if url := _FILE_URL.fullmatch(text.strip()):
        # No name can hold a NUL, and `open` would raise ValueError for one.
        path = unquote(url["path"].replace("%00", "%2500"), errors="surrogateescape")
        return Path(_SLASH_BEFORE_DRIVE.sub("", path))
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's method raises for an unknown user)
