import json
from itertools import islice
from random import Random

import pytest

from tests.support import players
from tests.support.games import ANSWER, played, win_daily
from tests.support.sample_history import fill
from wordle_tui.analysis.score_cache import ScoreCache
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import Game, GuessError
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.features.coach import positions
from wordle_tui.features.coach.drill import Drill
from wordle_tui.features.coach.drill_queue import drill_queue, drill_results
from wordle_tui.features.coach.games import reviewable_games
from wordle_tui.features.coach.positions import DRILL_KINDS, position_from_row
from wordle_tui.play import puzzles
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.optimal import SearchCancelled
from wordle_tui.solver.position import fitting_words


def exercise(guesses, answer, difficulty=Difficulty.NORMAL):
    game = Game.resume(answer, guesses.split(), difficulty)
    return position_from_row(game, len(game.rows), None)


def attempt(history, drilled, word):
    drill = Drill(history, drilled, Random(1))
    drill.guess(word)
    drill.save_result(grade := drill.grade())
    return grade


def first(history, kind=None):
    games, score_cache = reviewable_games(history), ScoreCache(history)
    list(score_cache.score_games(games))
    return next(drill_queue(history, score_cache.scored_games(games), kind, Random(1)))


TRAP = exercise("light", "tight")


def test_a_drill_has_the_same_rows_and_any_answer_that_fits(window):
    drills = [Drill(window(), TRAP, Random(seed)) for seed in range(40)]
    assert {drill.game.rows for drill in drills} == {TRAP.rows}
    candidates = set(fitting_words(shipped_lists().answers, TRAP.rows))
    assert {drill.game.answer for drill in drills} == candidates


@pytest.mark.parametrize(("hint_after", "how"), [(1, ", without its hints"), (2, "")])
def test_a_drill_says_how_it_differs_from_the_game_that_it_is_from(window, hint_after, how):
    game = Game.resume("pouch", ["slate", "round", "pouch"])
    position = position_from_row(game, 1, None, [Hint(HintKind.LETTER, hint_after)])
    origin = Drill(window(), position).origin
    assert origin == f"From your game{how}. The answer may be different this time."
    assert Drill(window(), exercise("slate round couch vouch", "pouch")).origin == "From your game."


def test_a_guess_is_graded_beside_the_best_everyday_word_whatever_the_setting(window):
    history = window()
    history.preferences.change("advice", "any-word")
    missed, passed = attempt(history, TRAP, "might"), attempt(history, TRAP, "terms")
    assert not missed.passed
    assert passed.passed
    assert missed.headline.startswith("Risking a trap: skill")
    assert "TERMS tests " in missed.sentence
    assert passed.headline == "Best: skill 99."


def test_a_position_with_no_listed_answer_keeps_its_own_and_does_not_give_it_away(window):
    position = exercise("stare crisp risky", "loris", Difficulty.HARD)
    grades = {word: attempt(window(), position, word) for word in ("loris", "zoris", "strip")}
    assert {word: grade.headline for word, grade in grades.items()} == {
        "loris": "Best: skill 99.",
        "zoris": "Best: skill 99.",
        "strip": "Forgotten clue: skill 0.",
    }
    assert "LORIS" not in grades["zoris"].sentence + grades["strip"].sentence


def test_the_best_word_is_named_only_once_it_can_spoil_nothing(window):
    drill = Drill(window(), exercise("slate round", "pouch"), Random(1))
    drill.guess("mouth")
    drill.save_result(grade := drill.grade())
    assert "The best guess" in grade.sentence
    drill.guess(drill.game.answer)
    assert "In place of MOUTH, the best everyday word was COUCH." in drill.ending


def test_another_length_has_drills_of_its_own(wordle, window):
    status, out, _ = wordle("drill", "--length", "4", "--kind", "endgame", stdin="fuzz\n")
    assert (status, out.count(": skill ")) == (0, 1)
    assert [each.variant.length for each in drill_results(window())] == [4]


def test_a_drill_keeps_its_difficulty_and_only_its_first_guess_counts(window):
    drill = Drill(window(), exercise("light", "tight", Difficulty.HARD), Random(1))
    with pytest.raises(GuessError, match="must be I"):
        drill.guess("terms")
    drill.guess("light")
    drill.guess(drill.game.answer)
    for number in (2, 1, 1):
        drill.save_result(drill.grade(number))
    assert [each.passed for each in drill_results(window())] == [False]


def test_a_drills_search_can_be_cancelled(window):
    drill = Drill(window(), TRAP)
    with pytest.raises(SearchCancelled):
        drill.prepare(lambda: True)


def test_the_costliest_position_comes_first_and_is_not_served_once_passed(home, window):
    fill(home, players.games_of(players.forgetful, 6))
    history = window()
    score_cache = ScoreCache(history)
    drilled = first(history)
    costs = {
        (game.answer, number): judged.cost
        for game, judgement in score_cache.scored_games(reviewable_games(history))
        for number, judged in enumerate(judgement.rows)
        if judged.before > 1
    }
    assert costs[drilled.original_answer, len(drilled.rows)] == max(costs.values()) > 0
    best = Drill(history, drilled)
    best.guess(drilled.original_answer)
    attempt(history, drilled, best.grade().review.best)
    assert first(history).rows != drilled.rows


