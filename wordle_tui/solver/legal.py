"""The engine's difficulty rule, for thousands of guesses at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.table import pattern_table


def legal_guesses(words: Sequence[str], rows: Sequence[Row], difficulty: Difficulty) -> list[str]:
    legal = list(words)
    for row in rows if difficulty is not Difficulty.NORMAL else ():
        mask = legal_mask(legal, row, difficulty)
        legal = [legal[index] for index in np.flatnonzero(mask)]
    return legal


def legal_mask(words: Sequence[str], row: Row, difficulty: Difficulty) -> NDArray[np.bool_]:
    """Which `words` stay legal after `row`.

    Words that would give the same pattern agree on its greens and on the copies of its letters,
    which is all that the rule looks at. So the engine need only judge one word of each pattern.
    """
    codes = pattern_table([row.guess], words)[0]
    _, samples, sample_of = np.unique(codes, return_index=True, return_inverse=True)
    verdicts = [broken_clue(words[sample], [row], difficulty) is None for sample in samples]
    return np.array(verdicts, dtype=bool)[sample_of]
