import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import MISSES, daily, win_daily
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.text.share import share_text
from wordle_tui.text.share_reader import (
    PasteType,
    SkipReason,
    classify_paste,
    find_shares,
    parse_unedited,
)

GRID = "\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
READ = "BBYBG GGGGG"


def readings(text):
    return [found.parsed for found in find_shares(text)]


@pytest.mark.parametrize("heading", ["1,718 2/6", "9 2/6*", "TUI 63 X/6*", "1.718 3/6", "1,7 2/6"])
def test_the_quick_reading_of_an_unedited_share_text_agrees_with_the_full_one(heading):
    (full,) = readings(text := f"Wordle {heading}{GRID}")
    assert parse_unedited(text) == (full if isinstance(full, Share) and full.grid else None)


@pytest.mark.parametrize(
    "heading",
    [
        *(f"Wordle 1{gap}718 2/6" for gap in ["", *",. \xa0\u202f\u2009'’"]),
        "Wordle ١٬٧١٨ 2/6",
        "Wordle \u200f1,718\u200e 2/6",
        "Wordle 1,718 🎉 2/6",
        "Wordle 1,718 :tada: 2/6",
        "Wordle 1,718\n\n2/6",
        "#Wordle1718 2/6",
        "Wordle #1718 2/6",
        "wordle no. 1718: 2/6",
        "*Wordle 1,718 2/6*",
        "**Wordle 1,718 2/6**",
        "at last Wordle 1,718 2/6",
        "my candle went out\nWordle 1,718 2/6 phew",
    ],
)
def test_a_heading_is_read_however_it_is_spelled(heading):
    assert readings(heading + GRID) == [Share(Series.NYT, 1718, "2", False, READ)]


@pytest.mark.parametrize("heading", ["Wordle 0 2/6*", "Wordle 0 2/6\\*", "**Wordle 0 2/6***"])
def test_a_star_means_hard_mode(heading):
    assert readings(heading) == [Share(Series.NYT, 0, "2", True)]


@pytest.mark.parametrize(
    ("grid", "kept"),
    [
        ("\r\r⬜️⬜️🟦⬜️🟧\r🟧🟧🟧🟧🟧", READ),
        ("⬛⬛🟨⬛🟩🟩🟩🟩🟩🟩", READ),
        ("\n⬛⬛🟨⬛🟩 ||crane||\n🟩🟩🟩🟩🟩 <edited> 🟩\nSkill 88/99", READ),
        (":white_large_square:" * 4 + ":yellow_square:" + ":green_square:" * 5, "BBBBY GGGGG"),
        ("", ""),
        ("\n🟩🟩🟩🟩🟩", ""),
        ("\n🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩", ""),
        ("\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩⬛", ""),
    ],
)  # fmt: skip
def test_a_grid_is_kept_only_where_it_agrees_with_the_heading(grid, kept):
    assert readings(f"Wordle 7 2/6{grid}") == [Share(Series.NYT, 7, "2", False, kept)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Archive February 20, 2026\nWordle 1,707 2/6{GRID}", SkipReason.ARCHIVE),
        (f"Archive 20 February 2026\n\nWordle 1,707 2/6{GRID}", SkipReason.ARCHIVE),
        ("Wordle TUI archive 12 2/6", SkipReason.ARCHIVE),
        ("Wordle TUI practice XCXT2PC 2/6", SkipReason.CODED),
        ("Wordle TUI 6-letter challenge XCXT2PCXY 2/6", SkipReason.CODED),
        ("Wordle TUI 6-letter 359 4/6*", SkipReason.VARIANT),
        ("Wordle TUI 4-board 359 8/9", SkipReason.VARIANT),
        ("Wordle TUI es 359 4/6*", SkipReason.VARIANT),
        ("Wordle TUI fr 4-board 359 8/9", SkipReason.VARIANT),
        ("Wordle TUI pack Year 7 359 4/6", SkipReason.VARIANT),
        ("Wordle TUI pack wordle 359 4/6", SkipReason.VARIANT),
        ("Wordle TUI pack practice 359 4/6", SkipReason.VARIANT),
        ("Wordle TUI es challenge XCXT2PC 2/6", SkipReason.CODED),
        (f"Scoredle 2/6{GRID}", SkipReason.OTHER_GAME),
        (f"Wordle: #1716 2026-03-01\nGuesses: 2{GRID}", SkipReason.ARCHIVE),
        (f"today's{GRID}", SkipReason.NO_HEADING),
        ("Wordle 1,718 in 4", SkipReason.UNREADABLE),
        ("Worldle 1,014 2/6", SkipReason.OTHER_GAME),
        ("Wordle (ES) #123 2/6", SkipReason.OTHER_GAME),
        ("Wordle2 123 2/6", SkipReason.OTHER_GAME),
        ("Wordle 1,015 7/6", SkipReason.UNREADABLE),
        ("Wordle 1,015 0/6", SkipReason.UNREADABLE),
        ("Wordle 1,015 3/8", SkipReason.UNREADABLE),
        ("Wordle 17,18 3/6", SkipReason.UNREADABLE),
        ("Wordle 1,7183/6", SkipReason.UNREADABLE),
        ("Wordle 3/6", SkipReason.UNREADABLE),
        ("Wordle TUI 0 3/6", SkipReason.UNREADABLE),
        ("> Wordle 1,013 1/6", SkipReason.QUOTED),
        (">>> look\n\nWordle 1,013 1/6", SkipReason.QUOTED),
        ('she wrote "Wordle 1,013 1/6"', SkipReason.QUOTED),
        (f"[Forwarded]\nWordle 1,013 2/6{GRID}", SkipReason.FORWARDED),
        ("my sister got Wordle 1,013 1/6", SkipReason.MENTIONED),
        ("Wordle 1,013 1/6? Really?", SkipReason.MENTIONED),
    ],
)
def test_what_is_not_a_result_of_the_day_is_skipped_with_its_cause(text, cause):
    assert readings(text) == [cause]


