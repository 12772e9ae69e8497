"""The review's figures."""

import random
import re
from statistics import fmean

import pytest

from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.review import (
    compare_words,
    review_game,
    review_rows,
    review_with,
    try_word,
)
from wordle_tui.analysis.scorer import GuessScorer
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, score
from wordle_tui.engine.game import Game, GuessError
from wordle_tui.engine.variant import CLASSIC, variant_for
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.optimal import SearchCancelled, best_play

NORMAL, HARD, ULTRA = Difficulty
PLENTY = 600
EVERYDAY = shipped_lists(CLASSIC, AdviceWords.EVERYDAY)

TRAP = custom_lists(["fight", "light", "might", "night", "sight"], ["flams", "crowd", "bight"])


@pytest.fixture(scope="module")
def small_lists():
    answers = shipped_lists().answers
    return custom_lists(answers[:60], answers[60:120])


def review(lists, guesses, answer=None, difficulty=NORMAL):
    game = Game.resume(answer or guesses[-1], guesses, difficulty)
    return review_with(GuessScorer(lists, difficulty, seconds=PLENTY), game)


def everyday_rows(guesses, answer, difficulty=NORMAL):
    return review_game(Game.resume(answer, guesses, difficulty), EVERYDAY).rows


def judgement(row):
    return row.skill, row.best, row.expected_guesses, row.best_expected_guesses, row.proven


def test_the_figures_of_a_game_worked_by_hand():
    first, second, third = review(TRAP, ["crowd", "fight", "light"]).rows
    assert (first.before, first.after, first.bits_expected, first.luck) == (5, 5, 0, 50)
    # FLAMS tells all five apart. FIGHT wins for one, and leaves FLAMS for the other four.
    assert (first.best, first.best_expected_guesses, first.expected_guesses) == ("flams", 2, 3)
    assert (second.best, second.best_expected_guesses) == ("flams", 3)
    assert second.expected_guesses == pytest.approx(1 + (1 + 4 * 3) / 5)
    assert (second.skill, second.luck) == (round(99 * (1 - 3 / 5)), 30)
    assert second.bits_expected == pytest.approx(0.7219, abs=1e-4)
    assert second.bits_gained == pytest.approx(0.3219, abs=1e-4)
    assert second.left == third.candidates == ("light", "might", "night", "sight")
    assert (third.after, third.luck, third.bits_gained) == (1, 99, 2)
    assert [row.choice_cost for row in (first, second, third)] == pytest.approx([1, 3 / 5, 2 / 4])
    assert [row.luck_cost for row in (first, second, third)] == pytest.approx([0, 2 / 5, -6 / 4])


@pytest.mark.parametrize("difficulty", Difficulty)
def test_best_play_scores_99_and_is_its_own_best_line(small_lists, difficulty):
    answer = small_lists.answers[7]
    line = review(small_lists, ["fuzzy"], answer, difficulty).best_line
    result = review(small_lists, [row.guess for row in line], answer, difficulty)
    assert line[-1].won
    assert result.best_line == line
    assert [(row.skill, row.best) for row in result.rows] == [(99, row.guess) for row in line]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_best_guess_is_never_worse_than_the_players(small_lists, difficulty):
    chance = random.Random(1)
    for _ in range(8):
        answer = chance.choice(small_lists.answers)
        guesses = chance.sample(sorted({*small_lists.allowed, "etaoi", "zzzzz"} - {answer}), 6)
        result = review(small_lists, guesses, answer, difficulty)
        for row in result.rows:
            assert 0 <= row.skill <= 99
            assert 0 <= row.luck <= 99
            if row.best == row.row.guess or not row.choice.is_best:
                assert (row.best_expected_guesses or 7) <= (row.expected_guesses or 7)
            assert row.choice_cost >= 0
        for number, row in enumerate(result.best_line):
            assert not broken_clue(row.guess, result.best_line[:number], difficulty)


@pytest.mark.parametrize("guess", ["fight", "bight", "flams", "crowd", "kight"])
def test_skill_is_the_same_whichever_listed_word_is_the_answer(guess):
    rows = [review(TRAP, ["crowd", guess], answer).rows[1] for answer in TRAP.answers]
    assert len({judgement(row) for row in rows}) == 1


