"""Records what went in and came out, so that stale output shows without the source packages."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from .files import MANIFEST, RECIPE, REVIEWED, WORDS, write_lines


def write(versions: dict[str, str], outputs: Iterable[Path]) -> None:
    manifest = {
        "sources": versions,
        "recipe": hashes([*RECIPE.glob("*.py"), RECIPE / "requirements.txt"]),
        "inputs": hashes([*REVIEWED.glob("*.txt"), *REVIEWED.glob("[0-9]/*.txt")]),
        "outputs": hashes(outputs),
    }
    write_lines(MANIFEST, [json.dumps(manifest, indent=2)])


def hashes(paths: Iterable[Path]) -> dict[str, str]:
    """Return the SHA-256 of each file, by its path inside `words/`."""
    return {
        path.relative_to(WORDS).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(paths)
    }
