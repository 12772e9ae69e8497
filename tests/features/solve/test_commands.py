import json

import pytest

from tests.support.games import win_daily
from wordle_tui import Game
from wordle_tui.engine.variant import CLASSIC

IGHT = "fight light might night right sight tight wight"


@pytest.fixture
def ask(wordle):
    return lambda *arguments: json.loads(wordle(*arguments, "--json").out)


@pytest.fixture
def trap(tmp_path):
    """Options for a list of eight words that differ in one letter."""
    (tmp_path / "answers").write_text(IGHT)
    (tmp_path / "allowed").write_text("forms until bight")
    return ["--answers", tmp_path / "answers", "--allowed", tmp_path / "allowed"]


def test_solve_lists_every_candidate_and_ranks_the_guesses(ask, trap):
    found = ask("solve", "wight=BGGGG", "--top", 2, *trap)
    assert found["candidates"] == IGHT.split()[:-1]
    assert found["fallback"] is False
    assert found["rarer"] == ["bight"]
    assert [each["word"] for each in found["suggestions"]] == ["forms", "until"]
    assert found["suggestions"][0] == {
        "word": "forms",
        "bits": pytest.approx(2.128, abs=1e-3),
        "buckets": 5,
        "expected_left": pytest.approx(13 / 7),
        "worst_case": 3,
        "is_candidate": False,
    }


def test_solve_says_when_it_falls_back_and_when_nothing_fits(ask, wordle, trap):
    assert ask("solve", "--starts", "b", *trap)["fallback"] is True
    assert "allowed list" in wordle("solve", "--starts", "b", *trap).out
    nothing = ask("solve", "qqqqq=GGGBB", "--optimal")
    assert (nothing["candidates"], nothing["suggestions"], nothing["best"]) == ([], [], None)
    assert wordle("solve", "qqqqq=GGGBB") == (0, "No word on the lists fits.\n", "")


def test_solve_shows_the_rarer_words_on_request(wordle):
    assert "Rarer:" not in wordle("solve", "crane=BBYBG").out
    assert "Rarer:" in wordle("solve", "crane=BBYBG", "--all").out


@pytest.mark.parametrize(("count", "cut"), [(53, False), (65, False), (66, True)])
def test_a_list_is_not_cut_for_the_sake_of_a_few_words(wordle, tmp_path, count, cut):
    (path := tmp_path / "words").write_text("\n".join(CLASSIC.lexicon.answers[:count]))
    out = " ".join(wordle("solve", "--answers", path, "--allowed", path).out.split())
    assert (f"and {count - 52} more" in out) == cut
    assert ("--all" in out) == cut


def test_filters_bind_the_guesses_in_hard_mode(ask, trap):
    found = ask("solve", "--green", "_IGHT", "--hard", "--optimal", "--top", 99, *trap)
    assert {each["word"][1:] for each in found["suggestions"]} == {"ight"}
    assert (found["best"]["total"], found["best"]["mean"]) == (None, None)


def test_each_clue_uses_a_row_of_the_optimal_search(ask, wordle, trap):
    clues = ["zzzzz=BBBBB"] * 6
    assert ask("solve", *clues[:1], "--optimal", *trap)["best"]["proven"] is True
    for used in (4, 5, 6):
        assert ask("solve", *clues[:used], "--optimal", *trap)["best"]["total"] is None
        assert "can't be guaranteed" in " ".join(
            wordle("solve", *clues[:used], "--optimal", *trap).out.split()
        )
    assert ask("solve", "light=GGGGG", "--optimal", *trap)["best"]["total"] == 0


def test_solve_takes_a_pattern_for_each_board(ask, wordle):
    found = ask("solve", "--boards", 2, "crane=BBYBG/GBBBB")
    alone = [ask("solve", f"crane={pattern}", "--top", 9999) for pattern in ("BBYBG", "GBBBB")]
    assert found["boards"] == [board["candidates"] for board in alone]
    best = found["suggestions"][0]
    parts = [next(s for s in board["suggestions"] if s["word"] == best["word"]) for board in alone]
    assert best["bits"] == pytest.approx(sum(part["bits"] for part in parts))
    assert f"Play {best['word'].upper()}." in wordle("solve", "--boards=2", "crane=BBYBG/GBBBB").out


def test_a_solved_board_needs_no_pattern_and_a_sure_word_comes_first(ask, wordle):
    clues = ["--boards", 4, "crane=GGGGG/BBYBG/BBBBB/YBBBB", "sloth=/BBBBB/BBBBB/BBYBG"]
    found = ask("solve", *clues, "vivid=/BYBBY/BBBBB/GBBBB")
    assert (found["boards"][0], found["boards"][3]) == (["crane"], ["vouch"])
    assert found["suggestions"][0]["word"] in {"abide", "vouch"}
    assert "Board 1: Solved" in wordle("solve", *clues).out


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("crane=BBYBG", "two patterns"),
        ("crane=BBYBG/", "board 2 is not solved"),
        ("crane=BBYBG/GBBBQ", "not a colour"),
        ("crane=BBBBB/GBBBB cloth=BBBBB/BBBBB", "Board 2: Row 1"),
        ("crane=BBYBG/GBBBB --hard", "normal"),
        ("crane=BBYBG/GBBBB --optimal", "one board"),
        ("planet=BBBBBB/BBBBBB", "five letters"),
    ],
)
def test_bad_clues_for_several_boards_are_refused(wordle, arguments, problem):
    assert wordle("solve", "--boards", 2, *arguments.split()).refused(2, problem)