def test_a_missed_position_comes_back_until_it_is_passed_twice(window, clock):
    attempt(window(), TRAP, "might")
    for day, due, word in [
        (4, False, None),
        (5, True, "might"),
        (6, True, "terms"),
        (9, False, None),
        (10, True, "terms"),
        (30, False, None),
    ]:
        clock(f"2026-03-{day:02} 10:00")
        assert (first(window()).rows == TRAP.rows) == due
        if word:
            attempt(window(), TRAP, word)


@pytest.mark.parametrize("kind", DRILL_KINDS)
def test_a_newcomer_gets_a_position_of_any_kind(window, kind):
    drilled = first(window(), kind)
    assert drilled.kind == kind
    assert not Drill(window(), drilled).game.over


def test_no_drill_gives_away_an_unfinished_game_or_the_unplayed_daily(window, clock):
    history = window()
    played(history, puzzles.challenge(history, "store"), "fuzzy")
    near = exercise("stone", "stoke")
    answers = {Drill(history, near, Random(seed)).game.answer for seed in range(30)}
    assert near.rows[0].fits(ANSWER)
    assert not answers & {ANSWER, "store"}
    clock("2026-03-02 09:00")
    attempt(history, exercise("stone stoke stole store", "stove"), "fuzzy")
    clock("2026-03-04 09:00")
    for each in islice(drill_queue(history, [], rng=Random(1)), 8):
        assert not fitting_words([ANSWER, "store"], each.rows)
    win_daily(history)
    assert fitting_words([ANSWER], first(history).rows)


def test_drills_in_line_mode_touch_no_other_statistics(wordle, window):
    win_daily(window(), "crane")
    before = [wordle("stats", "--mode", mode) for mode in ("daily", "practice")]
    typed = "abc\n:help\n:board\n:letters\n:what\nfuzzy\n:next\nfuzzy\n"
    status, out, _ = wordle("drill", "--kind", "trap", stdin=typed)
    assert (status, out.count(": skill ")) == (0, 2)
    assert out.count("did not pass. Play on, or type :next") == 2
    for said in ("Drill 2", "Not enough letters", "not a command", "Untried:", "of 2 positions"):
        assert said in out
    assert [wordle("stats", "--mode", mode) for mode in ("daily", "practice")] == before
    assert len(window().games.all_games()) == 1


def test_drills_merge_in_any_order_and_only_once(wordle, window, clock, tmp_path, monkeypatch):
    exports = []
    for hour, word in ((9, "might"), (10, "terms")):
        clock(f"2026-03-04 {hour:02}:00")
        attempt(window(tmp_path / word), TRAP, word)
        monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / word))
        exports.append(wordle("export").out)
    merged = set()
    for number, order in enumerate((exports, exports[::-1] * 2)):
        monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / str(number)))
        reports = [wordle("import", "-", stdin=text).out for text in order]
        assert sum("Added 1 drill" in report for report in reports) == 2
        merged.add(wordle("export").out)
    [document] = map(json.loads, merged)
    assert [each["passed"] for each in document["drills"]] == [False, True]


@pytest.mark.parametrize(
    "change",
    [
        {"played": None},
        {"played": "2026-03-04T09:00"},
        {"clues": "LIGHT=GGGGG"},
        {"clues": "LIGHT"},
        {"clues": "LIGHT=BBBBB " * 6},
        {"kind": "\x1b[2J"},
        {"passed": 1},
    ],
)
def test_a_bad_drill_is_refused_by_its_number(wordle, window, change):
    attempt(window(), TRAP, "might")
    document = json.loads(wordle("export").out)
    document["drills"].append(document["drills"][0] | change)
    assert wordle("import", "-", stdin=json.dumps(document)).refused(2, "drill 2 is wrong")


@pytest.mark.parametrize(
    ("damage", "keep_backups"),
    [
        (lambda data: b"", True),
        (lambda data: data.replace(b"LIGHT=", b"LIGHT#"), True),
        (lambda data: bytes(4096) + data[4096:], False),
    ],
)
def test_drills_survive_damage(wordle, window, home, damage, keep_backups):
    attempt(window(), TRAP, "might")
    before, stats = wordle("export").out, home / "stats.sqlite3"
    stats.write_bytes(damage(stats.read_bytes()))
    if not keep_backups:
        (home / "backups" / "latest.bak").unlink()
    outcome = wordle("export")
    assert outcome.out == before
    assert "damaged" in outcome.err


def test_a_kind_that_never_comes_up_is_dropped_and_the_others_go_on(monkeypatch):
    monkeypatch.setattr(positions, "_MAX_GAMES_PER_POSITION", 50)
    lists = custom_lists(["fight", "light", "might", "night", "sight"], None)
    seen = set()

    def is_new(position):
        return position.key not in seen

    kinds = set()
    for position in positions.generated_positions(lists, None, Difficulty.HARD, Random(1), is_new):
        seen.add(position.key)
        kinds.add(position.kind)
        assert len(seen) < 100
    assert kinds == {"trap", "endgame"}
    assert len(seen) > 4


def test_a_drill_says_when_its_kind_never_comes_up(wordle, monkeypatch):
    monkeypatch.setattr(positions, "_MAX_GAMES_PER_POSITION", 0)
    assert "No such position came up" in wordle("drill", "--plain", "--kind", "trap").out
