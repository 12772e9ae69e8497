import sys
from pathlib import Path

import pytest

from wordle_tui.text.paths import parse_path

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="names that Windows forbids")


@pytest.mark.parametrize(
    ("name", "dragged"),
    [
        ("Chat with Us.txt", "{}/Chat with Us.txt"),
        ("Chat with Us.txt", r"{}/Chat\ with\ Us.txt "),
        ("Chat (2) & co.txt", r"{}/Chat\ \(2\)\ \&\ co.txt"),
        ("Chat with Us.txt", "'{}/Chat with Us.txt' "),
        ("Chat with Us.txt", '"{}/Chat with Us.txt"'),
        ("it's.txt", "{}/it's.txt"),
        ("it's.txt", r"'{}/it'\''s.txt'"),
        ("it's.txt", """'{}/it'"'"'s.txt'"""),
        ("it's a.txt", "& '{}/it''s a.txt'"),
        (r"a\\b c.txt", r'"{}/a\\b c.txt"'),
        ("Café 100%.txt", "file://{}/Caf%C3%A9%20100%25.txt\r\n"),
        ("a b.txt", "'file://localhost{}/a%20b.txt'"),
        ("#1?.txt", "file:{}/#1?.txt"),
        ("a b.txt", r"~/a\ b.txt"),
        (r"a\ b.txt", r"{}/a\ b.txt"),
        ("a%20b.txt", "{}/a%20b.txt"),
    ],
)
def test_a_dragged_file_is_found_however_it_is_quoted(tmp_path, monkeypatch, name, dragged):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / name).touch()
    assert parse_path(dragged.format(tmp_path)) == tmp_path / name


@pytest.mark.parametrize("text", [r"new\ file", "it's", "''", "-", "~nobody-at-all/a", "a" * 5000])
def test_a_name_that_no_file_has_is_left_as_it_is(text):
    assert parse_path(text) == Path(text)


def test_a_url_loses_the_slash_before_a_drive_and_never_holds_a_nul():
    assert parse_path("file:///C:/a%20b%00") == Path("C:/a b%00")


def test_a_command_takes_a_file_url(wordle, tmp_path):
    url = (tmp_path / "my games.json").as_uri()
    assert wordle("export", url).status == 0
    assert (tmp_path / "my games.json").exists()
    assert wordle("import", url).status == 0
