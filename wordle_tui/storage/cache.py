"""A key-value cache on disk. Errors are ignored, since the values can be recomputed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from wordle_tui.storage.errors import FILE_ERRORS, ignoring_damage
from wordle_tui.storage.files import connect, journal_of

# A write takes a few milliseconds, and a screen may be waiting for a read.
_TIMEOUT_SECONDS = 0.2
_KEYS_PER_QUERY = 900
_CREATE_TABLE = (
    "CREATE TABLE IF NOT EXISTS cache (key TEXT PRIMARY KEY, value, checksum) WITHOUT ROWID"
)


@dataclass(frozen=True)
class Cache:
    """A cache file. A value that is damaged, or was written by another `version`, is a miss."""

    path: Path
    version: str

    def read(self, keys: Sequence[str]) -> dict[str, str]:
        """Return the cached values of those `keys` that have one."""
        found = {}
        with suppress(*FILE_ERRORS), connect(self.path, _TIMEOUT_SECONDS) as db:
            for start in range(0, len(keys), _KEYS_PER_QUERY):
                batch = keys[start : start + _KEYS_PER_QUERY]
                placeholders = ",".join("?" * len(batch))
                query = f"SELECT key, value, checksum FROM cache WHERE key IN ({placeholders})"
                for key, value, checksum in db.execute(query, batch):
                    if checksum == self._checksum(key, value):
                        found[key] = value
        return found

    def write(self, key: str, value: str) -> None:
        """Store a value, recreating the file if it is damaged."""
        with suppress(*FILE_ERRORS):
            with ignoring_damage():
                self._write(key, value)
                return
            journal_of(self.path).unlink(missing_ok=True)
            self.path.unlink()
            self._write(key, value)

    def _write(self, key: str, value: str) -> None:
        with connect(self.path, _TIMEOUT_SECONDS, create=True) as db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute(_CREATE_TABLE)
            row = (key, value, self._checksum(key, value))
            db.execute("REPLACE INTO cache (key, value, checksum) VALUES (?, ?, ?)", row)

    def _checksum(self, key: object, value: object) -> int:
        return crc32(f"{self.version} {key} {value}".encode())
