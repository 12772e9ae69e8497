"""A pack as a row of the stats file: its lists as text, with a checksum to show any damage."""

from collections.abc import Sequence
from functools import lru_cache

from wordle_tui.engine.pack import MAX_NAME_LENGTH, Pack
from wordle_tui.storage import fields
from wordle_tui.storage.records import PackRecord
from wordle_tui.text.names import is_safe

_SEPARATOR = "\t"


def pack_to_row(record: PackRecord) -> tuple[int | str, ...]:
    pack = record.pack
    lists = map(_join, (pack.words, pack.spellings, pack.meanings, pack.guesses))
    return record.timestamp, pack.checksum, pack.name, pack.language, pack.letters, *lists


# Every pack is read whenever one is needed, and checking a large one takes a while.
@lru_cache(maxsize=64)
def pack_from_row(
    timestamp: int, checksum: int, name: str, language: str, letters: str,
    words: str, spellings: str, meanings: str, guesses: str,
) -> PackRecord:  # fmt: skip
    if len(name := fields.name("name", name)) > MAX_NAME_LENGTH:
        raise ValueError(f'"name" must have at most {MAX_NAME_LENGTH} characters')
    if not is_safe((spellings + meanings).replace(_SEPARATOR, "")):
        raise ValueError("its spellings and meanings must have no control characters")
    answers = _split(words)
    blanks = ("",) * len(answers)
    notes = _split(spellings) or blanks, _split(meanings) or blanks
    pack = Pack(name, answers, *notes, language, letters, _split(guesses))
    if answers:
        pack.check()
    if pack.checksum != checksum:
        raise ValueError("it has changed since it was saved. Change a pack with wordle pack add")
    return PackRecord(timestamp, pack)


def _join(items: Sequence[str]) -> str:
    return _SEPARATOR.join(items) if any(items) else ""


def _split(text: str) -> tuple[str, ...]:
    return tuple(text.split(_SEPARATOR)) if text else ()
