"""Tells which app each file or text came from, and passes it to that app's reader."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from wordle_tui.errors import BadInputError, printable, quoted
from wordle_tui.features.league.chats.chat import HOW_TO_EXPORT, Chat, NoResultsError, join_parts
from wordle_tui.features.league.chats.discord import discord_csv_document, read_discord
from wordle_tui.features.league.chats.fields import JsonObject, objects_in
from wordle_tui.features.league.chats.imessage import read_imessage
from wordle_tui.features.league.chats.messenger import read_messenger
from wordle_tui.features.league.chats.pasted import check_one_player, read_pasted
from wordle_tui.features.league.chats.sheets import read_sheet
from wordle_tui.features.league.chats.slack import is_slack_export, read_slack
from wordle_tui.features.league.chats.sources import (
    Source,
    SourceFile,
    check_size,
    open_source,
    parse_chat_json,
)
from wordle_tui.features.league.chats.telegram import read_telegram
from wordle_tui.features.league.chats.whatsapp import read_whatsapp, starts_like_whatsapp
from wordle_tui.text.names import strip_invisible
from wordle_tui.text.phrases import and_list, plural
from wordle_tui.text.share_reader import has_heading

_JsonReader = Callable[[list[JsonObject]], list[Chat]]

# A code fence or a comment above it is allowed for here, so that the error is about JSON.
_JSON = re.compile(r'\s*((?:```|//).*\s+)?(\{\s*["}]|\[\s*[\[{\]])')
# Keys in the Times's saved games, and in our own export.
_OWN_GAMES = re.compile(r'board_?state|"format":\s*"wordle-tui"', re.IGNORECASE)
_WEB_PAGE = re.compile(r"\s*<(!doctype|html|\?xml)", re.IGNORECASE)
# The names that apps give to a chat's file, which tell it from the chat's attachments.
_CHAT_FILE = re.compile(
    r"_chat\.txt|.*whatsapp.*\.txt|result\.json|message_\d+\.json", re.IGNORECASE
)
_TEXT_SUFFIXES = (".txt", ".json", ".csv", ".tsv")
# Excel, LibreOffice and Numbers save a sheet as a zip that holds one of these.
_WORKBOOK_PARTS = ("workbook.xml", "content.xml", "Document.iwa")
_DOUBTFUL_NAMES = 3
_NO_HTML = f"a chat can't be read from HTML or XML. {HOW_TO_EXPORT}"


def read_chats(sources: Iterable[Source]) -> list[Chat]:
    """Read the chats in files, folders, zips or binary streams. The list is never empty."""
    collector = _Collector()
    for source in sources:
        name = printable(str(source)) if isinstance(source, Path) else "The input"
        with _errors_named(name), open_source(source) as opened:
            if isinstance(opened, SourceFile):
                collector.add_file(opened)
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
        self._notices: list[str] = []
        self._documents: defaultdict[_JsonReader, list[JsonObject]] = defaultdict(list)

    def add_file(self, file: SourceFile) -> None:
        """Add one file. If its encoding had to be guessed, note the names that may be wrong."""
        decoded, known = file.read_decoded(), len(self._chats)
        self.add_text(decoded.text, file.path)
        results = (each for chat in self._chats[known:] for each in chat.results)
        names = {sender.name for sender, _ in results} if decoded.is_guess else ()
        if doubtful := sorted(name for name in names if not name.isascii())[:_DOUBTFUL_NAMES]:
            examples = and_list([quoted(name) for name in doubtful])
            self._notices.append(
                f"The file is not UTF-8, so check its letters: {examples}. "
                "If they are wrong, undo this, and save it as UTF-8."
            )

    def add_text(self, text: str, path: PurePosixPath) -> None:
        """Add one file's text. Its path may give the chat's title."""
        if _WEB_PAGE.match(text):
            raise BadInputError(_NO_HTML)
        if _JSON.match(text):
            self._add_json(text)
        elif document := discord_csv_document(text, path):
            self._documents[read_discord].append(document)
        else:
            self._chats += _read_text(strip_invisible(text), path)

    def add_export(self, files: list[SourceFile]) -> None:
        """Add the chats among the files of a folder or a zip."""
        if any(file.path.name in _WORKBOOK_PARTS for file in files):
            raise BadInputError("it is a workbook. Save the sheet as CSV, and give that file.")
        if is_slack_export(files):
            self._chats += read_slack(files)
            return
        texts = [file for file in files if file.path.suffix.lower() in _TEXT_SUFFIXES]
        named = [file for file in texts if _CHAT_FILE.fullmatch(file.path.name)]
        if not sum(map(self._add_if_chat, named or texts)):
            has_html = any(file.path.suffix == ".html" for file in files)
            raise BadInputError(_NO_HTML if has_html else f"it holds no chat. {HOW_TO_EXPORT}")
        folders = {file.path.parent for file in named}
        if others := [file for file in texts if file.path.parent in folders and file not in named]:
            self._notices.append(
                f"Took {plural(len(others), 'file')} beside the chat for attachments, such as "
                f"{quoted(others[0].path.name)}. To read one, give it by name."
            )

    def chats(self) -> list[Chat]:
        """Return the chats that hold anything like a result, or else one empty chat.

        Raise `BadInputError` if there are none, and a reader knows why.
        """
        from_json = [chat for read, group in self._documents.items() for chat in read(group)]
        chats = join_parts(self._chats) + from_json
        empty = [chat for chat in chats if not (chat.results or chat.skipped)]
        causes = list(dict.fromkeys(notice for chat in empty for notice in chat.notices))
        if causes and len(empty) == len(chats):
            raise BadInputError(causes[0])
        chats = [chat for chat in chats if chat.results or chat.skipped] or empty[:1] or [Chat()]
        chats[-1].notices += causes + self._notices
        return chats

    def _add_json(self, text: str) -> None:
        document = parse_chat_json(text)
        if isinstance(document, dict) and (reader := _reader_for(document)):
            self._documents[reader].append(document)
            return
        error = BadInputError if has_heading(text.replace("\\/", "/")) else NoResultsError
        if _OWN_GAMES.search(text):
            raise error("it holds your own games, not a chat. Use wordle import.")
        raise error(f"this JSON is not a whole chat from an app that is known. {HOW_TO_EXPORT}")

    def _add_if_chat(self, file: SourceFile) -> bool:
        """Add a file from a folder or a zip. Return False if it holds nothing like a result."""
        with _errors_named(printable(file.path.name)):
            try:
                self.add_file(file)
            except NoResultsError:
                return False
        return True


def _read_text(text: str, path: PurePosixPath) -> list[Chat]:
    """Read the chats in any text but JSON."""
    # A message can quote another format, so a first line that is WhatsApp's settles the matter.
    if starts_like_whatsapp(text) and (chat := read_whatsapp(text, path)):
        return [chat]
    if chat := read_imessage(text, path):
        return [chat]
    chats = read_sheet(text) or [read_whatsapp(text, path) or read_pasted(text)]
    if not chats[0].app:
        check_one_player(chats[0])
    return chats


def _reader_for(document: JsonObject) -> _JsonReader | None:
    """Return the reader for the app that wrote a document, or None."""
    fields = set[str]().union(*objects_in(document.get("messages")))
    if "author" in fields or "guild" in document:
        return read_discord
    if fields & {"sender_name", "senderName"}:
        return read_messenger
    if "text" in fields or "chats" in document or document.get("messages") == []:
        return read_telegram
    return None


@contextmanager
def _errors_named(name: str) -> Iterator[None]:
    """Raise any error in reading as a `BadInputError` that begins with the file's name."""
    try:
        yield
    except OSError as error:
        raise BadInputError(f"Can't read {name}: {error.strerror}. Check the name.") from None
    except BadInputError as error:
        raise BadInputError(f"{name}: {error}") from None
