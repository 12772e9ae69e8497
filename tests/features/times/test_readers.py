import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import MISSES
from tests.support.times_files import WRITERS, game_data
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.errors import BadInputError
from wordle_tui.features.times.readers import Totals, parse_times_file

TODAY = date(2026, 3, 4)
WON = TimesGame.from_words(1716, ["crane", "sloth", "abide"], "abide")
LOST = TimesGame.from_words(1717, MISSES, "abide")
SIX = " ".join(MISSES)
BACKWARDS = ",".join(reversed(MISSES))
STATS = {
    "gamesPlayed": 22, "gamesWon": 20, "currentStreak": 4, "maxStreak": 9,
    "guesses": {"1": 0, "2": 2, "3": 6, "4": 8, "5": 3, "6": 1, "fail": 2},
}  # fmt: skip
TOTALS = Totals((0, 2, 6, 8, 3, 1, 2), 4, 9, WON.day)
NOON = 1_772_366_400


def games(text):
    return sorted(game._replace(hard=game.hard or None) for _, game in read(text).games)


def read(text):
    return parse_times_file(text, TODAY)


def storage(**values):
    keys = {
        "state": "nyt-wordle-state", "statistics": "nyt-wordle-statistics",
        "moogle": "nyt-wordle-moogle/ANON", "states": "games-state-wordleV2/1234",
    }  # fmt: skip
    other = {"games-state-other/ANON": json.dumps({"boardState": ["other"], "status": "WIN"})}
    return json.dumps(other | {keys[key]: json.dumps(value) for key, value in values.items()})


BOARD = game_data(WON)
WITH_TOTALS = BOARD | {"setLegacyStats": STATS}
BROWSERS = {
    "2022": storage(
        state={"boardState": WON.guesses, "gameStatus": "WIN", "lastCompletedTs": NOON * 1000},
        statistics=STATS,
    ),
    "by number": storage(moogle={"game": BOARD | {"id": 7, "dayOffset": 1716}, "stats": STATS}),
    "by time": storage(
        moogle={"game": BOARD | {"timestamps": {"lastCompleted": NOON * 1000}}, "stats": STATS}
    ),
    "today's": storage(
        states={"states": [{"puzzleId": "7", "printDate": "2026-03-01", "data": WITH_TOTALS}]}
    ),
    "account": json.dumps([{"timestamp": NOON, "game_data": WITH_TOTALS}]),
}  # fmt: skip


@pytest.mark.parametrize("form", BROWSERS)
def test_each_form_of_the_times_data_gives_its_game_and_totals(form, clock):
    assert games(BROWSERS[form]) == [WON]
    assert read(BROWSERS[form]).totals == [TOTALS]


def test_a_game_that_cannot_be_dated_is_skipped_and_its_totals_are_kept():
    found = read(storage(moogle={"game": BOARD | {"id": 1716}, "stats": STATS}))
    assert (found.games, found.totals) == ([], [TOTALS._replace(until=None)])
    assert "which day" in found.skipped[0].reason


def test_totals_beside_an_unfinished_game_end_at_the_last_win():
    game = BOARD | {"status": "IN_PROGRESS", "dayOffset": 1717}
    found = read(storage(moogle={"game": game, "stats": STATS | {"lastWonDayOffset": 1716}}))
    assert (found.totals, found.skipped[0].reason) == ([TOTALS], "puzzle 1,717 is unfinished")


def test_a_lost_state_has_no_answer_and_hard_mode_may_be_a_setting():
    game = game_data(LOST) | {"dayOffset": 1717}
    del game["hardMode"]
    text = storage(moogle={"game": game, "settings": {"hardMode": True}})
    assert games(text) == [LOST._replace(answer="", hard=True)]


