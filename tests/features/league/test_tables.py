from datetime import date

import pytest
from rich.cells import cell_len

from wordle_tui.drawing.look import PLAIN_LOOK
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.features.league.drawing import side_by_side, table_lines
from wordle_tui.features.league.periods import Span, period_of
from wordle_tui.features.league.sentences import chat_text, player_facts
from wordle_tui.features.league.tables import League
from wordle_tui.text.names import clean_name

TODAY = date(2026, 3, 4)
EVER = period_of(Span.ALL, TODAY)
NAMES = [
    "小猫",
    "🦉 👩‍👩‍👧",
    "[bold]a[/]",
    "שלום",
    "e\u0301te\u0301",
    "ก็ได้",
    "a very " * 9 + "long one",
]


def league(players, series=Series.NYT, finished=()):
    """Each player's outcomes end with today's. A dash is a day missed."""
    today = series.number_on(TODAY)
    shares = {
        name: [
            Share(series, today - back, outcome, False, "BBYBG")
            for back, outcome in enumerate(reversed(outcomes))
            if outcome != "-"
        ]
        for name, outcomes in players.items()
    }
    return League(shares, "You", finished, TODAY)


def test_the_times_numbers_its_puzzles_from_0():
    assert Series.NYT.day_of(0) == date(2021, 6, 19)
    assert Series.NYT.puzzle_on(date(2024, 3, 15)) == 1000


def test_your_history_from_before_the_group_began_costs_no_friend_their_rank():
    table = league({"You": "4" * 100, "A": "333", "B": "2"}).table(Series.NYT, EVER)
    assert [(each.rank, each.name) for each in table.standings] == [
        (1, "A"),
        (2, "You"),
        (None, "B"),
    ]


def test_equal_means_share_a_rank_and_a_rare_player_has_none():
    players = {"A": "334X", "B": "4445", "C": "--55", "D": "---1", "E": "2333"}
    assert league(players).table(Series.NYT, EVER).standings == [
        (1, "E", 4, 4, 2.75, 3, 4),
        (2, "A", 4, 3, 4.25, 1, 0),
        (2, "B", 4, 4, 4.25, 0, 4),
        (4, "C", 2, 2, 5.0, 0, 2),
        (None, "D", 1, 1, 1.0, 1, 1),
    ]


def test_a_crown_needs_a_rival():
    standings = league({"A": "1X", "B": "-X"}).table(Series.NYT, EVER).standings
    assert [each.crowns for each in standings] == [1, 1]


@pytest.mark.parametrize(
    ("span", "pages"),
    [
        (Span.WEEK, {"2 to 8 March 2026": 2, "23 February to 1 March 2026": 2,
                     "29 December 2025 to 4 January 2026": 1}),
        (Span.MONTH, {"March 2026": 3, "February 2026": 1, "January 2026": 1}),
        (Span.ALL, {"All time": 5}),
    ],
)  # fmt: skip
def test_tables_page_back_through_the_periods_with_results(span, pages):
    ours = league({"A": "3" + "-" * 57 + "3333-"})
    tables = [ours.table(Series.NYT, period) for period in ours.periods(Series.NYT, span)]
    assert [(t.period.title, t.standings[0].played) for t in tables] == list(pages.items())


@pytest.mark.parametrize(
    ("series", "finished", "hidden"),
    [(Series.DAILY, {62}, True), (Series.DAILY, {63}, False), (Series.NYT, (), False)],
)
def test_a_grid_is_hidden_until_you_finish_that_puzzle_of_ours(series, finished, hidden):
    (card,) = league({"A": "X"}, series, finished).day_results(series, series.number_on(TODAY))
    assert (card.hidden, card.share.grid, card.share.outcome) == (
        hidden,
        "" if hidden else "BBYBG",
        "X",
    )


def test_a_card_states_facts_about_its_player():
    ours = league({"You": "66" + "3X4-", "A": "45" + "4X31"})
    table = ours.table(Series.NYT, period_of(Span.MONTH, TODAY))
    assert player_facts(ours.profile("A", table)) == [
        "Level at 1-1, 1 drawn",
        "0.75 better than in February",
        "Won February 2026",
        "Best streak 3",
    ]


@pytest.mark.parametrize(
    ("players", "streak"),
    [
        ({"A": "3X33", "B": "3333"}, 2),
        ({"A": "333-", "B": "3333"}, 3),
        ({"A": "33--", "B": "3333"}, 0),
        ({"A": "3-33", "B": "3333"}, 2),
        ({"A": "33-----", "B": "33-----", "You": "3333333"}, 2),
    ],
)
def test_a_streak_runs_up_to_the_groups_latest_puzzle(players, streak):
    standings = league(players).table(Series.NYT, period_of(Span.ALL, TODAY)).standings
    assert {each.name: each.streak for each in standings}["A"] == streak


def test_a_missed_puzzle_is_a_loss_from_the_first_result_on_but_not_today():
    ours = league({"A": "44444", "B": "-2-2-", "C": "---3-", "D": "1----"})
    for span, expected in [
        (Span.ALL, {"C": (1, 3), "B": (3, 11 / 3), "A": (5, 4), "D": (4, 5.5)}),
        (Span.WEEK, {"C": (1, 3), "B": (2, 4.5), "A": (3, 4), "D": (2, 7)}),
    ]:
        table = ours.table(Series.NYT, period_of(span, TODAY), count_missed=True)
        assert {each.name: (each.played, each.mean) for each in table.standings} == expected


def test_a_past_month_needs_a_contest_to_have_a_winner():
    ours = league({"A": "1" + "-" * 27 + "3" + "1111", "B": "3" + "2222", "C": "4" + "----"})
    assert [(w.period.title, w.names, w.mean) for w in ours.winners(Series.NYT)] == [
        ("February 2026", ["A", "B"], 3)
    ]


def test_the_table_opens_on_the_series_of_a_friends_latest_result():
    shares = {"You": [Share(Series.DAILY, 63, "3")], "A": [Share(Series.NYT, 1717, "3")]}
    assert League(shares, "You", (), TODAY).latest_series is Series.NYT


def test_the_table_for_a_chat_needs_no_columns():
    table = league({"A": "333", "B": "333", "C": "444", "D": "555", "E": "--6"}).table(
        Series.NYT, EVER
    )
    assert chat_text(table).splitlines()[:7] == [
        "🏆 New York Times: All time",
        "",
        "🥇 A · 3.00 in 3 games · 👑 3 · 🔥 3",
        "🥇 B · 3.00 in 3 games · 👑 3 · 🔥 3",
        "🥉 C · 4.00 in 3 games · 🔥 3",
        "4th D · 5.00 in 3 games · 🔥 3",
        "▫️ E · 6.00 in 1 game",
    ]


@pytest.mark.parametrize("width", [40, 41, 80])
def test_names_in_any_script_keep_the_columns_straight(width):
    ours = league(dict.fromkeys(NAMES, "3"))
    rows = table_lines(ours.table(Series.NYT, EVER).standings, "You", width)
    assert {cell_len(row.plain) for row in rows} == {width}
    assert "Player" in rows[0].plain
    cards = side_by_side(ours.day_results(Series.NYT, 1719), PLAIN_LOOK, 200).plain
    assert len({cell_len(line) for line in cards.splitlines()}) == 1
    assert "[bold]a[/]" in cards


def test_a_name_cannot_drive_the_terminal():
    assert clean_name(" \u202eA\x1b[2J\n e\u0301\ud800") == "A\ufffd[2J é\ufffd"
