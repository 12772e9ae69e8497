"""Records what went in and came out, so that stale output shows without the source packages."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from .files import MANIFEST, RECIPE, REVIEWED, WORDS, write_lines


def write(versions: dict[str, str], outputs: Iterable[Path]) -> None:
    manifest = {
        "sources": versions,
        "recipe": _hashes([*RECIPE.glob("*.py"), RECIPE / "requirements.txt"]),
        "inputs": _hashes(REVIEWED.rglob("*.txt")),
        "outputs": _hashes(outputs),
    }
    write_lines(MANIFEST, [json.dumps(manifest, indent=2)])


def _hashes(paths: Iterable[Path]) -> dict[str, str]:
    return {
        path.relative_to(WORDS).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(paths)
    }
