"""The name and the sentence that a row gets."""

import pytest

from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.review import review_row, review_with
from wordle_tui.analysis.scorer import GuessScorer
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.game import Game
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import custom_lists, shipped_lists

LISTS = shipped_lists(CLASSIC, AdviceWords.EVERYDAY)
SCORERS = {difficulty: GuessScorer(LISTS, difficulty) for difficulty in Difficulty}

# The guesses, the answer and the difficulty. Then the last guess's mistake, and what is said of it.
CASES = [
    ("slate", "abide", "normal", None, "SLATE was nearly as good as TRACE."),
    ("stare", "abide", "hard", None, "STARE was nearly as good as TRAIN. It left"),
    ("adieu", "abide", "normal", "weak-opener", "ADIEU spent four of its five tiles on vowels"),
    ("waive", "abide", "normal", "weak-opener", "WAIVE tried W and V, which few answers have"),
    ("slate round mouth", "pouch", "normal", "forgotten-clue", "the answer has no T"),
    ("slate slate", "pouch", "normal", "forgotten-clue", "had already been played in row 1"),
    ("stare today metal", "vital", "hard", "forgotten-clue", "the answer has no E"),
    ("stare today metal vital", "vital", "hard", "wrong-candidate", "tests F, tells all"),
    ("stare crisp risky strip", "loris", "hard", "forgotten-clue", "LORIS fitted every clue"),
    ("stare crisp risky zoris", "loris", "hard", None, "ZORIS did, so it was a fair try"),
    ("crane moist pouty", "pouty", "normal", None, "you still found it."),
    ("stare owner kefir", "kefir", "normal", None, "you still found it."),
    ("crane flams", "crate", "hard", "needless-probe", "Hard mode would have refused FLAMS"),
    ("trace lions", "buggy", "normal", None, "LIONS was as good as any everyday word"),
    ("light might", "tight", "normal", "trap", "words in the trap _IGHT"),
    ("crane sloth jumpy", "vouch", "normal", "needless-probe", "JUMPY was a probe with only"),
    ("light jazzy", "tight", "normal", "wasted-row", "left out the I, G, H and T that you had"),
    ("trace lions dumpy humpy", "puppy", "normal", "forgotten-clue", "the answer has no M"),
    ("adieu hilly", "silly", "normal", "early-double", "HILLY spent a tile on a second L"),
    ("house sloth shows", "shorn", "normal", "unlikely-word", "few answers end in S"),
    ("stare milky", "beige", "normal", "rare-letters", "Y, which only 1 of the 92 words had"),
    ("stare owner", "refer", "normal", "few-new-letters", "only three new letters, O, W and N"),
    ("stare swath", "kappa", "normal", "forgotten-clue", "the answer has no S or T."),
    ("stare owner hatch", "bluer", "normal", "wasted-row", "reused the gray A and T"),
    ("stare verge rogue", "grime", "normal", "wrong-candidate", "colours (GRIME and GRIPE)."),
    ("stare verge rogue crimp flown", "grime", "normal", "needless-probe", "and would have won."),
    ("brute magma scoop clink", "click", "ultra", "trap", "three words in the trap "),
    ("brute", "click", "ultra", "weak-opener", "of the 2,483 words had. TALES tests A (in"),
    ("lipid", "strum", "normal", "weak-opener", "LIPID spent a tile on a second I."),
    ("stare incur", "rough", "normal", "rare-letters", "DOING tests O (in 67 words), and saves"),
    ("stare cloud", "hound", "hard", None, "6 of 254 words, but they make the trap _OUND."),
    ("mania route shuts", "klutz", "normal", "unlikely-word", "end in S. KLUTZ would have won."),
]  # fmt: skip


@pytest.mark.parametrize(("guesses", "answer", "difficulty", "kind", "said"), CASES)
def test_each_kind_of_mistake_is_named(guesses, answer, difficulty, kind, said):
    *earlier, guess = guesses.split()
    known = Knowledge(tuple(row_for(word, answer) for word in earlier))
    row = review_row(SCORERS[difficulty], known, guess, answer)
    assert row.mistake == kind, row.sentence
    assert said in row.sentence


@pytest.mark.parametrize("guesses", ["crane moist pouty", "stare owner kefir"])
def test_finding_an_answer_that_the_list_lacks_is_never_marked_down(guesses):
    game = Game.resume(guesses[-5:], guesses.split())
    assert review_with(SCORERS["normal"], game).rows[-1].skill == 99


def test_a_guess_is_judged_on_what_the_hints_had_shown():
    game, scorer = Game.resume("pouch", ["slate", "round", "pouch"]), SCORERS["normal"]
    plain, hinted = review_with(scorer, game), review_with(scorer, game, [Hint(HintKind.LETTER, 2)])
    assert "a 1 in 5 chance" in plain.rows[2].sentence
    assert hinted.rows[2].sentence == (
        "Hints had cut the 5 words to 1. "
        "POUCH was the only word left on the list, and you found it."
    )
    assert (hinted.rows[2].skill, hinted.rows[2].luck) == (99, 50)
    assert "hints saved you" in hinted.cost_breakdown


def test_a_guess_that_goes_against_a_hint_is_a_forgotten_clue():
    game = Game.resume("pouch", ["slate", "round", "couch"])
    row = review_with(SCORERS["normal"], game, [Hint(HintKind.LETTER, 2)]).rows[2]
    assert row.mistake == "forgotten-clue"
    assert "a hint showed that the 1st letter is P" in row.sentence


def test_a_rare_word_played_when_every_answer_left_repeats_a_letter_is_named_for_that():
    scorer = GuessScorer(custom_lists(["puppy", "guppy"], ["crane", "jumpy"]), Difficulty.NORMAL)
    row = review_row(scorer, Knowledge((row_for("crane", "puppy"),)), "jumpy", "puppy")
    assert row.mistake == "repeated-letter"
    assert "every word left on the list repeated a letter" in row.sentence


def test_advice_takes_its_letters_and_figures_from_the_lists():
    lists = custom_lists(["zazzy", "zippy", "zebra", "quick"], [])
    assert "vowels A and I, and consonants such as Z, Y" in Mistake.WEAK_OPENER.advice(lists)
    assert "50% of the answers" in Mistake.MISSED_REPEAT.advice(lists)
