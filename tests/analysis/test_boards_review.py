"""What no review of several boards may say, checked by plain colouring."""

import random
import re
from functools import cache
from itertools import product
from statistics import fmean

import pytest

from scripts.board_weights import play
from wordle_tui.analysis.multi_board import review_boards
from wordle_tui.engine.feedback import Mark, row_for
from wordle_tui.engine.variant import CLASSIC, variant_for
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.solver.multi_board import BoardStrategy
from wordle_tui.solver.multi_board_estimate import Estimator

LEXICON = CLASSIC.lexicon
WORD = "([A-Z]{5})"
NUMBER = "([0-9][0-9,.]*?)"
BOARDS = "boards? ([1-4](?:(?:, | and )[1-4])*)"


def lists_for(answers):
    return shipped_lists(variant_for(boards=len(answers)), AdviceWords.EVERYDAY)


def reviewed(answers, guesses):
    answers = answers.split()
    return review_boards(lists_for(answers), guesses.split(), answers)


@cache
def strategy():
    lists = lists_for("ab")
    return BoardStrategy(lists.advised, lists.answers)


def fitting(words, guess, answer):
    return [word for word in words if row_for(guess, answer).fits(word)]


def fallible_game(seed):
    """Return the answers and guesses of a player who slips, gambles, takes hints or gives up."""
    rng = random.Random(seed)
    answers = rng.sample(LEXICON.answers, rng.choice([2, 4]))
    everyday = sorted(LEXICON.everyday)
    if seed % 4 == 0:
        answers[0] = rng.choice(sorted(LEXICON.everyday - set(LEXICON.answers)))
    rows, care = variant_for(boards=len(answers)).rows, rng.choice([0.3, 0.7, 1])
    known, guesses = dict.fromkeys(answers, everyday), []
    while known and len(guesses) < rows and not (guesses and rng.random() < 0.04):
        words = (
            min(known.values(), key=len) if rng.random() < 0.5 else rng.choice([*known.values()])
        )
        guess, listed = rng.choice(words), set(LEXICON.answers)
        boards = tuple(tuple(w for w in words if w in listed) for words in known.values())
        if rng.random() > care:
            near = [w for w in everyday if sum(map(str.__eq__, w, guess)) == 4]
            guess = rng.choice(rng.choice([near or everyday, everyday, LEXICON.allowed]))
        elif guesses and all(boards) and rng.random() < 0.3:  # The guess that a hint gives.
            guess = strategy().best_guess(boards, rows - len(guesses))
        guesses.append(guess)
        known = {a: fitting(words, guess, a) for a, words in known.items() if a != guess}
    return answers, guesses


class Facts:
    """A row's position, worked out by colouring alone. Each method checks one kind of sentence."""

    def __init__(self, answers, earlier, before, guess, row):
        self.answers, self.earlier, self.before = dict(enumerate(answers, 1)), earlier, before
        self.guess, self.row = guess, row
        self.after = {n: fitting(words, guess, self.answers[n]) for n, words in before.items()}
        self.rows_left = variant_for(boards=len(answers)).rows - len(earlier)

    def fits(self, word, board):
        return all(row_for(guess, self.answers[board]).fits(word) for guess in self.earlier)

    def average_left(self, word):
        total = 0
        for words in self.before.values():
            patterns = [row_for(word, answer).pattern for answer in words if answer != word]
            total += sum(patterns.count(pattern) ** 2 for pattern in set(patterns)) / len(words)
        return total

    def solved(self, word, board, odds=1):
        return word == self.guess == self.answers[board] and len(self.before[board]) == odds

    def broke(self, word, board, place, verb, kind, letter, times):
        copies = {"": 1, " twice": 2, " three times": 3}[times]

        def obeys(other):
            has = other[int(place) - 1] == letter if place else other.count(letter) >= copies
            return has == (verb == "must")

        on_no_board = not any(self.fits(word, number) for number in self.before)
        return (
            word == self.guess
            and on_no_board
            and not obeys(word)
            and all(map(obeys, self.before[board]))
        )

    def unlisted(self, word, board):
        return word == self.guess and self.fits(word, board) and word not in LEXICON.answers

    def fair(self, word, board):
        return self.unlisted(word, board) and not set(self.before[board]) & set(LEXICON.answers)

    def solved_none(self, word):
        return word == self.guess and word not in [self.answers[n] for n in self.before]

    def one_of(self, word, count):
        (words,) = self.before.values()
        return word in words and len(words) == count and self.guess not in words

    def missed(self, word, odds, boards):
        return word not in [self.answers[n] for n in self.before] and all(
            word in self.before[n] and len(self.before[n]) == odds for n in numbers(boards)
        )

    def probe(self, word):
        return word == self.guess and not any(word in words for words in self.before.values())

    def settled(self, word, boards):
        return all(len(self.before[n]) > len(self.after[n]) == 1 for n in numbers(boards))

    def closest(self, word, board, count):
        return len(self.after[board]) == count

    def waiting(self, word, board):
        return self.before[board] == [word] != [self.guess] and word == self.row.best

    def target(self, board, word, count):
        own = [len(words) for words in self.before.values() if self.guess in words]
        return word in self.before[board] and len(self.before[board]) == count < min(
            own, default=99
        )

    def splits(self, best, letters, better, word, own):
        new = set(re.findall(r"\b[a-z]\b", letters))
        return (
            new <= set(best) - set("".join([*self.earlier, word]))
            and better < own
            and abs(self.average_left(best) - better) <= 0.5
            and abs(self.average_left(word) - own) <= 0.5
        )

    def lost(self, boards, rows):
        return boards == len(self.before) > rows == self.rows_left

    def saves(self, word, amount):
        figure = 1 if "whole" in amount else float(amount.split()[0])
        return word == self.row.best != self.guess and abs(figure - self.row.choice_cost) < 0.051

    def is_best(self):
        return self.row.best == self.guess and self.row.skill == 99

    def is_other_best(self, word):
        return word == self.row.best != self.guess

    def is_cheap(self, word=None):
        return self.row.choice_cost < 0.05 and word in (None, self.row.best)


