import pytest

from wordle_tui.errors import BadInputError
from wordle_tui.text.files import decode
from wordle_tui.text.tables import TableRow, read_table


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=repr)
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "], ids=repr)
def test_a_table_keeps_its_line_numbers_however_it_is_saved(separator, newline):
    text = 'Our scores\n\nPlayer_Name:~Score (1-6)\n"A, B; C"~"two\nlines"\n~\n D ~3\n'
    table = read_table(text.replace("~", separator).replace("\n", newline))
    table = table.with_header(table.rows[1])
    assert table.titles == [TableRow(1, ["Our scores"])]
    assert table.rows == [TableRow(4, ["A, B; C", "two\nlines"]), TableRow(7, ["D", "3"])]
    assert [table.column(name) for name in ("score", "player name", "date")] == [1, 0, None]


@pytest.mark.parametrize(
    "text", ["a;1,5\nb;2,5", "sep=;\na;1,5\nb;2,5\n\x1a", "|a|1,5|\n|---|:---:|\n|b|2,5|"]
)
def test_only_data_is_read(text):
    assert [row.filled for row in read_table(text).rows] == [["a", "1,5"], ["b", "2,5"]]


def test_a_repeated_header_is_dropped():
    table = read_table("word,count\na,1\nword,count\nb,2")
    assert table.with_header(table.rows[0]).cells(0) == ["a", "b"]


def test_an_open_quotation_mark_does_not_swallow_the_rest():
    with pytest.raises(BadInputError, match="line 2 has a quotation mark"):
        read_table('a,1\nb,"2\nc,3\n')


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("player,score\nJosé,3\nZoë,4\n", "cp1252"),
        ("03.03.2026, 07:05 - Анна: Wordle 9 3/6\n03.03.2026, 07:06 - Иван: привет\n", "cp1251"),
        ("José,🟩🟩🟩🟩🟩\n", "utf-8"),
        ("José,🟩🟩🟩🟩🟩\n", "utf-8-sig"),
        ("José,🟩🟩🟩🟩🟩\n", "utf-16"),
        ("Date;Jo™;Sam\n2026-03-04;3;4\n", "utf-8"),
        ("", "utf-8"),
    ],
)
def test_text_is_decoded_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), "it") == text
