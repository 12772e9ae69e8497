"""Detection of clues that no string of letters could give, whether or not it is a listed word."""

from collections.abc import Sequence
from dataclasses import replace

from wordle_tui.engine.difficulty import copies_shown
from wordle_tui.engine.feedback import Mark, Row
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import capitals
from wordle_tui.solver.filters import Filters
from wordle_tui.text.phrases import and_list


def check_consistency(rows: Sequence[Row], filters: Filters, variant: Variant) -> None:
    """Raise `BadInputError` if the clues contradict each other, naming only the rows to blame."""
    filters = replace(filters, rack=None)
    if _possible(rows, filters, variant):
        return
    conflicting = dict(enumerate(rows, start=1))
    for number, row in conflicting.items():
        if not _possible([row], Filters(), variant):
            raise BadInputError(f"No word could give row {number} ({row}). Check its colours.")
    if not _possible(rows, Filters(), variant):
        filters = Filters()
    for number in range(len(rows), 0, -1):
        rest = {other: row for other, row in conflicting.items() if other != number}
        if not _possible(list(rest.values()), filters, variant):
            conflicting = rest
    names = [f"row {number} ({row})" for number, row in conflicting.items()]
    culprits = and_list([*names, "the filters"] if filters else names)
    raise BadInputError(f"{capitals(culprits[0])}{culprits[1:]} contradict each other. Check them.")


def _possible(rows: Sequence[Row], filters: Filters, variant: Variant) -> bool:
    """Return whether any string of the variant's letters fits the rows and the filters."""
    known = {letter for row in rows for letter in copies_shown(row)}
    known |= {*filters.yellows, *(letter for _, letter in filters.greens)}
    if len(known) > variant.length:
        return False
    # All the letters never tried behave alike, so one of them can stand for the rest.
    tried = {letter for row in rows for letter in row.guess} | filters.grays | known
    letters = known | set(sorted(set(variant.alphabet.letters) - tried)[:1])
    words = [""]
    for place in range(variant.length):
        choices = [letter for letter in letters if _allowed_in_place(letter, place, rows, filters)]
        longer = (word + letter for word in words for letter in choices)
        # Every letter is allowed in its place, so only counts matter: keep one of each anagram.
        words = list({"".join(sorted(word)): word for word in longer}.values())
    return any(all(row.fits(word) for row in rows) and filters.fits(word) for word in words)


def _allowed_in_place(letter: str, place: int, rows: Sequence[Row], filters: Filters) -> bool:
    """Return whether the clues allow `letter` in `place`, ignoring how many copies it has."""
    return (
        all((row.guess[place] == letter) == (row.pattern[place] is Mark.GREEN) for row in rows)
        and all(green == letter for green_place, green in filters.greens if green_place == place)
        and (place, letter) not in filters.misplaced
    )
