"""Reads the short words of a Hunspell dictionary whose flags are single characters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Affix(NamedTuple):
    """A rule that replaces one end of a stem, if the stem meets its condition."""

    removed: str
    added: str
    condition: str


# Rules by their flag, then by how many letters they add.
Affixes = defaultdict[str, defaultdict[int, list[Affix]]]


def stems(folder: Path) -> Iterator[tuple[str, str]]:
    """Yield each stem, with the flags that name its affix rules."""
    for line in (folder / "index.dic").read_text(encoding="utf-8").splitlines()[1:]:
        stem, _, flags = line.partition("\t")[0].strip().partition("/")
        yield stem, flags


def forms(folder: Path, length: int) -> set[str]:
    """Return the words of one length: stems, with or without one prefix and one suffix."""
    prefixes, suffixes = _affixes(folder, "PFX"), _affixes(folder, "SFX")
    found: set[str] = set()
    for stem, flags in stems(folder):
        found.update(_suffixed(stem, flags, suffixes, length))
        for flag in prefixes.keys() & flags:
            for growth, rules in prefixes[flag].items():
                for removed, added, condition in rules:
                    if growth < length and stem.startswith(removed) and re.match(condition, stem):
                        rest = _suffixed(stem, flags, suffixes, length - growth)
                        found.update(added + word.removeprefix(removed) for word in rest)
    return {word for word in found if len(word) == length}


def _suffixed(stem: str, flags: str, suffixes: Affixes, length: int) -> Iterator[str]:
    if len(stem) == length:
        yield stem
    for flag in flags:
        for removed, added, condition in suffixes[flag].get(length - len(stem), ()):
            if stem.endswith(removed) and re.search(f"{condition}$", stem):
                yield stem.removesuffix(removed) + added


def _affixes(folder: Path, kind: str) -> Affixes:
    affixes: Affixes = defaultdict(lambda: defaultdict(list))
    text = (folder / "index.aff").read_text(encoding="utf-8")
    for flag, removed, added, condition in re.findall(
        rf"^{kind} +(\S) +(\S+) +([^\s/]+)\S* +(\S+)", text, re.MULTILINE
    ):
        # The file writes an empty string as 0.
        affix = Affix(removed.strip("0"), added.strip("0"), condition)
        if "-" not in added:
            affixes[flag][len(affix.added) - len(affix.removed)].append(affix)
    return affixes