@pytest.mark.parametrize(
    "text",
    [
        f"Date,Guesses,Word\n2026-03-01,crane sloth abide,abide\n2026-03-02,{SIX},abide",
        f'My games\n\n#;Score;Words\n1,716;3/6;"CRANE, SLOTH, ABIDE"\n1717;X;{SIX} abide\n;;',
        "Day\tAnswer\t" + "\t".join(f"Guess {n}" for n in range(1, 7)) + "\n"
        "1 Mar\tabide\tcrane\tsloth\tabide\t-\n2 Mar\tabide\t" + "\t".join(MISSES),
        f"Date,1,2,3,4,5,6,Answer\n1 Mar,crane,sloth,abide,,,,\n2 Mar,{','.join(MISSES)},abide",
        f"Word,6th,5th,4th,3rd,2nd,1st,No\n,,,,abide,sloth,crane,1716\nabide,{BACKWARDS},1717",
        f"2026-03-01,abide,crane,sloth,abide\n2026-03-02,abide,{','.join(MISSES)}",
        f"Date,Tries,Won,Words,Answer\n1 Mar,3,yes,crane sloth,abide\n2 Mar,6,no,{SIX},abide",
        f"Game,Date,Words\n412,1 Mar,crane sloth abide\n413,2 Mar,{SIX} abide",
        "-- 2 March\n" + "\n".join(MISSES) + "\nabide\n\n-- 1 March\nＣRANE\nSLOTH\nABIDE\n",
        f"My games\r\n\r\nWordle 1,716\r\n\r\ncrane sloth abide\r\n\r\n#1717\r\n{SIX} abide",
        f"Wordle 1716\n1 March\ncrane\nsloth\nabide!\n3/6\n\n2 March\n#1717\n{SIX}\n(abide)",
        f"1 March\n3/6\ncrane sloth abide\n2 March\n{SIX}\nX/6\nAnswer: abide",
    ],
)
def test_guesses_are_read_however_they_are_laid_out(text):
    assert (games(text), read(text).skipped) == ([WON, LOST], [])


@pytest.mark.parametrize(
    "text",
    [
        "Date,Guesses\n2026-03-01,3\n2026-03-02,X\n2026-03-03,\nAverage,5",
        "1716,3\n1717,7",
        "puzzle_id,print_date,score\n770,2026-03-01,3\n2301,2026-03-02,fail",
        "Puzzle,Date,Opener,Score\n1716,01/03/26,crane,3\n1717,02/03/26,slate,X",
        "Date,Share\n2026-03-01,Wordle 1716 3/6\n2026-03-05,Wordle 1717 X/6",
        "Wordle 1,716 3/6\nWordle 1,717 X/6",
    ],
)
def test_a_score_alone_is_enough_and_no_word_is_invented(text):
    assert (games(text), read(text).skipped) == ([TimesGame(1716, "3"), TimesGame(1717, "X")], [])


def test_a_numbered_guess_is_not_taken_for_a_date():
    assert games("1 March\n1. marsh\n2. abide")[0].guesses == ("marsh", "abide")


def test_a_mistyped_guess_leaves_the_score():
    text = "No,Score,Words\n1716,3,crane sloth abide\n1717,2,cran abide"
    assert games(text) == [WON, TimesGame(1717, "2")]
    assert "only the score is taken" in read(text).skipped[0].reason


def test_a_sheet_of_only_the_first_guesses_gives_the_score():
    assert games("No,Guess 1,Guess 2,Score\n1716,crane,sloth,4") == [TimesGame(1716, "4")]


@pytest.mark.parametrize("cell", ["⬛⬛🟨⬛🟩 🟩🟩🟩🟩🟩", "Wordle 1716 2/6 ⬛⬛🟨⬛🟩 🟩🟩🟩🟩🟩"])
def test_a_grid_beside_a_score_is_kept(cell):
    text = f"Date,Score,Squares\n2026-03-01,2,{cell}\n2026-03-02,X,"
    assert games(text) == [TimesGame(1716, "2", grid="BBYBG GGGGG"), TimesGame(1717, "X")]


