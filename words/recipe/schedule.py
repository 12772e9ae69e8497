"""Makes the daily schedule, once."""

import base64
import hashlib

from .files import SCHEDULE


def freeze(answers: set[str]) -> None:
    """Write the schedule unless there is one: a date's answer must never change."""
    if not SCHEDULE.exists():
        # Sorting by hash shuffles the same way on every Python, which `random` does not promise.
        shuffled = sorted(
            answers, key=lambda word: hashlib.sha256(f"daily {word}".encode()).digest()
        )
        SCHEDULE.write_bytes(base64.encodebytes("".join(shuffled).encode("ascii")))


def scheduled() -> set[str]:
    letters = base64.decodebytes(SCHEDULE.read_bytes()).decode("ascii")
    return {letters[at : at + 5] for at in range(0, len(letters), 5)}
