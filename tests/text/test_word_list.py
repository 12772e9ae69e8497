from itertools import islice, product
from string import ascii_lowercase

import pytest

from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.text.word_list import read_word_list


@pytest.fixture
def read(tmp_path):
    def save_and_read(content):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_word_list(path, CLASSIC)

    return save_and_read


@pytest.mark.parametrize(
    "content",
    [
        "crane\nabide",
        "CRANE\r\n\r\nAbide\r\ncrane\r\n",
        "crane\rabide\r",
        "# my list\ncrane  # good\n// also\nabide\n",
        "crane, abide,",
        "crane;abide\n;\n",
        "crane\tabide\u00a0",
        '"crane","abide"',
        '[\n  "crane",\n  "abide"\n]\n',
        "crane\nabide\n".encode("utf-8-sig"),
        "crane\r\nabide\r\n".encode("utf-16"),
        "crane\nabide\n".encode("utf-16-be"),
        "# café\ncrane\nabide\n".encode("cp1252"),
    ],
)
def test_a_list_is_read_as_people_save_it(read, content):
    assert read(content) == {"crane", "abide"}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("crane\n\nfour\n", "line 3: 'four'"),
        ('[\n"crane",\n12345\n]', "line 3: '12345'"),
        ("crane\r\ncafés", "line 2: 'cafés'"),
        ("[" * 50_000 + "]" * 50_000, "line 1"),
        ("# nothing\n", "no words"),
        (b"\x89PNG\r\n\0", "not a text file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_nothing_is_dropped_in_silence(read, content, reason):
    with pytest.raises(BadInputError, match=reason):
        read(content)


def test_twenty_thousand_words_is_the_limit(read):
    words = ["".join(word) for word in islice(product(ascii_lowercase, repeat=5), 20_001)]
    assert len(read("\n".join(words[1:]))) == 20_000
    with pytest.raises(BadInputError, match="more than 20,000"):
        read("\n".join(words))