def test_words_lists_familiar_ones_first(wordle):
    listed, everyday = (
        wordle("words", "--all").out.split(),
        wordle("words", "--everyday").out.split(),
    )
    assert sorted(listed) == sorted(CLASSIC.lexicon.allowed)
    assert everyday == [
        word for word in CLASSIC.lexicon.allowed if word in CLASSIC.lexicon.everyday
    ]
    assert listed[: len(everyday)] == everyday
    assert wordle("words", "_IGHT", "--gray", "rmn").out.split()[0] == "light"
    assert set(wordle("words", "--rack", "abid?", "--ends", "e").out.split()) == {"abide"}


def test_our_longest_list_can_be_given_back(ask, wordle, tmp_path):
    (tmp_path / "allowed").write_text(wordle("words", "--length", 8).out)
    found = ask("solve", "--allowed", tmp_path / "allowed", "absolute=GGGGGGGG")
    assert found["candidates"] == ["absolute"]


def test_openers_are_compared_best_first_with_their_ranks(ask):
    slate, adieu = ask("openers", "ADIEU", "slate", "--any-word")
    everything = ask("openers", "--any-word")
    assert len(everything) == len(CLASSIC.lexicon.allowed) - len(CLASSIC.lexicon.offensive)
    assert [everything[each["rank"] - 1] for each in (slate, adieu)] == [slate, adieu]
    assert slate["word"] == "slate"
    assert slate["bits"] > adieu["bits"]


def test_explain_gives_the_buckets_largest_first(ask, wordle, trap):
    found = ask("explain", "forms", *trap)
    assert found["bits"] == 2
    assert found["buckets"][0] == {"pattern": "BBBBB", "count": 4, "probability": 0.5, "bits": 1}
    assert "[F] O  R  M  S  GBBBB     1  12.5%  3.0 ▇" in wordle("explain", "forms", *trap).out


@pytest.mark.parametrize("strategy", ["entropy", "optimal"])
@pytest.mark.parametrize("difficulty", ["normal", "hard", "ultra"])
def test_a_tree_file_replays_through_the_engine_to_the_same_total(
    ask, tmp_path, strategy, difficulty
):
    (tmp_path / "answers").write_text("\n".join(CLASSIC.lexicon.answers[::12]))
    options = ["--answers", tmp_path / "answers", "--tree", tmp_path / "tree", f"--{difficulty}"]
    found = ask("simulate", "--opener", "salet", "--strategy", strategy, *options)
    total = 0
    for answer, line in zip(
        CLASSIC.lexicon.answers[::12], (tmp_path / "tree").read_text().split(), strict=True
    ):
        game = Game(answer, difficulty)
        for guess in line.split(","):
            game.guess(guess)
        assert game.rows[0].guess == "salet"
        assert game.won
        total += len(game.rows)
    assert (found["total"], found["mean"]) == (total, total / found["games"])


def test_games_longer_than_six_are_shown_as_x(ask, wordle, trap):
    options = ["simulate", "--opener", "fight", "--hard", *trap]
    assert ask(*options)["distribution"] == dict.fromkeys("123456", 1) | {"X": 2}
    proof = ask(*options, "--strategy", "optimal", "--prove")
    assert proof["total"] is None
    assert proof["mean"] is None
    assert proof["proven"] is True
    assert "can't be guaranteed" in wordle(*options, "--strategy", "optimal", "--prove").out


def test_a_saved_game_and_the_same_game_from_elsewhere_get_one_review(ask, wordle, window):
    guesses = ",".join(win_daily(window(), "crane", "spite").record.guesses)
    found = ask("review")
    assert found == ask("review", "--guesses", guesses)
    assert [(row["guess"], row["pattern"]) for row in found["rows"]][-1] == ("stove", "GGGGG")
    assert set(found["rows"][0]) >= {
        "guess", "pattern", "before", "after", "bits_expected", "bits_gained",
        "expected_guesses", "best", "best_expected_guesses", "skill", "luck", "proven",
        "choice_cost", "mistake", "left",
    }  # fmt: skip
    assert found["par"] + found["choice_cost"] + found["luck_cost"] == pytest.approx(3)
    assert f"Skill {found['skill']}, luck {found['luck']}" in wordle("review", "--last").out


def test_a_tree_is_never_written_over_the_history_or_a_list(wordle, window, home, trap):
    win_daily(window())
    for path in (home / "stats.sqlite3", home / "backups" / "latest.bak", home, trap[1]):
        assert wordle("simulate", "--opener", "fight", "--tree", path, *trap).refused(2, path.name)