def test_an_archive_share_is_taken_as_an_archive_game():
    text = "Archive March 1, 2026\nWordle 1,716 1/6\n\n🟩🟩🟩🟩🟩\n\nWordle 1,717 4/6*"
    archived = TimesGame(1716, "1", grid="GGGGG", archive=True)
    assert games(text) == [archived, TimesGame(1717, "4", hard=True)]


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("Date,Score\n2026-03-01,3\n\n2026-03-02,9", 4, "'9' is not a score"),
        ("Date,Score\n2026-03-01,3\nsoon,4", 3, "no date"),
        ("Date,Score\n2026-03-01,3\n2026-03-05,4", 3, "in the future"),
        ("Date,Score\n2026-03-01,3\n2020-03-01,4", 3, "before the first"),
        ("No,Score,Words\n1716,3,crane sloth abide\n1717,1,crane abide", 3, "do not agree"),
        ("Date,Game,Score\n2026-03-01,Wordle,3\n2026-03-02,Quordle,6", 3, "another game"),
        ("Date,Score,Won\n2026-03-01,3,yes\n2026-03-02,,no", 3, "no score"),
        ("1 March\nabide\n\n2 March\ncrane\nsl0th\nabide", 4, "'sl0th' is not a word"),
        ("1 March\nabide\n\n2 March\ncrane\nabide, phew", 4, "is not a word"),
        ("1 March\nabide\n\n2 March\ncrane\nnot a good start\nabide", 4, "is not a word"),
        ("1 March\ncrane\nabide\nwhat a lucky day", 4, "neither a date nor a guess"),
        ("1 March\ncrane\nabide\n\n2 March\ncran\nabide", 5, "'cran' is not a word"),
        ("1 March\ncrane\nabide\n\nslate\nplant", 5, "no date above"),
        ("Wordle 1,716 3/6\n\nWordle TUI 63 4/6", 3, "our daily"),
    ],
)
def test_what_cannot_be_read_is_reported_by_line(text, line, reason):
    found = read(text)
    assert [game.puzzle for _, game in found.games] == [1716]
    assert [(each.line, reason in each.reason) for each in found.skipped] == [(line, True)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Score\n01/02/2026,3", "line 2: '01/02/2026' could be"),
        ("Date,Owl,Fox\n2026-03-01,3,4", "league add"),
        ("Date,Player,Score\n2026-03-01,Owl,3\n2026-03-02,Fox,4", "league add"),
        ("2026-03-01,Owl,3\n2026-03-01,Fox,4", "league add"),
        ("Owl:\nWordle 1,716 3/6\nFox:\nWordle 1,717 3/6", "league add"),
        ('{"messages": []}', "league add"),
        ("#1\ncrane\nabide\n\n#2\nplant", "no date above"),
        ("Year,Month,Day,Score\n2022,3,1,3", "no date or puzzle number"),
        ("puzzle_id,score\n770,3", "no date or puzzle number"),
        ('{"nyt-wordle-state": ', "not valid JSON"),
        ("Copied:\n" + BROWSERS["2022"], "not valid JSON at line 1"),
        (json.dumps({"nyt-wordle-state": '{"boardState": ['}), "not valid JSON. Save"),
        ("a shopping list", "a sheet with dates and scores"),
        ("", "no games"),
        pytest.param("1716,3\n" * 50_002, "limit of 50,000 games", id="many rows"),
        pytest.param("Wordle 1 3/6\n" * 50_001, "limit of 50,000 games", id="many shares"),
        pytest.param("\n" * 500_001, "limit of 500,000 lines", id="many lines"),
    ],
)
def test_a_file_that_is_not_one_players_games_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        read(text)


SAMPLES = [*BROWSERS.values(), *(write([WON, LOST]) for write in WRITERS.values())]
SCRAPS = ["", "\n", ",", '"', "0", "-1", "1e999", "9" * 20, "null", "[]", "{}", "é", "X", "🟩"]


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.integers(0, 999), st.integers(0, 12), st.sampled_from(SCRAPS))
def test_a_damaged_file_is_refused_or_gives_only_valid_games(text, start, length, scrap):
    start, found = start % len(text), []
    with suppress(BadInputError):
        found = games(text[:start] + scrap + text[start + length :])
    for game in found:
        game.check()
