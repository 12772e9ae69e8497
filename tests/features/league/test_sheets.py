from io import BytesIO

import pytest

from tests.support.reading import chats_in, read, results_of
from wordle_tui.errors import BadInputError
from wordle_tui.features.league.chats import read_chats
from wordle_tui.text.share_reader import SkipReason

RESULTS = [("Ana", 1717, "3"), ("Ana", 1728, "4"), ("Ben", 1717, "X")]
SHARES = '"Wordle 1,717 3/6"', '"Wordle 1,717 X/6"', '"Wordle 1,728 4/6"'


@pytest.mark.parametrize("separator", [",", ";", "\t"], ids=repr)
@pytest.mark.parametrize(
    "sheet",
    [
        "puzzle~player~score\n1717~Ana~3\n1717~Ben~X\n1728~ana~4",
        "Our league~~\n\nName~Result~Date\nAna~3/6~3/2/26\n~~\nBen~fail~3/2/26\nAna~4~3/13/26",
        "#~Date~Player~Tries~Word\n1~2.3.26~Ana~3~abide\n2~2.3.26~Ben~7~abide\n3~13.3.26~Ana~4~crane",
        "1717~Ana~3\n1717~Ben~X\n1728~Ana~4",
        "Päivä~Pelaaja~Tulos\n2026-03-02~Ana~3\n2026-03-02~Ben~X\n2026-03-13~Ana~4",
        "player~share\nAna~{0}\nBen~{1}\nAna~{2}",
        "Timestamp~Your name~Paste your result\n3/2/26~Ana~{0}\n3/2/26~Ben~{1}\n3/4/26~Ana~{2}",
        "3/2/26 7:05~a@b.test~Ana~{0}\n3/2/26 7:06~c@d.test~Ben~{1}\n3/4/26~a@b.test~Ana~{2}",
        "Date~Word~Ana~Ben~Best\n2 Mar 2026~abide~3~X~3\n13 Mar 2026~crane~4~-~4\nAverage~~3.5~7~",
        "Date~Ana~Ben\n2026-03-02~3~X\nLater\nDate~Cy~Ana\n2026-03-13~~4",
        "~Ana~Ben\n1717~3~X\n1728~4~",
        "Day~Ana~Ben\nMon~{0}~{1}\nFri~{2}~",
        "Player~1717~1728~Total\nAna~3~4~7\nBen~X~~7\nAverage~5~4~",
        "Puzzle~Player~Score~Won\n1717~Ana~3~yes\n1717~Ben~6~no\n1728~Ana~4~yes",
        "Puzzle~Player~Guesses~Result\n1717~Ana~3~Win\n1717~Ben~~Loss\n1728~Ana~4~Win",
        "Game~Date~Player~Score\n301~2026-03-02~Ana~3\n301~2026-03-02~Ben~X\n302~2026-03-13~Ana~4",
        "Puzzle ID~Date~Ana~Ben\n880~2026-03-02~3~X\n1203~2026-03-13~4~",
        "Player~2026-03-02~2026-03-13\nAna~3~4\nBen~X~",
    ],
)
def test_a_sheet_is_read_however_it_is_laid_out(sheet, separator):
    results, skipped = read(sheet.replace("~", separator).format(*SHARES))
    assert (sorted(results), skipped) == (RESULTS, [])


def test_a_share_text_that_was_not_quoted_keeps_its_number_and_grid():
    (chat,) = chats_in("player,share\nAna,Wordle 1,717 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩\n")
    assert [(share.puzzle, share.grid) for _, share in chat.results] == [(1717, "BBYBG GGGGG")]


def test_a_score_that_cannot_be_counted_is_reported_with_its_line():
    (chat,) = chats_in("puzzle,player,score\n9,Ana,3\n9,Ben,soon\n,Cy,4\n9,,5\n9,Di,")
    assert results_of(chat) == [("Ana", 9, "3")]
    assert chat.skipped == [
        (SkipReason.UNREADABLE, "Ben", "line 3: soon"),
        (SkipReason.UNREADABLE, "Cy", "line 4: 4"),
        (SkipReason.NO_SENDER, "", "line 5: 5"),
    ]


@pytest.mark.parametrize("score", ["4", "Wordle 10 4/6"])
def test_a_row_from_the_archive_is_skipped(score):
    sheet = f"Puzzle,Player,Score,Archive\n9,Ana,3,\n10,Ana,{score},yes"
    assert read(sheet) == ([("Ana", 9, "3")], [SkipReason.ARCHIVE])


