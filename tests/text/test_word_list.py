import json
from itertools import islice, product
from string import ascii_lowercase

import pytest

from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.text.word_list import read_entries, read_word_list


@pytest.fixture
def notices():
    return []


@pytest.fixture
def read(tmp_path, notices):
    def save_and_read(content):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_word_list(path, CLASSIC, notices.append)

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
def test_a_list_is_read_as_people_save_it(read, notices, content):
    assert (read(content), notices) == ({"crane", "abide"}, [])


@pytest.mark.parametrize("delimiter", [",", ";", "\t", " ", " | "], ids=repr)
@pytest.mark.parametrize(
    "table",
    [
        "word,count\ncrane,120\nabide,7", "crane,120\nabide,7", "crane,FALSE\nabide,FALSE",
        "crane,false\nabide,true", "Words,Count\ncrane,1.5\nabide,", "word\ncrane\nabide",
        "id,date,answer\n1,2026-03-04,CRANE\n2,2026-03-05,ABIDE", "1.,crane\n2.,abide",
        "word,level\ncrane,basic\nabide,basic", "Wort,Anzahl\ncrane,120\nabide,7",
        "Export,\n\nword,valid\ncrane,FALSE\n,\nabide,FALSE", "crane,noun\nabide,verb",
        "count,word\n#N/A,crane\n#REF!,abide",
        "Details,Usage1\nword,count\n,(uses)\ncrane,120\nabide,7",
        'word,meaning\ncrane,"a bird; #1, or\nhoist"\nabide,"to stay"',
    ],
)  # fmt: skip
def test_a_table_gives_its_column_of_words(read, notices, table, delimiter):
    assert (read(table.replace(",", delimiter)), notices) == ({"crane", "abide"}, [])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("crane,FALSE", "crane"),
        ("crane 1,200\nabide 7,000", "crane abide"),
        ("guess,120\nfalse,7", "guess false"),
        ("crane\nFALSE", "crane false"),
        ("crane, false", "crane false"),
        ("guess,words\ncrane,false\nabide,sloth", "guess words crane false abide sloth"),
        ("salet,crane\nsalet,sloth,abide", "salet crane sloth abide"),
    ],
)
def test_a_word_is_not_taken_for_a_header_or_a_flag(read, content, words):
    assert read(content) == set(words.split())


@pytest.mark.parametrize(
    ("content", "words", "notice"),
    [
        ("Words\ncrane", "crane", "line 1: read 'Words' as a header"),
        ("# mine\nGuess\nCRANE", "crane", "line 2: read 'Guess' as a header"),
        ("guess\ncrane", "guess crane", "read 'guess' as a word"),
        ("sloth,n/a\ncrane,7", "crane", "read 'sloth' as a header"),
        ("crane,1\nabide,2\nTotal,3", "crane abide", "read 'Total' as a row of sums"),
        ("crane 1\nabide sloth\nslate 3", "crane abide slate", "so not 'sloth'"),
    ],
)
def test_what_could_be_read_two_ways_gets_a_notice(wordle, tmp_path, content, words, notice):
    (path := tmp_path / "words.txt").write_text(content)
    outcome = wordle("solve", "--json", "--answers", path)
    assert json.loads(outcome.out)["candidates"] == sorted(words.split())
    assert outcome.err.count("\n") == 1
    assert notice in outcome.err


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("crane\n\nfour\n", "line 3: 'four'"),
        ('[\n"crane",\n12345\n]', "line 3: '12345'"),
        ("crane\r\ncafés", "line 2: 'cafés'"),
        ("[" * 50_000 + "]" * 50_000, "line 1"),
        ("crane, four", "line 1: 'four'"),
        ("crane\nabide four\nsloth", "line 2: 'four'"),
        ("crane,sloth\nabide,four", "line 2: 'four'"),
        ("cran,120\nabide,7\nsloth,1", "line 1: 'cran'"),
        ("word,count\ncrane,120\nfour,7", "line 3: 'four'"),
        ("crane,sloth,1\nabide,slate,2", "columns 1 and 2 both hold words"),
        ("# nothing\n", "no words"),
        (b"\x89PNG\r\n\0", "not a text file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_nothing_is_dropped_in_silence(read, content, reason):
    with pytest.raises(BadInputError, match=reason):
        read(content)


def test_fifty_thousand_words_is_the_limit(read):
    words = ["".join(word) for word in islice(product(ascii_lowercase, repeat=5), 50_001)]
    assert len(read("\n".join(words[1:]))) == 50_000
    with pytest.raises(BadInputError, match="more than 50,000"):
        read("\n".join(words))


@pytest.mark.parametrize("header", ["word;Meaning", "Week 3\nSpanish;meaning"])
def test_a_column_of_meanings_is_read_with_the_words(header):
    entries = read_entries(f"{header}\nperro;dog, #1 pet\nmucho gusto;\n", str.isalpha, print)
    assert [entry[1:] for entry in entries] == [("perro", "dog, #1 pet"), ("mucho gusto", "")]


def test_the_word_meaning_in_a_json_array_is_no_header(notices):
    text = '["balance", "meaning", "captain",\n"chapter", "diamond", "evening"]'
    entries = read_entries(text, str.isalpha, notices.append)
    assert ([entry.word for entry in entries], notices) == (json.loads(text), [])
