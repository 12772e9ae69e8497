"""Makes the daily schedule, once."""

import base64
import hashlib
from pathlib import Path


def freeze(answers: set[str], path: Path) -> None:
    """Write the schedule unless there is one: a date's answer must never change."""
    if not path.exists():
        # Sorting by hash shuffles the same way on every Python, which `random` does not promise.
        shuffled = sorted(
            answers, key=lambda word: hashlib.sha256(f"daily {word}".encode()).digest()
        )
        path.write_bytes(base64.encodebytes("".join(shuffled).encode()))


def scheduled(path: Path, length: int) -> set[str]:
    letters = base64.decodebytes(path.read_bytes()).decode()
    return {letters[at : at + length] for at in range(0, len(letters), length)}
