"""The kinds of mistake, and the classification of a costly guess."""

from collections.abc import Sequence
from enum import StrEnum

from wordle_tui.engine.difficulty import copies_shown
from wordle_tui.engine.feedback import Mark, Row
from wordle_tui.solver.buckets import Bucket

# Up to this many words, a player can hold them all in mind and go for one.
FEW_WORDS = 8
MANY_WORDS = 20
# A trap that holds less of the candidates than this is not why a guess is slow.
_TRAP_SHARE = 0.15


class Mistake(StrEnum):
    """A kind of mistake."""

    WEAK_OPENER = "weak-opener"
    FORGOTTEN_CLUE = "forgotten-clue"
    FIXED_SECOND_WORD = "fixed-second-word"
    """A single game can't show this, so only the coach reports it."""
    TRAP = "trap"
    NEEDLESS_PROBE = "needless-probe"
    REPEATED_LETTER = "repeated-letter"
    EARLY_DOUBLE = "early-double"
    UNLIKELY_WORD = "unlikely-word"
    WEAK_GUESS = "weak-guess"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Mistake.WEAK_OPENER: "Weak opener",
    Mistake.FORGOTTEN_CLUE: "Forgotten clue",
    Mistake.FIXED_SECOND_WORD: "Fixed second word",
    Mistake.TRAP: "Guessing through a trap",
    Mistake.NEEDLESS_PROBE: "Probing too late",
    Mistake.REPEATED_LETTER: "Missed repeated letter",
    Mistake.EARLY_DOUBLE: "Double letter too early",
    Mistake.UNLIKELY_WORD: "Unlikely answer",
    Mistake.WEAK_GUESS: "Slower guess",
}


def classify_mistake(
    guess: str,
    earlier: Sequence[Row],
    buckets: Sequence[Bucket],
    best: str,
    rows_left: int,
    *,
    risky: bool,
) -> Mistake:
    """Return why `guess` fell short of `best`.

    `buckets` are those of `guess`, largest first. `risky` means that it wins less often than
    `best`.
    """
    if not earlier:
        return Mistake.WEAK_OPENER
    candidates = [word for bucket in buckets for word in bucket.words]
    fits = all(row.fits(guess) for row in earlier)
    traps = (bucket for bucket in buckets if is_trap(bucket))
    if guess in candidates and any(risky or trap.probability >= _TRAP_SHARE for trap in traps):
        return Mistake.TRAP
    probe = not fits and is_probe(guess, earlier)
    time_to_win = rows_left == 1 or (best in candidates and len(candidates) <= FEW_WORDS)
    if probe and time_to_win:
        return Mistake.NEEDLESS_PROBE
    mostly_repeats = 3 * sum(map(repeats_a_letter, candidates)) >= 2 * len(candidates)
    if mostly_repeats and repeats_a_letter(best) and not (probe or repeats_a_letter(guess)):
        return Mistake.REPEATED_LETTER
    if not (fits or probe):
        return Mistake.FORGOTTEN_CLUE
    if fits and guess not in candidates and time_to_win:
        return Mistake.UNLIKELY_WORD
    if len(candidates) >= MANY_WORDS and repeats_a_letter(guess) and not repeats_a_letter(best):
        return Mistake.EARLY_DOUBLE
    return Mistake.WEAK_GUESS


def is_probe(guess: str, earlier: Sequence[Row]) -> bool:
    """Return whether a guess that can't be the answer looks like a deliberate test of letters.

    Nobody overlooks two letters that they have found, or tries a row of new ones by accident.
    """
    if any(guess == row.guess for row in earlier):
        return False
    untried = set(guess).difference(*(row.guess for row in earlier))
    set_aside = {letter for row in earlier for letter in copies_shown(row) if letter not in guess}
    set_aside |= {
        letter
        for row in earlier
        for (letter, mark), played in zip(row.tiles(), guess, strict=True)
        if mark is Mark.GREEN and played != letter
    }
    return len(untried) >= len(guess) - 1 or len(set_aside) >= 2


def is_trap(bucket: Bucket) -> bool:
    """Return whether the guess can't tell these words apart because they are spelled like it."""
    unknown = sum(mark is not Mark.GREEN for mark in bucket.pattern)
    return 1 <= unknown <= 2 and bucket.size > unknown


def repeats_a_letter(word: str) -> bool:
    return len(set(word)) < len(word)