def test_a_share_text_with_a_review_is_an_ordinary_one():
    text = "Wordle TUI 63 2/6\n\n⬛⬛🟨⬛🟩 1,053 left\n🟩🟩🟩🟩🟩\n\nSkill 92, luck 58"
    assert readings(text) == [Share(Series.DAILY, 63, "2", False, READ)]


def test_a_second_grid_below_a_result_is_reported():
    share = Share(Series.NYT, 7, "2", False, READ)
    assert readings(f"Wordle 7 2/6{GRID}\nand my sister{GRID}") == [share, SkipReason.NO_HEADING]


def test_a_quotation_ends_with_its_line():
    assert readings("> Wordle 5 1/6\nWordle 5 4/6") == [
        SkipReason.QUOTED,
        Share(Series.NYT, 5, "4", False),
    ]


def test_our_own_share_texts_are_read_back(window, clock):
    won = win_daily(window(), "fuzzy").record
    clock("2026-03-05T09:00")
    given_up = daily(window(), *MISSES[:2])
    given_up.give_up()
    for record, puzzle, outcome in [(won, 63, "2"), (given_up.record, 64, "X")]:
        grid = " ".join(str(row.pattern) for row in record.game().rows)
        share = Share(Series.DAILY, puzzle, outcome, False, grid)
        assert readings(share_text(record, "⬛🟨🟩")) == [share]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f"Wordle 1,718 2/6{GRID}", PasteType.TIMES),
        (f"Wordle TUI 63 2/6** (1 hint){GRID}", PasteType.DAILY),
        (f"Wordle TUI challenge XCXT2PC 2/6{GRID}", PasteType.CODE),
        (f"Wordle TUI archive 3 2/6{GRID}", PasteType.OTHER),
        ("crane", None),
        ("CRANE ⬛⬛🟨⬛🟩", None),
        ("the candle is 3/4 gone", None),
    ],
)
def test_a_paste_says_what_kind_of_share_text_it_is(text, kind):
    assert classify_paste(text) is kind


@given(st.lists(st.sampled_from(["Wordle", "TUI", "dle", "/6", "²", "٣", "ı", *" \n>*,1X🟩⬛"])))
def test_whatever_is_read_could_be_a_game(pieces):
    for reading in readings("".join(pieces) + "\nWordle 1 1/6"):
        if isinstance(reading, Share):
            reading.check()
