"""Which words the solver may name."""

import json
import re

import pytest

from wordle_tui.engine.feedback import score
from wordle_tui.engine.variant import CLASSIC

EVERYDAY, OFFENSIVE = CLASSIC.lexicon.everyday, CLASSIC.lexicon.offensive


def named(text):
    return {
        word for word in re.findall(r"\b[a-z]{5}\b", text.lower()) if CLASSIC.lexicon.allows(word)
    }


def top_opener(wordle, *options):
    out = wordle("openers", "--top", 1, *options).out
    return re.search(r'(?:"word": "|1  )(\w{5})', out)[1].lower()


@pytest.mark.parametrize(
    ("setting", "options", "everyday"),
    [
        ("everyday", [], True),
        ("any-word", [], False),
        ("everyday", ["--any-word"], False),
        ("any-word", ["--everyday"], True),
        ("everyday", ["--json"], True),
        ("any-word", ["--json"], False),
        ("any-word", ["--json", "--everyday"], True),
    ],
)
def test_the_advice_setting_holds_unless_a_flag_is_given(wordle, setting, options, everyday):
    wordle("settings", "advice", setting)
    assert (top_opener(wordle, *options) in EVERYDAY) == everyday


def test_custom_lists_use_any_word_unless_told(wordle, tmp_path):
    (tmp_path / "answers").write_text("\n".join(CLASSIC.lexicon.answers[::5]))
    custom, tree = ["--answers", tmp_path / "answers"], tmp_path / "tree"
    assert top_opener(wordle, *custom) not in EVERYDAY
    assert top_opener(wordle, *custom, "--everyday") in EVERYDAY
    wordle("simulate", "--opener", "salet", "--tree", tree, *custom)
    assert named(tree.read_text()) - EVERYDAY > {"salet"}
    assert not named(tree.read_text()) & OFFENSIVE
    for strategy in ("entropy", "optimal"):
        wordle(
            "simulate",
            "--opener",
            "salet",
            "--tree",
            tree,
            "--everyday",
            "--strategy",
            strategy,
            *custom,
        )
        assert named(tree.read_text()) - EVERYDAY == {"salet"}


def test_a_simulation_follows_the_advice_setting(wordle, tmp_path):
    wordle("simulate", "--opener", "salet", "--tree", tmp_path / "tree")
    assert named((tmp_path / "tree").read_text()) - EVERYDAY == {"salet"}


def test_the_solver_follows_the_difficulty_setting_unless_a_flag_is_given(wordle, tmp_path):
    def endings(*flags):
        found = json.loads(wordle("solve", "light=BGGGG", "--json", *flags).out)
        return {suggestion["word"][1:] for suggestion in found["suggestions"]}

    wordle("settings", "difficulty", "hard")
    assert endings() == {"ight"} != endings("--normal")
    (tmp_path / "answers").write_text("fight light might")
    simulate = ["simulate", "--opener", "fight", "--answers", tmp_path / "answers"]
    assert "hard difficulty" in wordle(*simulate).out
    assert "normal difficulty" in wordle(*simulate, "--normal").out


def test_both_flags_at_once_are_refused(wordle):
    assert wordle("solve", "crane=BBYBG", "--everyday", "--any-word").refused(2, "only one")


def test_the_best_play_is_an_everyday_word_and_says_so(wordle):
    out = " ".join(wordle("solve", "slate=BBYBY", "--optimal").out.split())
    assert named(out) <= EVERYDAY
    assert "(proven with everyday words)" in out


def test_a_word_that_is_asked_about_is_placed_among_the_everyday_ones(wordle):
    found = json.loads(wordle("openers", "tarse", "slate", "--everyday", "--json").out)
    alone = json.loads(wordle("openers", "slate", "--everyday", "--json").out)
    assert [found[0]["rank"], found[1]] == [1, *alone]


def test_everyday_words_that_fit_are_shown_and_so_is_every_word_when_few_do(wordle):
    out = wordle("solve", "radio=YBYYB", "bride=BGGYY").out
    assert {"drier", "fried", "wried"} <= named(out)
    assert "--all" not in out
    assert "mused" in named(wordle("solve", "radio=BBYBB", "chewy=BBYBB").out)


def test_on_the_last_row_only_candidates_are_ranked(wordle):
    clues = [f"{word}={score(word, 'tight')}" for word in ["light"] * 5]
    found = json.loads(wordle("solve", *clues, "--json").out)
    assert {each["word"] for each in found["suggestions"]} == set(found["candidates"])


def test_a_rare_candidate_may_be_guessed_among_everyday_words(wordle):
    found = json.loads(wordle("solve", "--green", "qajaq", "--everyday", "--optimal", "--json").out)
    assert (found["suggestions"][0]["word"], found["best"]["word"]) == ("qajaq", "qajaq")


def test_a_review_among_all_words_proves_a_usual_second_row(wordle):
    rows = json.loads(wordle("review", "--guesses", "audio,musky", "--any-word", "--json").out)[
        "rows"
    ]
    assert rows[1]["proven"]
