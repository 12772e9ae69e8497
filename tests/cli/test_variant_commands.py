import json
import re

import pytest

from tests.support.games import TODAY
from wordle_tui import daily_answer, daily_answers, score
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.variant import variant_for

MISSES = {4: "fuzz", 5: "fuzzy", 6: "fuzzed", 7: "fuzzily", 8: "fuzziest"}
VARIANTS = [("--length", n) for n in (4, 6, 7, 8)] + [("--boards", n) for n in (2, 4)]
FOUR = daily_answers(TODAY, boards=4)


def answers(flag, size):
    return [daily_answer(TODAY, size)] if flag == "--length" else daily_answers(TODAY, size)


@pytest.mark.parametrize("flags", VARIANTS)
def test_a_daily_is_begun_resumed_won_shared_and_counted_apart(wordle, flags):
    words = answers(*flags)
    name = f"{flags[1]}-{'letter' if len(words) == 1 else 'board'}"
    rows = 5 + len(words)
    wordle(*flags, stdin=MISSES[len(words[0])])
    assert wordle("status", *flags).out == f"Wordle {name} 63: 1 of {rows} guesses used, streak 0\n"
    assert wordle("share", *flags).refused(1, f"wordle {flags[0]} {flags[1]} to play")
    out = wordle(*flags, stdin="\n".join(words)).out
    assert f"Row 1, {MISSES[len(words[0])].upper()}:" in out
    assert all(variant_for(len(word)).lexicon.definition(word).meaning in out for word in words)
    share = wordle("share", *flags).out
    assert share.startswith(f"Wordle TUI {name} 63 {len(words) + 1}/{rows}\n")
    assert out.endswith(share)
    assert wordle("share", "--last").out == wordle(*flags).out == share
    stats = json.loads(wordle(*flags, "stats", "--json").out)
    assert (stats["current_streak"], stats["distribution"][str(len(words) + 1)]) == (1, 1)
    assert wordle("status").out == "Wordle 63: not played, streak 0\n"
    assert wordle("share", "--last", "--length", 5).refused(1, "not finished such a game")


@pytest.mark.parametrize("flags", VARIANTS)
def test_the_archive_and_practice_keep_to_their_variant(wordle, flags):
    miss = MISSES[len(answers(*flags)[0])]
    wordle("archive", 12, *flags, stdin=":giveup\nyes")
    assert "12 lost (late)" in wordle("archive", *flags).out
    assert "lost" not in wordle("archive").out
    out = wordle(*flags, "practice", "--seed", 1, stdin=f"{miss}\n:giveup").out
    assert "You gave up." in out
    assert "Practice: 1 game played" in out


def test_yesterdays_unfinished_daily_is_offered_with_its_flag(wordle, clock):
    wordle("--boards", 2, stdin="fuzzy")
    clock("2026-03-05 09:00")
    assert "wordle archive yesterday --boards 2." in wordle("--boards", 2).out
    assert "yesterday" not in wordle().out


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("--boards 2 --hard", "Drop --hard"),
        ("practice --boards 4 --ultra", "Drop --ultra"),
        ("--hard archive 3 --boards 4", "Drop --hard"),
        ("--boards 2 --length 6", "five letters"),
        ("--length 6 stats --boards 2", "five letters"),
        ("stats --mode nyt --boards 2", "The Times"),
        ("review --mode nyt --length 6", "The Times"),
        ("--boards 3", "--boards"),
        ("status --length 9", "--length"),
        ("--length 6 settings", "doesn't take --length"),
        ("challenge cat", "four to eight letters"),
        ("solve crane=BBBBB planet=BBBBBB", "five letters"),
        ("solve planet=BBBBB", "five letters"),
        ("solve planet=BBBBBB --length 7", "seven letters"),
        ("solve planet=BBBBBB bucket=BBBBBB --green _IGHT", "six letters"),
        ("explain planet crane=BBBBB", "five letters"),
        ("openers planet bucket able", "six letters"),
        ("words _IGHT --length 4", "four letters"),
        ("review --guesses planet,bucket,crane", "six letters"),
        ("review --guesses planet,bucket --answer able", "six letters"),
    ],
)
def test_a_game_that_does_not_exist_or_mixed_lengths_are_bad_input(wordle, command, reason):
    assert wordle(*command.split()).refused(2, reason)


def test_boards_ignore_the_difficulty_setting(wordle):
    wordle("settings", "difficulty", "ultra")
    out = wordle("--boards", 4, stdin=f"{FOUR[0]}\nfuzzy\nfuzzy\n:hard").out
    assert "Row 3, FUZZY." in out
    assert "always played on normal" in out


def test_line_mode_speaks_only_of_the_boards_in_play(wordle):
    out = wordle("--boards", 4, stdin=f"{FOUR[1]}\nfuzzy\n:letters\n:board").out
    first, later = out.split("Row 2, FUZZY.\n")
    assert "Board 2: solved.\n" in first
    assert first.count("Board") == 4
    assert [line[:8] for line in later.splitlines()[:3]] == ["Board 1:", "Board 3:", "Board 4:"]
    assert later.count(f"Board 2: solved on row 1, {FOUR[1].upper()}.") == 2
    assert (later.count("Green:"), later.count("Untried:"), later.count("Row 2")) == (3, 1, 3)


def test_hints_for_boards_keep_their_numbers_and_are_shared(wordle):
    lines = ["slate", "round", FOUR[0], ":hint 1", ":hint", "yes", ":hint 4", ":giveup", "yes"]
    out = wordle("--boards", 4, stdin="\n".join(lines)).out
    assert "Choose from 2 to 4." in out
    counts, words = out.split("Hint: ")[1:]
    assert [line[:8] for line in counts.splitlines()] == ["Board 2:", "Board 3:", "Board 4:"]
    assert all(
        answer.upper() in line
        for answer, line in zip(FOUR[1:], words.splitlines()[:3], strict=True)
    )
    assert "4-board 63 X/9 (2 hints)\n3 X X X\n" in out


