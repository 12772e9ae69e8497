"""Tells which app each file or text came from, and passes it to that app's reader."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from wordle_tui.errors import BadInputError, printable
from wordle_tui.features.league.chats.chat import HOW_TO_EXPORT, Chat, join_parts
from wordle_tui.features.league.chats.discord import read_discord
from wordle_tui.features.league.chats.fields import JsonObject, objects_in
from wordle_tui.features.league.chats.pasted import read_pasted
from wordle_tui.features.league.chats.slack import is_slack_day, read_slack
from wordle_tui.features.league.chats.sources import (
    Source,
    SourceFile,
    check_size,
    open_source,
    parse_chat_json,
)
from wordle_tui.features.league.chats.telegram import read_telegram
from wordle_tui.features.league.chats.whatsapp import read_whatsapp
from wordle_tui.text.names import strip_invisible

_JsonReader = Callable[[list[JsonObject]], list[Chat]]

_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]])')
# The likeliest names for a chat come first, since an export also holds the chat's attachments.
_CHAT_FILES = (r"_chat\.txt", r".*whatsapp.*\.txt", r"result\.json", r".*\.(txt|json)")


def read_chats(sources: Iterable[Source]) -> list[Chat]:
    """Read the chats in files, folders, zips or binary streams. The list is never empty."""
    collector = _Collector()
    for source in sources:
        name = printable(str(source)) if isinstance(source, Path) else "The input"
        with _errors_named(name), open_source(source) as opened:
            if isinstance(opened, SourceFile):
                collector.add_text(opened.read_text(), opened.path)
            else:
                collector.add_export(opened)
    return collector.chats()


def parse_chats(text: str) -> list[Chat]:
    """Read the chats in pasted text. The list is never empty."""
    collector = _Collector()
    with _errors_named("The text"):
        check_size(len(text))
        collector.add_text(text, PurePosixPath())
    return collector.chats()


class _Collector:
    """Gathers the chats of several files.

    An app's JSON documents are read together at the end, since one may name a sender in another.
    """

    def __init__(self) -> None:
        self._chats: list[Chat] = []
        self._documents: defaultdict[_JsonReader, list[JsonObject]] = defaultdict(list)

    def add_text(self, text: str, path: PurePosixPath) -> None:
        """Add one file's text. Its path may give the chat's title."""
        if not _JSON.match(text):
            text = strip_invisible(text)
            self._chats.append(read_whatsapp(text, path) or read_pasted(text))
        elif isinstance(document := parse_chat_json(text), dict) and (
            reader := _reader_for(document)
        ):
            self._documents[reader].append(document)
        else:
            raise BadInputError(
                f"this JSON is not a whole chat from an app that is known. {HOW_TO_EXPORT}"
            )

    def add_export(self, files: list[SourceFile]) -> None:
        """Add the chats among the files of a folder or a zip."""
        if any(map(is_slack_day, files)):
            self._chats += read_slack(files)
            return
        for file in _chat_files(files):
            with _errors_named(printable(file.path.name)):
                self.add_text(file.read_text(), file.path)

    def chats(self) -> list[Chat]:
        """Return the chats that hold anything like a result, or else one empty chat."""
        from_json = [chat for read, group in self._documents.items() for chat in read(group)]
        chats = join_parts(self._chats) + from_json
        return [chat for chat in chats if chat.results or chat.skipped] or chats[:1]


def _reader_for(document: JsonObject) -> _JsonReader | None:
    messages = objects_in(document.get("messages"))
    if any("author" in message for message in messages):
        return read_discord
    if "chats" in document or document.get("messages") == [] or any("text" in m for m in messages):
        return read_telegram
    return None


def _chat_files(files: list[SourceFile]) -> list[SourceFile]:
    for pattern in _CHAT_FILES:
        if found := [f for f in files if re.fullmatch(pattern, f.path.name, re.IGNORECASE)]:
            return found
    raise BadInputError(f"it holds no chat. {HOW_TO_EXPORT}")


@contextmanager
def _errors_named(name: str) -> Iterator[None]:
    """Raise any error in reading as a `BadInputError` that begins with the file's name."""
    try:
        yield
    except OSError as error:
        raise BadInputError(f"Can't read {name}: {error.strerror}. Check the name.") from None
    except BadInputError as error:
        raise BadInputError(f"{name}: {error}") from None
