"""Reads SCOWL, which files each word under a size: 10 for the commonest, 95 for the rarest."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .files import is_playable


@dataclass(frozen=True)
class Scowl:
    """The smallest size that holds each word of one length."""

    any_spelling: dict[str, int]
    american: dict[str, int]
    names: dict[str, int]


def read(root: Path, length: int) -> Scowl:
    lists = root / "usr/share/dict/scowl"
    return Scowl(
        any_spelling=_sizes(lists.glob("*-words.*"), length),
        american=_sizes([*lists.glob("english-words.*"), *lists.glob("american-words.*")], length),
        names=_sizes(
            [*lists.glob("*-upper.*"), *lists.glob("*-proper-names.*")], length, fold_case=True
        ),
    )


def up_to(limit: int, sizes: dict[str, int]) -> set[str]:
    return {word for word, size in sizes.items() if size <= limit}


def _sizes(paths: Iterable[Path], length: int, *, fold_case: bool = False) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for path in paths:
        size = int(path.suffix.removeprefix("."))
        text = path.read_text(encoding="utf-8")
        for word in (text.lower() if fold_case else text).split():
            if is_playable(word, length):
                sizes[word] = min(size, sizes.get(word, size))
    return sizes
