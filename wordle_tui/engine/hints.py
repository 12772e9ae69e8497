"""Which hints there are, and which letters they reveal."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from wordle_tui.engine.feedback import Mark, Row, key_marks
from wordle_tui.engine.variant import Variant


class HintKind(StrEnum):
    """The kinds of hint, in the order in which they are numbered."""

    REPEATS = "repeats"
    COUNT = "count"
    GUESS = "guess"
    CANDIDATES = "candidates"
    LETTER = "letter"


def offered_hints(variant: Variant) -> dict[int, HintKind]:
    """Return a variant's hints by number. A hint has the same number in every variant."""
    about_one_answer = (HintKind.REPEATS, HintKind.LETTER) if variant.boards > 1 else ()
    return {n: kind for n, kind in enumerate(HintKind, start=1) if kind not in about_one_answer}


class Hint(NamedTuple):
    """A hint that was taken, and how many rows had been played by then."""

    kind: HintKind
    after_rows: int


def revealed_places(answer: str, rows: Sequence[Row], hints: Iterable[Hint]) -> list[int]:
    """Return the place that each letter hint revealed, in order, counting from 0."""
    places: list[int] = []
    for hint in hints:
        if hint.kind is HintKind.LETTER:
            earlier = rows[: hint.after_rows]
            unknown = [
                place
                for place in range(len(answer))
                if place not in places and all(r.pattern[place] is not Mark.GREEN for r in earlier)
            ]
            # A letter that has not been found yet tells more than the place of a yellow.
            found = {*key_marks(earlier), *(answer[place] for place in places)}
            places += sorted(unknown, key=lambda place: answer[place] in found)[:1]
    return places