CLAIMS = {
    rf"{WORD} solved board (\d), where it was the only word left": Facts.solved,
    rf"{WORD} solved board (\d), a 1 in {NUMBER} chance": Facts.solved,
    rf"{WORD} breaks a clue on board (\d): the (?:word|(\d).. letter) (must|can't) (be|contain) "
    r"([A-Z])(.*)": Facts.broke,
    rf"{WORD} fits board (\d), but is not on the answer list": Facts.unlisted,
    rf"{WORD} was a 1 in {NUMBER} chance on {BOARDS}, and missed": Facts.missed,
    rf"{WORD} fits board (\d), where no listed answer does, so it was a fair try": Facts.fair,
    rf"{WORD} solved no board": Facts.solved_none,
    rf"{WORD} was one of the (\d) words left": Facts.one_of,
    rf"{WORD} was not among the words left on any board": Facts.probe,
    rf"{WORD} left just one word on {BOARDS}": Facts.settled,
    rf"After {WORD}, board (\d) had {NUMBER} words? left": Facts.closest,
    rf"{WORD} was waiting: it was the only word left on board (\d)": Facts.waiting,
    rf"Board (\d) was the one to go for, with {WORD} one of its (\d) words left": Facts.target,
    rf"{WORD} (?:tries (.*), and )?leaves {NUMBER} words(?: in all)? on average, "
    rf"where {WORD} leaves {NUMBER}": Facts.splits,
    r"With (\d) boards and (\d) rows? left, the game was already lost": Facts.lost,
    rf"{WORD} should save about (.*)": Facts.saves,
    r"The strategy (?:plays it too|does no better)": Facts.is_best,
    rf"The strategy plays {WORD}": Facts.is_other_best,
    rf"It is about as good as the strategy's {WORD}": Facts.is_cheap,
    r"Here that cost next to nothing": Facts.is_cheap,
}


def numbers(boards):
    return [int(digit) for digit in re.findall(r"\d", str(boards))]


def value(text):
    if re.fullmatch(r"[0-9,]+(\.[0-9])?", text):
        return (float if "." in text else int)(text.replace(",", ""))
    return text.lower()


def check_sentences(facts):
    for sentence in facts.row.sentence.removesuffix(".").split(". "):
        (match, is_true), *_ = [
            (match, check)
            for claim, check in CLAIMS.items()
            if (match := re.fullmatch(claim, sentence))
        ]
        assert is_true(facts, *map(value, match.groups(""))), sentence


