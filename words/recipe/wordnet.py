"""Reads the senses of playable words from WordNet's database files."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .files import is_playable

PARTS_OF_SPEECH = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# The digit that follows % in a sense key. Type 5 is an adjective that hangs on another.
KEY_TYPES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


@dataclass(frozen=True)
class Sense:
    part_of_speech: str
    number: int
    gloss: str
    tag_count: int

    @property
    def label(self) -> str:
        """How the reviewed files name this sense: `noun 2`."""
        return f"{self.part_of_speech} {self.number}"


def read(root: Path, length: int) -> dict[str, list[Sense]]:
    """Each word's senses, the most often tagged first. Names are left out."""
    folder = root / "usr/share/wordnet"
    counts = _tag_counts(folder)
    senses: defaultdict[str, list[Sense]] = defaultdict(list)
    for suffix, part_of_speech in PARTS_OF_SPEECH.items():
        synsets = {line[:8]: line for line in _records(folder / f"data.{suffix}")}
        for record in _records(folder / f"index.{suffix}"):
            word, _, synset_count, *fields = record.split()
            if not is_playable(word, length):
                continue
            for number, offset in enumerate(fields[-int(synset_count) :], start=1):
                head, gloss = synsets[offset].split(" | ", 1)
                if word in re.split(r"[ (]", head):
                    count = counts.get((word, suffix, number), 0)
                    senses[word].append(Sense(part_of_speech, number, gloss.strip(), count))
    return {
        word: sorted(found, key=lambda sense: -sense.tag_count) for word, found in senses.items()
    }


def _tag_counts(folder: Path) -> dict[tuple[str, str, int], int]:
    counts = {}
    for record in _records(folder / "cntlist.rev"):
        key, number, count = record.split()
        word, place = key.split("%")
        counts[word, KEY_TYPES[place[0]], int(number)] = int(count)
    return counts


def _records(path: Path) -> list[str]:
    # The licence at the head of each file is indented.
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]
