"""Shortcuts for reading a chat that a test has made in memory."""

import json
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from wordle_tui.features.league.chats import Chat, read_chats
from wordle_tui.text.names import clean_name
from wordle_tui.text.share_reader import SkipReason

Content = bytes | str | dict[str, object]
Results = list[tuple[str, int, str]]


def chats_in(content: Content) -> list[Chat]:
    """Read the chats in a file's bytes, its text, or its JSON as a dict."""
    data = json.dumps(content) if isinstance(content, dict) else content
    return read_chats([BytesIO(data.encode() if isinstance(data, str) else data)])


def results_of(chat: Chat) -> Results:
    """Return the name, puzzle and outcome of each of a chat's results."""
    return [(clean_name(name), share.puzzle, share.outcome) for (name, _), share in chat.results]


def read(content: Content) -> tuple[Results, list[SkipReason]]:
    """Return the results in a file of one chat, and the cause of each thing that was skipped."""
    (chat,) = chats_in(content)
    return results_of(chat), [skipped.cause for skipped in chat.skipped]


def zipped(files: Mapping[str, object], method: int = ZIP_DEFLATED) -> bytes:
    """Return a zip of texts. Any other value is written as JSON."""
    with ZipFile(data := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str) else json.dumps(content))
    return data.getvalue()