def check_game(answers, guesses):
    review = review_boards(lists_for(answers), guesses, answers)
    before = dict.fromkeys(range(1, len(answers) + 1), sorted({*LEXICON.answers, *answers}))
    for number, (guess, row) in enumerate(zip(guesses, review.rows, strict=True)):
        facts = Facts(answers, guesses[:number], before, guess, row)
        assert {n: sorted(words) for n, words in row.situation.candidates.items()} == before
        assert {n: sorted(words) for n, words in row.left.items()} == facts.after
        assert all(answers[n - 1] in words for n, words in row.left.items())
        assert LEXICON.allows(row.best)
        assert row.best not in LEXICON.offensive
        sure = {n: words[0] for n, words in before.items() if len(words) == 1}
        assert not sure or row.best in sure.values()
        assert row.waiting == (
            [] if guess in sure.values() or "fair try" in row.sentence else list(sure)
        )
        assert ("was waiting" in row.sentence) == bool(row.waiting)
        assert row.target is None or row.best in before[row.target]
        assert 0 <= row.choice_cost < 1.3
        assert 0 <= row.skill <= 99
        if row.best == guess:
            assert (row.choice_cost, row.skill, row.mistake) == (0, 99, None)
        if any(set(each.pattern) == {Mark.GREEN} for each in row.rows.values()):
            assert row.mistake not in ("forgotten-clue", "unlikely-word", "needless-probe")
        check_sentences(facts)
        before = {n: words for n, words in facts.after.items() if answers[n - 1] != guess}
    rows = lists_for(answers).variant.rows
    taken = rows + 1 if before else len(guesses)
    assert review.par + review.choice_cost + review.luck_cost == pytest.approx(taken)
    assert review.luck_cost == pytest.approx(sum(row.luck_cost for row in review.rows))
    assert review.gave_up == bool(before and len(guesses) < rows)
    assert (review.give_up_cost > 0) <= (review.gave_up and len(before) <= rows - len(guesses))
    assert "estimate" in review.headline
    assert set(answers) <= set(review.best_line) or len(review.best_line) == rows


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 200))]
)
def test_a_review_says_nothing_false(seed):
    check_game(*fallible_game(seed))


@pytest.mark.parametrize(
    ("answers", "guesses", "mistake"),
    [
        ("abide pouch", "crane sloth touch", "forgotten-clue"),
        ("rigid khaki", "smite nodal divvy", "needless-probe"),
        ("saber soppy", "fuzzy", "weak-guess"),
        ("lacks chose", "hurts shelf", "long-shot"),
        ("tarot gusto", "singe gross studs", "sure-word-waiting"),
        ("foist saner", "spice twits march saner", "wrong-board"),
        ("crank skill", "crane crans", "unlikely-word"),
        ("tamps total", "cedes hails aglow moral vamps", None),
    ],
)
def test_each_mistake_is_named_for_what_it_was(answers, guesses, mistake):
    assert reviewed(answers, guesses).rows[-1].mistake == mistake


def test_the_strategys_own_game_has_no_cost():
    answers = "abide pouch skill mummy"
    review = reviewed(answers, " ".join(reviewed(answers, "crane").best_line))
    assert (review.skill, review.choice_cost, review.lesson) == (99, 0, None)


def test_the_figures_are_the_same_on_every_machine():
    review = reviewed("abide pouch skill mummy", "crane sloth dumpy abide pouch skill mummy")
    # If these change on purpose, raise SCORING_VERSION, so that cached scores are made again.
    assert (review.par, review.choice_cost) == (6.995356987763094, 0.5819344710877408)
    assert (review.skill, review.luck) == (91, 54)


def test_giving_up_is_a_choice_unless_the_game_was_lost():
    early = reviewed("abide pouch", "raise")
    assert (early.skill, early.lesson.label) == (50, "Giving up")
    assert early.choice_cost == early.give_up_cost > 2
    late = reviewed("abide pouch", "raise fuzzy jiffy vivid mummy kayak")
    assert late.give_up_cost == 0
    assert "already lost" in late.give_up_sentence


@pytest.mark.parametrize("rows_left", [2, 3, 4, 7])
def test_a_small_position_is_the_average_of_its_games(rows_left):
    words = ("fight", "light", "might", "night", "batch", "latch", "match")
    small = BoardStrategy(["flown", "plumb"], words)
    deals = [pair for pair in product(words, words) if len(set(pair)) == 2]
    lengths = (len([*play(small, words, deal, rows_left, ["crane"])]) for deal in deals)
    average = fmean(min(length, rows_left + 1) for length in lengths)
    assert Estimator(small).guesses_left((words, words), rows_left, "crane") == pytest.approx(
        average
    )


@pytest.mark.parametrize(
    ("boards", "opener"),
    [
        (2, "raise"),
        *(pytest.param(*case, marks=pytest.mark.slow) for case in [(4, "raise"), (4, "fuzzy")]),
    ],
)
def test_the_weights_still_predict_real_games(boards, opener):
    rng, words, rows = random.Random(1), lists_for("ab").answers, variant_for(boards=boards).rows
    games = (play(strategy(), words, rng.sample(words, boards), rows, [opener]) for _ in range(300))
    average = fmean(min(len([*game]), rows + 1) for game in games)
    estimate = Estimator(strategy()).guesses_left((words,) * boards, rows, opener)
    assert estimate == pytest.approx(average, abs=0.1), "Run python -m scripts.board_weights"