def test_luck_costs_nothing_over_all_answers(small_lists):
    scorer, costs = GuessScorer(small_lists, NORMAL, seconds=PLENTY), []
    for answer in small_lists.answers:
        guesses, left = ["fuzzy"], list(small_lists.answers)
        while guesses[-1] != answer:
            left = list(filter(Row(guesses[-1], score(guesses[-1], answer)).fits, left))
            guesses.append(left[0])
        costs.append(
            sum(row.luck_cost for row in review_rows(scorer, Game.resume(answer, guesses)))
        )
    assert max(costs) > 1
    assert fmean(costs) == pytest.approx(0)


def test_the_headline_figures_agree_with_the_rows_and_are_rounded_truly(small_lists):
    chance = random.Random(2)
    for _ in range(15):
        answer, *guesses = chance.sample(small_lists.answers, chance.randint(2, 7))
        result = review(small_lists, [*guesses, answer][:6], answer)
        assert result.skill == round(fmean(row.skill for row in result.rows))
        assert result.luck == round(fmean(row.luck for row in result.rows))
        assert result.taken == len(guesses) + 1
        assert result.luck_cost == pytest.approx(sum(row.luck_cost for row in result.rows))
        text = result.cost_breakdown.replace("a whole guess", "1").replace("saved you ", "-")
        costs = (round(result.choice_cost, 1), round(result.luck_cost, 1))
        assert [*map(float, re.findall(r"-?\d+\.?\d*", text))] == [cost for cost in costs if cost]


@pytest.mark.parametrize(
    ("guesses", "answer", "told"),
    [
        ("flams light", "light", "You took 2 guesses. Best play averages 2.0. "
         "Your choices cost nothing, and luck evened out."),
        ("light", "light", "You took 1 guess. Best play averages 2.0. "
         "Your choices cost 0.6 of a guess, and luck saved you 1.6."),
        ("fight flams light", "light", "You took 3 guesses. Best play averages 2.0. "
         "Your choices cost 0.6 of a guess, and luck cost 0.4."),
        ("flams", "light", "Giving up counts as 7 guesses. Best play averages 2.0. "
         "Your choices cost 5.0 guesses, and luck evened out."),
        ("flams crowd crowd crowd crowd crowd", "light", "A loss counts as 7 guesses. "
         "Best play averages 2.0. Your choices cost 5.0 guesses, and luck evened out."),
    ],
)  # fmt: skip
def test_the_costs_are_in_plain_words(guesses, answer, told):
    result = review(TRAP, guesses.split(), answer)
    assert f"{result.headline} {result.cost_breakdown}" == told


@pytest.mark.parametrize(
    ("guesses", "verdict"),
    [
        ("flams light", "You made no mistakes."),
        ("flams", "You made no mistakes until you gave up."),
        ("light", "One guess could have been better. You were lucky."),
        ("fight flams light", "One guess could have been better. You were unlucky."),
        ("crowd crowd flams light", "Two guesses could have been better."),
    ],
)
def test_the_verdict_needs_no_arithmetic(guesses, verdict):
    assert review(TRAP, guesses.split(), "light").verdict == verdict


@pytest.mark.parametrize(
    ("arguments", "is_in_doubt"),
    [
        ("crane,sloth,dumpy,fight,wight,tight", True),
        ("crane,sloth,dumpy,fight,wight,tight --json", True),
        ("crane,sloth,dumpy,fight,wight,tight --answer tight", False),
        ("crane,sloth,dumpy,fight,tight", False),
    ],
)
def test_a_full_board_with_no_answer_is_said_to_be_taken_as_a_win(wordle, arguments, is_in_doubt):
    status, _, err = wordle("review", "--guesses", *arguments.split())
    assert status == 0
    assert ("Taken as a win in 6. If you lost, add --answer" in err) == is_in_doubt


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        ("--guesses crane", "CRANE, normal difficulty."),
        ("--language es --guesses perro", "PERRO, Spanish, normal difficulty."),
        ("--language es --boards 2 --guesses perro --answer perro,mundo", "PERRO and MUNDO, Span"),
    ],
)  # fmt: skip
def test_the_first_line_names_any_language_but_english(wordle, arguments, title):
    assert wordle("review", *arguments.split()).out.startswith(title)