@pytest.mark.parametrize(("encoding", "notices"), [("cp1250", 1), ("utf-8", 0)])
def test_a_name_that_a_guessed_encoding_may_garble_is_shown(encoding, notices):
    (chat,) = read_chats([BytesIO("Puzzle,Łukasz,Bob\n1717,3,4".encode(encoding))])
    assert ["ukasz'" in notice for notice in chat.notices] == [True] * notices


@pytest.mark.parametrize(
    "sheet",
    [
        "Puzzle,Player,Score\n9,Ana,3\n,Wordle 10 4/6,",
        "Puzzle,Ana,Notes\n9,3,Wordle 10 4/6",
        "Puzzle,Player,Score\n9,Ana,3\n,,,Wordle 10 4/6",
    ],
)
def test_a_share_text_in_any_cell_is_counted_or_reported(sheet):
    assert read(sheet) == ([("Ana", 9, "3")], [SkipReason.NO_SENDER])


def test_no_score_is_lost_for_want_of_an_ordinary_heading():
    results = [("🦉", 9, "3"), ("X", 9, "4")]
    assert read("Puzzle,🦉,X,\n9,3,4,5") == (results, [SkipReason.NO_SENDER])


def test_a_remark_does_not_hide_its_rows_score():
    sheet = "Puzzle,Player,Score,Notes\n9,Ana,3,Worldle 12 2/6"
    assert read(sheet) == ([("Ana", 9, "3")], [SkipReason.OTHER_GAME])


def test_pasted_text_with_commas_is_not_a_sheet():
    assert read("Monday, March 2\nWordle 1,717 2/6") == ([("", 1717, "2")], [])


def test_a_phones_messages_give_each_chat_and_its_owner():
    family, work = chats_in(
        "Chat Session,Type,Sender ID,Sender Name,Replying to,Text\n"
        "Family,Incoming,+1555,,,Wordle 9 3/6\nFamily,Outgoing,,,Wordle 9 3/6,Wordle 9 4/6\n"
        "Work,Incoming,+1556,Ben,,Wordle 9 5/6\n"
    )
    assert results_of(family) == [("+1555", 9, "3"), ("Me", 9, "4")]
    assert (family.app, family.own_account, work.title) == ("iMessage", "Me", "Work")


@pytest.mark.parametrize(
    "text", ["Date,Guesses,Word\n2021-06-28,3,abide", "phew, Wordle 9 3/6\n\n" + "⬛" * 4]
)
def test_one_persons_results_need_a_name(text):
    (chat,) = chats_in(text)
    assert chat.needs_name
    assert [share.puzzle for _, share in chat.results] == [9]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("date,player,score\n3/4/26,Ana,3", "line 2: '3/4/26' could be 4 March or 3 April"),
        ("player,score\nAna,3", "doesn't say which puzzle"),
        ("date,player\n2026-03-04,Ana", "has no scores"),
        ("1717,3,4\n1718,2,5", "columns 2 and 3 both hold scores"),
        ("1717,Ana,Red,3\n1718,Ben,Blue,4", "names could be in column 2 or 3"),
        ("Date,Ana,,Ben\n,Score,Word,Score\n2026-03-03,3,abide,4", "columns 2 and 4 both hold"),
        ("Ana,Wordle 9 3/6\nBen,Wordle 10 4/6", "looks like a chat"),
        ("puzzle,score\n9,3\n9,4", "not all one player's"),
        ('puzzle,player,score\n9,"Ana,3\n9,Ben,4', "line 2 has a quotation mark"),
    ],
)
def test_a_sheet_that_is_unclear_is_refused_with_its_cause(sheet, cause):
    with pytest.raises(BadInputError, match=cause):
        read(sheet)


def test_a_player_who_mostly_has_a_zero_for_a_missed_day_is_still_a_player():
    assert read("Puzzle,Ana\n1716,0\n1717,0\n1718,4")[0] == [("Ana", 1718, "4")]


def test_the_points_of_other_games_do_not_hide_a_wordle_score():
    sheet = "Puzzle,Player,Game,Score\n9,Ana,Bee,85\n9,Ana,Mini,40\n9,Ana,Wordle,4"
    assert read(sheet) == ([("Ana", 9, "4")], [SkipReason.OTHER_GAME] * 2)


def test_a_column_of_other_figures_is_not_a_player_and_that_is_said():
    (chat,) = chats_in("Puzzle,Max,Form\n1717,3,3\n1718,4,3.5")
    assert results_of(chat) == [("Max", 1717, "3"), ("Max", 1718, "4")]
    assert chat.notices == ["Left out the column 'Form', which is not a player's scores."]
