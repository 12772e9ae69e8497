import pytest

from wordle_tui.analysis.review import review_rows_with
from wordle_tui.analysis.scorer import GuessScorer
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import shipped_lists

JUDGE = GuessScorer(shipped_lists(CLASSIC, AdviceWords.EVERYDAY), Difficulty.NORMAL)

# The guesses and the answer. Then the last guess's kind of mistake, and part of its sentence.
CASES = [
    ("slate", "abide", None, "nearly as good as"),
    ("adieu", "abide", "weak-opener", "ADIEU spends four tiles on vowels"),
    ("waive", "abide", "weak-opener", "WAIVE spends tiles on W and V, which few answers have"),
    ("slate round mouth", "pouch", "forgotten-clue", "row 1 showed that the answer has no T"),
    ("crane point", "abide", "weak-guess", "POINT was a probe"),
    ("trace lions", "buggy", None, "LIONS was as good as any everyday word"),
    ("light might", "tight", "trap", "MIGHT could win, but it can't tell"),
    ("crane sloth jumpy", "vouch", "needless-probe", "it was time to go for the win"),
    ("trace lions dumpy humpy", "puppy", "repeated-letter", "repeat"),
    ("radio bride drier fried", "fried", None, "you still found it"),
    ("adieu hilly", "silly", "early-double", "HILLY spent a tile on a repeated letter"),
    ("house sloth shows", "shorn", "unlikely-word", "so it is marked as if it were"),
]


@pytest.mark.parametrize(("guesses", "answer", "kind", "said"), CASES)
def test_each_kind_of_mistake_is_named(guesses, answer, kind, said):
    *_, last = review_rows_with(JUDGE, guesses.split(), answer)
    assert last.mistake == kind, last.sentence
    assert said in last.sentence, last.sentence