def test_no_opener_is_a_mistake_in_a_short_pack(wordle, tmp_path):
    (file := tmp_path / "words.txt").write_text("bear\nduck\nwolf\n")
    wordle("pack", "add", "animals", file)
    out = wordle("review", "--pack", "animals", "--guesses", "mist,bean,bear").out
    said = " ".join(out.split())
    assert "MIST is not counted as a mistake" in said
    assert "opener" not in said
    assert "The answer is one of the pack's words" in said


def test_a_win_in_one_has_the_openers_skill_and_all_the_luck():
    result = review_game(Game.resume("crane", ["crane"]), EVERYDAY)
    assert (result.skill, result.luck) == (result.rows[0].skill, 99)
    assert result.best_line[0].guess == best_play(EVERYDAY, EVERYDAY.answers, [], NORMAL).guess


def test_a_word_that_is_tried_is_judged_as_if_it_had_been_played():
    _, played = everyday_rows(["slate", "mound"], "pouch", NORMAL)
    _, other = everyday_rows(["slate", "pouch"], "pouch", NORMAL)
    tried = try_word(played, " POUCH")
    assert (judgement(tried), tried.sentence) == (judgement(other), other.sentence)
    assert re.fullmatch(
        r"POUCH would have won. On average it is .* quicker than MOUND.",
        compare_words(tried, played),
    )


@pytest.mark.parametrize(("word", "refusal"), [("zzzzz", "Not in word"), ("pouch", "must be S")])
def test_a_word_that_is_tried_must_be_one_that_the_game_would_take(word, refusal):
    _, played = everyday_rows(["slate", "spare"], "spare", HARD)
    with pytest.raises(GuessError, match=refusal):
        try_word(played, word)


def test_expected_guesses_are_none_where_six_cannot_be_guaranteed():
    rows = review(TRAP, ["crowd", "crowd", "fight", "light", "might", "night"], "sight", HARD).rows
    assert None not in [row.expected_guesses for row in rows[:2]]
    assert [row.expected_guesses for row in rows[2:]] == [None] * 4
    assert None not in [row.best_expected_guesses for row in rows[:3]]
    assert (rows[3].best_expected_guesses, rows[3].skill) == (None, 99)


def test_a_hopeless_last_guess_scores_0():
    assert review(TRAP, ["crowd"] * 6, "sight").rows[-1].skill == 0


@pytest.mark.parametrize("answer", ["bight", "kight"])
def test_an_unlisted_answer_is_added_and_the_review_says_so(answer):
    result = review(TRAP, ["flams", "night", answer])
    assert [(row.before, row.after) for row in result.rows] == [(6, 2), (2, 1), (1, 1)]
    assert f"your list of 5 answers, with {answer.upper()} added" in result.assumption
    assert "added" not in review(TRAP, ["night"]).assumption


def test_cancelling_stops_the_review():
    rows = review_rows(GuessScorer(TRAP, NORMAL, lambda: True), Game.resume("light", ["crowd"]))
    with pytest.raises(SearchCancelled):
        next(rows)


def test_the_review_says_how_best_play_finds_an_answer_that_is_off_the_list(wordle):
    told = "BOOKS is not on the answer list, so best play was given it among the words"
    assert told in " ".join(wordle("review", "--guesses", "slate,books").out.split())
    assert not review(TRAP, ["light"]).best_line_note


def test_an_opener_that_just_falls_short_is_called_fair():
    rows = [everyday_rows([word], "abide")[0] for word in ("house", "about", "ocean", "adieu")]
    assert {85 <= row.skill < 90 for row in rows} == {True, False}
    for row in rows:
        assert ("was a fair opener, though" in row.sentence) == (85 <= row.skill < 90)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_slow_opener_is_not_praised_where_the_safest_is_slow_too(difficulty):
    variant = variant_for(4)
    lists = shipped_lists(variant, AdviceWords.EVERYDAY)
    scorer = GuessScorer(lists, difficulty)
    start = scorer.situation(Knowledge(), "tale")
    this, with_, term = (scorer.choice(start, word).skill for word in ("this", "with", "term"))
    assert with_ < this < 90 < term
