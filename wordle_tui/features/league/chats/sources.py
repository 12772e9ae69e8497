"""Detection of the app that a file or a text came from, and dispatch to its reader."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.league.chats.chat import HOW_TO_EXPORT, Chat
from wordle_tui.features.league.chats.discord import read_discord
from wordle_tui.features.league.chats.fields import objects_in
from wordle_tui.features.league.chats.pasted import read_pasted
from wordle_tui.features.league.chats.slack import read_slack
from wordle_tui.features.league.chats.telegram import read_telegram
from wordle_tui.features.league.chats.whatsapp import read_whatsapp
from wordle_tui.text.files import MEGABYTE, parse_json, text_from
from wordle_tui.text.names import strip_invisible

MAX_MEGABYTES = 64
_MAX_BYTES = MAX_MEGABYTES * MEGABYTE
# 64 MB of any app's real export stays under these.
_MAX_VALUES, _MAX_CONTAINERS = 6_000_000, 2_500_000

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]])')
_SLACK_DAY = re.compile(r"(^|/)\d{4}-\d{2}-\d{2}\.json$")
# The likeliest names for the chat come first, since a zip also holds the chat's attachments.
_CHAT_FILES = (r"_chat\.txt", r".*whatsapp.*\.txt", r"result\.json", r".*\.txt", r".*\.json")


def read_chat(source: Path | BinaryIO) -> Chat:
    """Read a chat from a file or a binary stream, in any supported format."""
    with _naming_errors(str(source) if isinstance(source, Path) else "The input"):
        if not isinstance(source, Path):
            return _from_file(source)
        with source.open("rb") as file:
            return _from_file(file)


def parse_chat(text: str) -> Chat:
    """Read a chat from pasted text."""
    with _naming_errors("The text"):
        _check_size(len(text))
        return _from_text(text)


@contextmanager
def _naming_errors(name: str) -> Iterator[None]:
    """Raise any read error as a `BadInputError` that names the source."""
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
    return _from_text(_read_text(file))


def _from_text(text: str) -> Chat:
    if not _JSON.match(text):
        text = strip_invisible(text)
        return read_whatsapp(text) or read_pasted(text)
    document = _parse_json(text)
    if isinstance(document, dict):
        messages = document.get("messages")
        if isinstance(messages, list) and any("author" in each for each in objects_in(messages)):
            return read_discord(document)
        if "chats" in document or messages == [] or any("text" in m for m in objects_in(messages)):
            return read_telegram(document)
    raise BadInputError(f"this JSON is not a whole chat from an app that is known. {HOW_TO_EXPORT}")


def _from_zip(file: BinaryIO) -> Chat:
    try:
        with ZipFile(file) as archive:
            # macOS adds a hidden metadata file for each file.
            members = [
                member for member in archive.infolist() if not _file_name(member).startswith(".")
            ]
            if days := [member for member in members if _SLACK_DAY.search(member.filename)]:
                users = [member for member in members if _file_name(member) == "users.json"][:1]
                documents = map(_parse_json, _read_members(archive, users + days))
                return read_slack(next(documents) if users else [], documents)
            return _from_text(next(_read_members(archive, [_find_chat_file(members)])))
    except BadInputError:
        raise
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError):
        raise BadInputError("the zip is damaged or cut short. Export the chat again.") from None


def _find_chat_file(members: list[ZipInfo]) -> ZipInfo:
    for pattern in _CHAT_FILES:
        match [
            member for member in members if re.fullmatch(pattern, _file_name(member), re.IGNORECASE)
        ]:
            case [only]:
                return only
            case [first, second, *_]:
                raise BadInputError(
                    f"the chat could be {quoted(first.filename)} or {quoted(second.filename)}. "
                    "Unpack the zip, and give the chat's file."
                )
    raise BadInputError(f"the zip holds no chat. {HOW_TO_EXPORT}")


def _read_members(archive: ZipFile, members: list[ZipInfo]) -> Iterator[str]:
    """Yield the text of each member, within the size limit.

    Only stored and deflated members are accepted. With other methods, `zipfile` decompresses past
    a member's declared size before it stops.
    """
    _check_size(sum(member.file_size for member in members))
    for member in members:
        has_password = member.flag_bits & 1
        if has_password or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadInputError(
                "the zip has a password or an unusual compression. Give it as the app made it."
            )
        with archive.open(member) as file:
            data = file.read(member.file_size + 1)
        yield _read_text(BytesIO(data))


def _file_name(member: ZipInfo) -> str:
    return PurePosixPath(member.filename).name


def _read_text(file: BinaryIO) -> str:
    return text_from(file, "it", MAX_MEGABYTES)


def _parse_json(text: str) -> object:
    return parse_json(text, "a chat", _MAX_VALUES, _MAX_CONTAINERS)


def _check_size(size: int) -> None:
    if size > _MAX_BYTES:
        raise BadInputError(
            f"its text is over the limit of {MAX_MEGABYTES} MB. Export fewer days of the chat."
        )
