"""Tells which app a file or a text came from, and gives it to that app's reader."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.league.chats.chat import HOW_TO_EXPORT, Chat
from wordle_tui.league.chats.discord import read_discord
from wordle_tui.league.chats.fields import objects
from wordle_tui.league.chats.pasted import read_pasted
from wordle_tui.league.chats.slack import read_slack
from wordle_tui.league.chats.telegram import read_telegram
from wordle_tui.league.chats.whatsapp import read_whatsapp
from wordle_tui.text.documents import parse_json
from wordle_tui.text.files import MEGABYTE, text_from
from wordle_tui.text.names import visible

MAX_MEGABYTES = 64
_MAX_BYTES = MAX_MEGABYTES * MEGABYTE
# 64 MB of any app's real export stays under these.
_MAX_VALUES, _MAX_CONTAINERS = 6_000_000, 2_500_000

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]])')
_SLACK_DAY = re.compile(r"(^|/)\d{4}-\d{2}-\d{2}\.json$")
# From the surest sign of a chat to the weakest, since documents that were sent lie beside it.
_CHAT_FILES = (r"_chat\.txt", r".*whatsapp.*\.txt", r"result\.json", r".*\.txt", r".*\.json")


def read_chat(source: Path | BinaryIO) -> Chat:
    with _named(str(source) if isinstance(source, Path) else "The input"):
        if not isinstance(source, Path):
            return _from_file(source)
        with source.open("rb") as file:
            return _from_file(file)


def parse_chat(text: str) -> Chat:
    """For text that was pasted."""
    with _named("The text"):
        _check_size(len(text))
        return _from_text(text)


@contextmanager
def _named(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(f"Can't read {name}: {error.strerror}. Check the name.") from None
    except BadInputError as error:
        raise BadInputError(f"{name}: {error}") from None


def _from_file(file: BinaryIO) -> Chat:
    if not file.seekable():  # A zip is read from its end.
        data = file.read(_MAX_BYTES + 1)
        _check_size(len(data))
        file = BytesIO(data)
    is_zip = file.read(len(_ZIP_STARTS[0])) in _ZIP_STARTS
    size = file.seek(0, 2)
    file.seek(0)
    if is_zip:
        return _from_zip(file)
    _check_size(size)
    return _from_text(_text(file))


def _from_text(text: str) -> Chat:
    if not _JSON.match(text):
        text = visible(text)
        return read_whatsapp(text) or read_pasted(text)
    document = _json(text)
    if isinstance(document, dict):
        messages = document.get("messages")
        if isinstance(messages, list) and any("author" in each for each in objects(messages)):
            return read_discord(document)
        if "chats" in document or messages == [] or any("text" in m for m in objects(messages)):
            return read_telegram(document)
    raise BadInputError(f"this JSON is not a whole chat from an app that is known. {HOW_TO_EXPORT}")


def _from_zip(file: BinaryIO) -> Chat:
    try:
        with ZipFile(file) as archive:
            # A Mac adds a hidden twin of each file.
            members = [each for each in archive.infolist() if not _name(each).startswith(".")]
            if days := [each for each in members if _SLACK_DAY.search(each.filename)]:
                users = [each for each in members if _name(each) == "users.json"][:1]
                documents = map(_json, _unpacked(archive, users + days))
                return read_slack(next(documents) if users else [], documents)
            return _from_text(next(_unpacked(archive, [_chat_among(members)])))
    except BadInputError:
        raise
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError):
        raise BadInputError("the zip is damaged or cut short. Export the chat again.") from None


def _chat_among(members: list[ZipInfo]) -> ZipInfo:
    for pattern in _CHAT_FILES:
        match [each for each in members if re.fullmatch(pattern, _name(each), re.IGNORECASE)]:
            case [only]:
                return only
            case [first, second, *_]:
                raise BadInputError(
                    f"the chat could be {quoted(first.filename)} or {quoted(second.filename)}. "
                    "Unpack the zip, and give the chat's file."
                )
    raise BadInputError(f"the zip holds no chat. {HOW_TO_EXPORT}")


def _unpacked(archive: ZipFile, members: list[ZipInfo]) -> Iterator[str]:
    """`zipfile` stops at the size that a file declares, but in time only for these two methods."""
    _check_size(sum(each.file_size for each in members))
    for member in members:
        has_password = member.flag_bits & 1
        if has_password or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadInputError(
                "the zip has a password or an unusual compression. Give it as the app made it."
            )
        with archive.open(member) as file:
            data = file.read(member.file_size + 1)
        yield _text(BytesIO(data))


def _name(member: ZipInfo) -> str:
    return PurePosixPath(member.filename).name


def _text(file: BinaryIO) -> str:
    return text_from(file, "it", MAX_MEGABYTES)


def _json(text: str) -> object:
    return parse_json(text, "a chat", _MAX_VALUES, _MAX_CONTAINERS)


def _check_size(size: int) -> None:
    if size > _MAX_BYTES:
        raise BadInputError(
            f"its text is over the limit of {MAX_MEGABYTES} MB. Export fewer days of the chat."
        )
