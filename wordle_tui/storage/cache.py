"""A file of texts that can be worked out again, so that no fault in it is worth a word."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from wordle_tui.storage.faults import FAULTS, ignoring_damage
from wordle_tui.storage.files import connect, journal_of

# A write takes a few milliseconds, and a screen may be waiting for a read.
_PATIENCE_SECONDS = 0.2
_KEYS_AT_ONCE = 900
_TABLE = "CREATE TABLE IF NOT EXISTS cache (key TEXT PRIMARY KEY, value, checksum) WITHOUT ROWID"


@dataclass(frozen=True)
class Cache:
    """A text that was written under another `edition`, or has been damaged, reads as absent."""

    path: Path
    edition: str

    def read(self, keys: Sequence[str]) -> dict[str, str]:
        found = {}
        with suppress(*FAULTS), connect(self.path, _PATIENCE_SECONDS) as db:
            for start in range(0, len(keys), _KEYS_AT_ONCE):
                some = keys[start : start + _KEYS_AT_ONCE]
                places = ",".join("?" * len(some))
                query = f"SELECT key, value, checksum FROM cache WHERE key IN ({places})"
                for key, value, checksum in db.execute(query, some):
                    if checksum == self._checksum(key, value):
                        found[key] = value
        return found

    def write(self, key: str, value: str) -> None:
        with suppress(*FAULTS):
            with ignoring_damage():
                self._write(key, value)
                return
            journal_of(self.path).unlink(missing_ok=True)
            self.path.unlink()
            self._write(key, value)

    def _write(self, key: str, value: str) -> None:
        with connect(self.path, _PATIENCE_SECONDS, create=True) as db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute(_TABLE)
            row = (key, value, self._checksum(key, value))
            db.execute("REPLACE INTO cache (key, value, checksum) VALUES (?, ?, ?)", row)

    def _checksum(self, key: object, value: object) -> int:
        return crc32(f"{self.edition} {key} {value}".encode())
