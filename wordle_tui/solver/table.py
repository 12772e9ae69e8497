"""The engine's scoring and difficulty rules, for millions of pairs at once."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Pattern, Row, pattern_count
from wordle_tui.lexicon import Alphabet
from wordle_tui.solver.buckets import Bucket, buckets_of

Indices = NDArray[np.intp]
Letters = NDArray[np.uint8]
PatternTable = NDArray[np.unsignedinteger[Any]]

# Blocks of about this many cells stay in the processor's cache.
_BLOCK_CELLS = 1 << 16
_MAX_BLOCK_ROWS = 256


def letters_of(words: Sequence[str], alphabet: Alphabet) -> Letters:
    """Return each letter's index in `alphabet`: a row for each word, a column for each place."""
    indices = {ord(letter): index for index, letter in enumerate(alphabet.letters)}
    data = np.frombuffer("".join(words).translate(indices).encode("ascii"), dtype=np.uint8)
    return data.reshape(len(words), -1)


def pattern_table(guesses: Sequence[str], answers: Sequence[str]) -> PatternTable:
    """Return `Pattern.code` for every pair: a row for each guess and a column for each answer."""
    table = np.empty((len(guesses), len(answers)), dtype=code_type(len(guesses[0])))
    for rows, block in pattern_blocks(guesses, answers):
        table[rows] = block
    return table


def pattern_blocks(
    guesses: Sequence[str], answers: Sequence[str]
) -> Iterator[tuple[slice, PatternTable]]:
    """Yield the pattern table a few rows at a time, for callers that need not hold all of it.

    A letter's marks depend only on the places where the guess has it, so a row of the table is the
    sum of one precomputed term for each distinct letter of the guess.
    """
    length = len(guesses[0])
    guess_letters = _code_points(guesses, length)
    same = guess_letters[:, :, None] == guess_letters[:, None, :]
    places = same @ (1 << np.arange(length))
    places[same.argmax(axis=2) != np.arange(length)] = 0  # Count each letter only once.
    used, term_of = np.unique(
        guess_letters.astype(int) * (1 << length) + places, return_inverse=True
    )
    term_of = term_of.reshape(guess_letters.shape)
    terms = _letter_terms(*np.divmod(used, (1 << length)), _code_points(answers, length))
    for rows in row_blocks(len(guesses), len(answers)):
        block = terms[term_of[rows, 0]]
        for place in range(1, length):
            block += terms[term_of[rows, place]]
        yield rows, block


def quick_split(guess: str, candidates: Sequence[str]) -> list[Bucket]:
    """Return what `split` does, but faster. Use it where NumPy is already loaded."""
    codes = pattern_table([guess], candidates)[0].tolist()
    patterns = {code: Pattern.from_code(code, len(guess)) for code in set(codes)}
    return buckets_of(candidates, map(patterns.__getitem__, codes))


def bucket_sizes(table: PatternTable, length: int) -> NDArray[np.intp]:
    """Count, for each row of a pattern table, the columns that have each pattern."""
    patterns = pattern_count(length)
    offsets = np.arange(len(table))[:, None] * patterns
    counts = np.bincount((table + offsets).ravel(), minlength=len(table) * patterns)
    return counts.reshape(len(table), patterns)


def bucket_runs(table: PatternTable, length: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return every row's bucket sizes in one flat array, and the index where each row starts.

    Some sizes may be 0.
    """
    (rows, columns), patterns = table.shape, pattern_count(length)
    if 2 * columns > patterns:
        return bucket_sizes(table, length).ravel(), np.arange(rows) * patterns
    # Most patterns are unused, so sorting beats counting them all. NumPy sorts 32 bits fastest.
    ordered = np.sort(table.astype(np.uint32))
    begins = np.ones(table.shape, dtype=bool)
    begins[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    starts = np.flatnonzero(begins)
    return np.diff(starts, append=table.size), starts.searchsorted(np.arange(rows) * columns)


def legal_guesses(words: Sequence[str], rows: Sequence[Row], difficulty: Difficulty) -> list[str]:
    """Return the words that `difficulty` accepts after `rows`, in their given order."""
    legal = list(words)
    for row in rows if difficulty is not Difficulty.NORMAL else ():
        mask = legal_mask(legal, row, difficulty)
        legal = [legal[index] for index in np.flatnonzero(mask)]
    return legal


def legal_mask(words: Sequence[str], row: Row, difficulty: Difficulty) -> NDArray[np.bool_]:
    """Return a mask of the `words` that stay legal after `row`.

    Words that would give the same pattern agree on its greens and on the copies of its letters,
    which is all that the rule looks at. So the engine need only check one word of each pattern.
    """
    codes = pattern_table([row.guess], words)[0]
    _, samples, sample_of = np.unique(codes, return_index=True, return_inverse=True)
    is_legal = [broken_clue(words[sample], [row], difficulty) is None for sample in samples]
    return np.array(is_legal, dtype=bool)[sample_of]


def code_type(length: int) -> np.dtype[Any]:
    """Return the smallest dtype for a pattern code. From six letters, a byte silently overflows."""
    return np.min_scalar_type(pattern_count(length) - 1)


def _code_points(words: Sequence[str], length: int) -> NDArray[np.uint32]:
    """Return each word's letters as Unicode numbers. Colouring needs no alphabet."""
    data = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4")
    return data.reshape(len(words), length)


def _letter_terms(
    letters: NDArray[np.intp], places: NDArray[np.intp], answers: NDArray[np.uint32]
) -> PatternTable:
    """Return what each letter, guessed in its set of places, adds to each answer's code."""
    length = answers.shape[1]
    distinct, letters = np.unique(letters.astype(answers.dtype), return_inverse=True)
    has_letter = np.ascontiguousarray(answers.T)[:, None, :] == distinct[:, None]
    guessed = [(places >> place & 1).astype(bool)[:, None] for place in range(length)]
    greens = [guessed[place] & has_letter[place][letters] for place in range(length)]
    unmatched = has_letter.sum(axis=0, dtype=np.uint8)[letters]
    for green in greens:
        unmatched -= green
    codes: PatternTable = np.zeros_like(unmatched, dtype=code_type(length))
    for guessed_here, green in zip(guessed, greens, strict=True):
        yellow = guessed_here & ~green & (unmatched > 0)
        unmatched -= yellow
        codes = codes * np.uint8(3) + green * np.uint8(2) + yellow
    return codes


def row_blocks(rows: int, columns: int) -> Iterator[slice]:
    """Yield slices of a table's rows, each small enough to stay in the processor's cache."""
    step = min(max(1, _BLOCK_CELLS // max(columns, 1)), _MAX_BLOCK_ROWS)
    return (slice(start, start + step) for start in range(0, rows, step))
