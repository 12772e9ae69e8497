"""Lists the files in a source: a single file, a folder, a zip or a stream."""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wordle_tui.errors import BadInputError
from wordle_tui.text.files import MEGABYTE, Decoded, decoded_text, parse_json

MAX_MEGABYTES = 64
_MAX_BYTES = MAX_MEGABYTES * MEGABYTE
# 64 MB of any app's real export stays under these.
_MAX_VALUES, _MAX_CONTAINERS = 6_000_000, 2_500_000
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_HEX_ESCAPE = re.compile(r"(\\\\)|\\x")

Source = Path | BinaryIO


class SourceFile(NamedTuple):
    """A file in a source, which is read only on demand. `path` begins with the source's name."""

    path: PurePosixPath
    size: int
    read_bytes: Callable[[], bytes]

    def read_text(self) -> str:
        return self.read_decoded().text

    def read_decoded(self) -> Decoded:
        check_size(self.size)
        return decoded_text(self.read_bytes(), "it")


@contextmanager
def open_source(source: Source) -> Iterator[SourceFile | list[SourceFile]]:
    """Open a source as a single file, or as the list of files in a folder or a zip."""
    if not isinstance(source, Path):
        with _open_stream(source, PurePosixPath()) as opened:
            yield opened
    elif source.is_dir():
        name = PurePosixPath(source.resolve().name)
        yield _without_hidden(
            SourceFile(name / path.relative_to(source), path.stat().st_size, path.read_bytes)
            for path in source.rglob("*")
            if path.is_file()
        )
    else:
        with source.open("rb") as file, _open_stream(file, PurePosixPath(source.name)) as opened:
            yield opened


def parse_chat_json(text: str) -> object:
    """Parse JSON within the limits for a chat."""
    if "\\x" in text:  # Telegram writes a control character as \x1B, which JSON doesn't allow.
        text = _HEX_ESCAPE.sub(lambda escape: escape[1] or r"\u00", text)
    return parse_json(text, "a chat", _MAX_VALUES, _MAX_CONTAINERS)


def check_size(size: int) -> None:
    """Raise `BadInputError` if this many bytes are too many for one chat."""
    if size > _MAX_BYTES:
        raise BadInputError(
            f"its text is over the limit of {MAX_MEGABYTES} MB. Export fewer days of the chat."
        )


@contextmanager
def _open_stream(file: BinaryIO, name: PurePosixPath) -> Iterator[SourceFile | list[SourceFile]]:
    if not file.seekable():  # A zip is read from its end.
        data = file.read(_MAX_BYTES + 1)
        check_size(len(data))
        file = BytesIO(data)
    is_zip = file.read(len(_ZIP_STARTS[0])) in _ZIP_STARTS
    size = file.seek(0, 2)
    file.seek(0)
    if not is_zip:
        yield SourceFile(name, size, partial(file.read, size))
        return
    with _zip_errors():
        archive = ZipFile(file)
    with archive:
        yield _without_hidden(
            SourceFile(
                name / member.filename.lstrip("/"),
                member.file_size,
                partial(_read_member, archive, member),
            )
            for member in archive.infolist()
            if not member.filename.endswith("/")
        )


def _without_hidden(files: Iterator[SourceFile]) -> list[SourceFile]:
    """Sort files by path, and leave out hidden ones such as the metadata that macOS adds."""
    return sorted(
        (file for file in files if not file.path.name.startswith(".")), key=lambda file: file.path
    )


def _read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    """Read a member of a zip, if it is stored or deflated.

    With other methods, `zipfile` decompresses past a member's declared size before it stops.
    """
    has_password = member.flag_bits & 1
    if has_password or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInputError(
            "the zip has a password or an unusual compression. Give it as the app made it."
        )
    with _zip_errors(), archive.open(member) as file:
        return file.read(member.file_size + 1)


@contextmanager
def _zip_errors() -> Iterator[None]:
    """Raise any of the errors that a damaged zip can cause as a `BadInputError`."""
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError):
        raise BadInputError("the zip is damaged or cut short. Export the chat again.") from None
