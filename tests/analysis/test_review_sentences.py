"""What the review says of a row."""

import random
import re

import pytest

from wordle_tui.analysis.review import review_rows
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row, score
from wordle_tui.solver.lists import custom_lists

LISTS = custom_lists(
    ["fight", "light", "might", "night", "sight", "abide", "aside", "crane", "crate", "grace"],
    ["flams", "crowd", "bight", "amide", "jumpy", "flick"],
)

# The guesses, the answer, the difficulty, and the sentence for the last guess.
CASES = [
    ("crane", "crane", "normal",
     "CRANE was a 1 in 10 chance, and it came off."),
    ("flams fight", "fight", "normal",
     "FIGHT was the only word left on the list, and you found it."),
    ("crowd abide", "abide", "normal",
     "It was a coin toss between ABIDE and ASIDE, and you won it."),
    ("crowd abide", "aside", "normal",
     "It was a coin toss between ABIDE and ASIDE, and it went against you."),
    ("crowd light", "light", "normal",
     "LIGHT was a 1 in 5 chance, and it came off. Even so, FLAMS tells all five apart, and "
     "saves 0.6 of a guess on average."),
    ("crowd crowd", "light", "normal",
     "You had already played CROWD, so it spent a row and told you nothing new."),
    ("crane flams", "crate", "hard",
     "Hard mode would have refused FLAMS: row 1 showed that the 1st letter is C."),
    ("crane crowd", "fight", "ultra",
     "Ultra mode would have refused CROWD: row 1 showed that the answer has no C."),
    ("flams crowd", "light", "normal",
     "Only LIGHT was left, so it was time to go for the win, but CROWD was a probe."),
    ("flams bight", "night", "normal",
     "BIGHT fitted every clue, but only NIGHT was left on the list. You couldn't know that "
     "BIGHT isn't on the answer list, so it is marked as if it were."),
    ("flams night bight", "bight", "normal",
     "BIGHT is not on the answer list, and you still found it."),
    ("flams night bight", "kight", "normal",
     "No word on the answer list fitted the clues. BIGHT did, but so did KIGHT."),
    ("crowd jumpy", "abide", "normal",
     "Only ABIDE and ASIDE were left, so it was time to go for the win, but JUMPY was a probe."),
    ("crowd amide", "abide", "normal",
     "AMIDE fitted every clue, but only ABIDE and ASIDE were left on the list. You couldn't "
     "know that AMIDE isn't on the answer list, so it is marked as if it were."),
    ("crane flams", "light", "normal",
     "FLAMS was a good probe, as good as any guess. It left 1 of 4 words."),
    ("crane fight", "light", "normal",
     "FIGHT could win, but it can't tell LIGHT, MIGHT and SIGHT apart. FLAMS tells all four "
     "apart, and saves 0.5 of a guess on average."),
    ("crane jumpy", "light", "normal",
     "JUMPY fitted every clue, but its letters had less to tell. FLAMS tells all four apart, "
     "and saves 0.75 of a guess on average. You couldn't know that JUMPY isn't on the answer "
     "list, so it is marked as if it were."),
    ("jumpy crane crowd fight", "light", "normal",
     "_IGHT was a trap of 3 words, and trying FIGHT was as good as any guess."),
    ("crowd fight light", "sight", "hard",
     "_IGHT was a trap of 4 words, and trying LIGHT was as good as any guess."),
    ("jumpy jumpy jumpy jumpy crowd fight", "sight", "normal",
     "On the last row FIGHT was a 1 in 4 chance, and it missed."),
    ("jumpy jumpy jumpy jumpy crowd flams", "sight", "normal",
     "The last guess had to win, and FLAMS couldn't: row 1 showed that the answer has no M."),
    ("jumpy jumpy jumpy fight light night", "sight", "normal",
     "It came down to a coin toss between NIGHT and SIGHT. Bad luck."),
    ("jumpy", "light", "normal",
     "JUMPY spends tiles on J, U, P and Y, which few answers have. FLAMS tells nearly all 10 "
     "apart, and saves 0.9 of a guess on average."),
    ("flams", "light", "normal",
     "FLAMS was as good as any opener. It left 1 of 10 words."),
    ("crowd bight", "light", "normal",
     "BIGHT couldn't tell any of the words apart. FLAMS tells all five apart, and saves a "
     "whole guess on average. You couldn't know that BIGHT isn't on the answer list, so it is "
     "marked as if it were."),
    ("bight", "light", "hard",
     "BIGHT is a slower start than it could be. FLAMS tells nearly all 10 apart, and saves 0.8"
     " of a guess on average."),
    ("bight crowd crane fight", "sight", "hard",
     "_IGHT was a trap with no sure way to win, and FIGHT gave the best chance, 3 in 4."),
    ("jumpy flick", "abide", "normal",
     "FLICK fitted every clue, and was a sound guess. You couldn't know that FLICK isn't on "
     "the answer list, so it is marked as if it were."),
    ("jumpy crowd", "abide", "normal",
     "CROWD fitted every clue, but its letters had less to tell. FLAMS typically leaves 2 "
     "words, against 3, and saves 0.4 of a guess on average. You couldn't know that CROWD "
     "isn't on the answer list, so it is marked as if it were."),
    ("jumpy zzzzz", "abide", "normal",
     "ZZZZZ couldn't tell any of the words apart. FLAMS typically leaves 2 words, against 9, "
     "and saves a whole guess on average. You couldn't know that ZZZZZ isn't on the answer "
     "list, so it is marked as if it were."),
    ("crowd crowd crowd crowd fight", "sight", "normal",
     "FIGHT could win, but it can't tell four words like LIGHT apart. FLAMS is safer: best "
     "play loses 3 games in 5 after FIGHT, and none after FLAMS."),
]  # fmt: skip


@pytest.mark.parametrize(("guesses", "answer", "difficulty", "sentence"), CASES)
def test_the_sentence_says_what_mattered(guesses, answer, difficulty, sentence):
    *_, last = review_rows(LISTS, guesses.split(), answer, Difficulty(difficulty), seconds=600)
    assert last.sentence == sentence


@pytest.mark.parametrize("difficulty", Difficulty)
def test_sentences_are_short_plain_and_agree_with_the_figures(difficulty):
    chance = random.Random(3)
    words = [*LISTS.allowed, "kight", "zzzzz"]
    for _ in range(80):
        answer, guesses = chance.choice(words), chance.choices(words, k=6)
        guesses = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        for number, row in enumerate(review_rows(LISTS, guesses, answer, difficulty)):
            earlier = [Row(guess, score(guess, answer)) for guess in guesses[:number]]
            sentence = row.sentence
            assert re.fullmatch(r"[A-Z_][ -~]{20,250}\.", sentence)
            assert not re.search(
                r"\b1 (listed )?(words|games)|bucket|bits|None|-\d|0\.00|,[,.;]", sentence
            )
            if "coin toss" in sentence:
                assert row.before == 2
                assert row.row.won == ("won it" in sentence)
            if re.search("showed that|a (good |reasonable )?probe", sentence):
                assert not all(clue.fits(row.row.guess) for clue in earlier)
            if "fitted every clue" in sentence:
                assert all(clue.fits(row.row.guess) for clue in earlier)
            if "as good as any" in sentence:
                assert row.skill == 99
                assert row.proven == ("found" not in sentence)
            if row.mistake:
                assert row.skill < 90 or "marked as if" in sentence
