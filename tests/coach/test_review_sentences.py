"""What the review says of a row."""

import random
import re

import pytest

from wordle_tui.coach.review import review_rows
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
     "It was a coin toss between ABIDE and ASIDE, and you lost it."),
    ("crowd light", "light", "normal",
     "LIGHT was a 1 in 5 chance, and it came off, though FLAMS saves 0.60 guesses on "
     "average."),
    ("crowd crowd", "light", "normal",
     "You had already played CROWD, so it spent a row and told you nothing new."),
    ("crane flams", "crate", "hard",
     "Hard mode would have refused FLAMS: the 1st letter must be C."),
    ("crane crowd", "fight", "ultra",
     "Ultra mode would have refused CROWD: the answer can't contain C."),
    ("flams crowd", "light", "normal",
     "Only LIGHT was left, and CROWD ignored a clue: the answer must contain L."),
    ("flams bight", "night", "normal",
     "BIGHT fitted every clue, but NIGHT was the only word left on the list."),
    ("flams night bight", "bight", "normal",
     "No word on the list fitted, and you still found BIGHT."),
    ("flams night bight", "kight", "normal",
     "No word on the list fitted the clues; BIGHT did, but so did KIGHT."),
    ("crowd jumpy", "abide", "normal",
     "Only ABIDE and ASIDE were left, and JUMPY could not be right: the answer must contain "
     "D."),
    ("crowd amide", "abide", "normal",
     "AMIDE fitted every clue but is not on the list, where only ABIDE and ASIDE were left."),
    ("crane flams", "light", "normal",
     "_IGHT was a trap; FLAMS could not be the answer, but it told all 4 words apart and was"
     " as good as any guess."),
    ("crane fight", "light", "normal",
     "_IGHT was a trap, where FIGHT could rule out only itself; FLAMS tells them all apart "
     "and saves 0.50 guesses on average."),
    ("crane jumpy", "light", "normal",
     "_IGHT was a trap, and JUMPY split the 4 words into 2 buckets; FLAMS tells them all "
     "apart and saves 0.75 guesses on average."),
    ("jumpy crane crowd fight", "light", "normal",
     "_IGHT was a trap of 3 words one letter apart, and trying FIGHT was as good as any "
     "guess."),
    ("crowd fight light", "sight", "hard",
     "_IGHT was a trap of 4 words one letter apart, and trying LIGHT was as good as any "
     "guess."),
    ("jumpy jumpy jumpy jumpy crowd fight", "sight", "normal",
     "On the last row FIGHT was a 1 in 4 chance, and it missed."),
    ("jumpy jumpy jumpy jumpy crowd flams", "sight", "normal",
     "The last guess had to win, and FLAMS ignored a clue: the answer can't contain M."),
    ("jumpy jumpy jumpy fight light night", "sight", "normal",
     "The game came down to a coin toss between NIGHT and SIGHT, and you lost it."),
    ("jumpy", "light", "normal",
     "JUMPY split the 10 words into 2 buckets; FLAMS makes 8 buckets and saves 0.90 guesses on"
     " average."),
    ("flams", "light", "normal",
     "FLAMS was as good as any opener, and it left 1 of 10 words."),
    ("crowd bight", "light", "normal",
     "_IGHT was a trap, and BIGHT could not tell any of the 5 words apart; FLAMS tells them "
     "all apart and saves a whole guess on average."),
    ("bight", "light", "hard",
     "BIGHT split the 10 words into 6 buckets; FLAMS makes 8 buckets and saves 0.80 guesses on"
     " average."),
    ("bight crowd crane fight", "sight", "hard",
     "_IGHT was a trap with no sure way to win, and FIGHT gave the best chance, winning for "
     "3 of the 4 words."),
    ("jumpy flick", "abide", "normal",
     "FLICK is not on the list, but it fitted every clue and was a sound guess; it left 2 of"
     " 9 words."),
    ("jumpy crowd", "abide", "normal",
     "CROWD split the 9 words into 4 buckets; SIGHT makes 7 buckets and saves 0.44 guesses on "
     "average."),
    ("jumpy zzzzz", "abide", "normal",
     "ZZZZZ could not tell any of the 9 words apart; SIGHT makes 7 buckets and saves a whole "
     "guess on average."),
    ("crowd crowd crowd crowd fight", "sight", "normal",
     "_IGHT was a trap, and FIGHT risked losing: best play wins for 2 of the 5 words with it, "
     "and for all 5 with FLAMS."),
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
            assert re.fullmatch(r"[A-Z_][ -~]{20,148}\.", sentence)
            assert not re.search(r"\b1 (listed )?(words|buckets)|None|-\d|0\.00|,[,.;]", sentence)
            if "coin toss" in sentence:
                assert (row.before, row.row.won) == (2, "won it" in sentence)
            if re.search("ignored a clue|could not be", sentence):
                assert not all(clue.fits(row.row.guess) for clue in earlier)
            if "fitted every clue" in sentence:
                assert all(clue.fits(row.row.guess) for clue in earlier)
            if "as good as any" in sentence:
                assert (row.skill, row.proven) == (99, True)