@pytest.mark.parametrize("word", ["able", "planet", "example", "absolute"])
def test_a_challenge_takes_its_length_from_its_word(wordle, word):
    code = wordle("challenge", word).out.strip()
    share = wordle("play", code, "--hard", stdin=word).out.split("\n\n", 1)[1]
    assert share.startswith(f"Wordle TUI {len(word)}-letter challenge {code_for(word)} 1/6*")
    assert wordle("play", share).out == share


def test_practice_on_boards_has_no_code_to_play(wordle):
    share = wordle("practice", "--boards", 2, stdin="fuzzy\n:giveup").out.split("\n\n", 1)[1]
    assert wordle("play", share).refused(2, "no code")


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        (["solve", f"bucket={score('bucket', 'planet')}"], "planet"),
        (["solve", "B U C K E T", "0 0 0 0 2 2"], "planet"),
        (["solve", "ABSOLUTE 🟩🟩🟩🟩🟩🟩🟩🟩"], "absolute"),
        (["solve", "--green", "e?a*p_e"], "example"),
        (["solve", "--length", "4", "--starts", "ab", "--yellow", "l4"], "able"),
        (["words", "*LANE?"], "planet"),
        (["words", "--length", "7", "--rack", "lampex?"], "example"),
        (["explain", "bucket", "--green", "plan__"], "bucket"),
        (["openers", "able", "rest"], "able"),
    ],
)
def test_the_solver_takes_the_length_from_what_it_is_given(wordle, arguments, word):
    assert word in re.findall("[a-z]+", wordle(*arguments).out.lower())


@pytest.mark.parametrize(
    "text",
    [
        "planet\nbucket\n",
        "# these are mine\nplanet bucket",
        "word,count,kind\nplanet,3,noun\nbucket,1,noun\n",
    ],
)
def test_a_custom_list_tells_the_length(wordle, tmp_path, text):
    (path := tmp_path / "list.txt").write_text(text)
    found = json.loads(wordle("solve", "--answers", path, "--ends", "et", "--json").out)
    assert found["candidates"] == ["bucket", "planet"]
    assert wordle("solve", "crane=BBBBB", "--answers", path).refused(2, "five letters")


def test_a_column_of_labels_is_not_taken_for_a_list_of_shorter_words(wordle, tmp_path):
    (path := tmp_path / "list.csv").write_text("word,note,kind\n,,noun\n,,verb\n,,noun\n,,noun")
    assert wordle("words", "--answers", path).refused(2, "list.csv")


def test_custom_lists_of_two_lengths_are_bad_input(wordle, tmp_path):
    (six := tmp_path / "six.txt").write_text("planet\nbucket\n")
    (mixed := tmp_path / "mixed.txt").write_text("planet\nable\nbucket\n")
    (four := tmp_path / "four.txt").write_text("able\n")
    assert wordle("words", "--answers", mixed).refused(2, "line 2", "six letters")
    assert wordle("words", "--answers", six, "--allowed", four).refused(2, "four.txt", "six")


@pytest.mark.parametrize(
    ("opener", "total"), [("salter", 3257), ("retains", 3101), ("reaction", 3087)]
)
def test_a_proven_strategy_finds_every_longer_answer(wordle, tmp_path, opener, total):
    tree = tmp_path / "tree.txt"
    flags = ["--opener", opener, "--strategy", "optimal", "--prove", "--tree", tree, "--json"]
    found = json.loads(wordle("simulate", "--any-word", *flags).out)
    games = [line.split(",") for line in tree.read_text().splitlines()]
    assert found["total"] == total
    assert found["proven"] is True
    assert sum(map(len, games)) == total
    assert tuple(game[-1] for game in games) == variant_for(len(opener)).lexicon.answers


@pytest.mark.parametrize("length", [4, 6, 7, 8])
def test_a_game_of_any_length_has_hints_and_a_review_that_adds_up(wordle, length):
    miss, answer = MISSES[length], daily_answer(TODAY, length)
    out = wordle("--length", length, "--hard", stdin=f"{miss}\n:hint 3\nyes\n{answer}").out
    assert re.search(f"Hint: Try [A-Z]{{{length}}}\\.", out)
    found = json.loads(wordle("review", "--length", length, "--everyday", "--json").out)
    assert found["par"] + found["choice_cost"] + found["luck_cost"] == pytest.approx(2)
    assert [row["pattern"] for row in found["rows"]] == [str(score(miss, answer)), "G" * length]
    assert found["rows"][0]["best"] in variant_for(length).lexicon.everyday


def test_the_last_game_is_reviewed_with_the_words_of_its_own_length(wordle):
    wordle("play", code_for("planet"), stdin="planet")
    assert f"{len(variant_for(6).lexicon.answers):,} answers" in wordle("review", "--last").out


@pytest.mark.parametrize("flags", VARIANTS)
def test_a_crash_report_hides_every_answer(wordle, monkeypatch, flags):
    def crash(record, *_):
        raise KeyError(record.answers, " ".join(record.answers).upper())

    monkeypatch.setattr("wordle_tui.engine.record.GameRecord.with_guess", crash)
    status, _, report = wordle(*flags, stdin="guess")
    assert status == 1
    assert "KeyError" in report
    assert not any(word in report.splitlines()[-1].lower() for word in answers(*flags))
