"""What a pack takes from a list, and what it skips or refuses."""

from itertools import islice, product

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from wordle_tui.engine.language import LANGUAGES
from wordle_tui.errors import BadInputError
from wordle_tui.features.packs.detection import likely_language
from wordle_tui.features.packs.reading import read_pack
from wordle_tui.features.packs.word_file import Cause
from wordle_tui.storage.records import PackRecord
from wordle_tui.storage.tables import PACKS

WORDS = ("cell", "enzyme", "spore")


@pytest.mark.parametrize(
    "text",
    [
        "Spore\r\nCELL\r\nenzyme\r\n",
        "\ufeffword\nspore\ncell\nenzyme",
        "# Week 3\nspore, cell, enzyme",
        "spore cell enzyme",
        "1. spore\n2. cell\n3. enzyme",
        "Week three words\n\nspore\ncell\nfood chain\nenzyme",
        "spore, cell, food chain, enzyme",
        '["spore", "cell", "enzyme"]',
        "English;French\nspore;spore\ncell;cellule\nenzyme;enzyme",
        "3\nspore/MS\ncell\nenzyme/S",
        "Palabra\nspore\ncell\nenzyme",
        "food chain\ncell wall\nlife cycle\nspore\ncell\nred blood\nenzyme",
        "the spore\n¡cell!\nenzyme (n.)",
        "l'enzyme\nla spore\na cell",
        "spore 12\ncell 7\nenzyme 3",
        "spore,12\ncell,7\nenzyme,3",
        "ｓｐｏｒｅ\ncell\nenzyme",
    ],
)
def test_a_list_is_read_as_people_save_it(word_file, text):
    assert read_pack("x", word_file(text)).pack.words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        'Meaning,Word\n"a unit, small",cell\n,enzyme\na seed,spore',
        "Term\tDefinition\ncell\ta unit, small\nenzyme\t\nspore\ta seed",
        "1. cell - a unit, small\n2. enzyme\n3. spore - a seed",
        "cell=a unit, small\nenzyme\nspore—a seed",
        "Tema;Significado;Palabra\nx;a unit, small;cell\nx;;enzyme\nx;a seed;spore",
        "wort\tbedeutung\ndie cell\ta unit, small\ndas enzyme\t\ndie spore\ta seed",
        "cell\ta unit, small\nenzyme\nspore\ta seed",
        "cell: a unit, small\nenzyme\nspore: a seed",
    ],
)
def test_meanings_come_from_a_column_or_a_glossary(word_file, text):
    pack = read_pack("x", word_file(text)).pack
    assert (pack.words, pack.meanings) == (WORDS, ("a unit, small", "", "a seed"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_a_ukrainian_list_is_read_in_its_usual_encodings(word_file, encoding):
    pack = read_pack("x", word_file("Сонце\nїжак\nкнига", encoding=encoding)).pack
    assert pack.words == ("книга", "сонце", "їжак")


def test_each_skipped_entry_has_its_line_and_cause(word_file):
    reading = read_pack("x", word_file("cell\nDNA\nx-ray\nchlorophyll\nCell\n学校\nspore"))
    assert [(each.entry.line, each.cause) for each in reading.skipped] == [
        (2, Cause.SHORT), (3, Cause.NOT_LETTERS), (4, Cause.LONG), (5, Cause.REPEAT),
        (6, Cause.SCRIPT),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("language", "text", "words", "has_own_alphabet"),
    [
        ("es", "árbol niño", ("arbol", "niño"), False),
        ("de", "Größe Haus", ("groesse", "haus"), False),
        ("de", "Brötchen Haus Tür", ("haus", "tuer"), False),
        ("en", "œuf cœur", ("coeur", "oeuf"), False),
        ("en", "cafe\u0301 plant", ("café", "plant"), True),
        ("en", "überraschung cell plant", ("cell", "plant"), False),
        ("fr", "żółw kotek", ("kotek", "żółw"), True),
        ("en", "ΛΟΓΟΣ λόγος νερό", ("λογοσ", "νερο"), True),
        ("en", "я\u0301блуко и\u0306ога", ("йога", "яблуко"), True),
    ],
)
def test_the_alphabet_is_the_languages_if_that_covers_the_pack(
    word_file, language, text, words, has_own_alphabet
):
    pack = read_pack("x", word_file(text), LANGUAGES[language]).pack
    assert (pack.words, bool(pack.letters)) == (words, has_own_alphabet)
    pack.check()


def test_a_length_that_only_the_tiles_explain_is_reported(word_file):
    reading = read_pack("x", word_file("Tür\nBrötchen\nStraße\nHaus"), LANGUAGES["de"])
    assert [each.entry.word for each in reading.skipped] == ["Brötchen"]
    assert reading.notices == [
        "'Brötchen' counts as 9 letters. Its ö takes two tiles, as OE. "
        "For the same daily, everyone must add this list in German."
    ]


def test_words_with_the_same_tiles_keep_each_spelling_and_meaning(word_file):
    file = word_file("word,meaning\npapá,dad\npapa,potato\nPAPA,\nniño,boy")
    pack, skipped, _, notices = read_pack("x", file, LANGUAGES["es"])
    assert (pack.spellings, pack.meanings) == (("", "papa / papá"), ("boy", "potato / dad"))
    assert [each.entry.word for each in skipped] == ["PAPA"]
    assert notices == ["'papa' and 'papá' have the same tiles and count as one."]


def test_a_meaning_that_is_cut_is_reported(word_file):
    reading = read_pack("x", word_file(f"word,meaning\ncell,unit\nspore,{'x' * 201}"))
    assert reading.notices == ["Cut 1 meaning to 200 characters, on line 3."]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("árbol montaña búho nube", "es"),
        ("perro gato libro mesa", "es"),
        ("école chien fenêtre livre", "fr"),
        ("Käse Schule Tisch", "de"),
        ("irmão livro coração", "pt"),
        ("fiets tafel straat", "nl"),
        ("cell enzyme plant spore", "en"),
        ("café plant spore", None),
        ("päivä kissa koira", None),
        ("città scuola libro", None),
        ("cell enzyme perro", None),
        ("книга місто", None),
    ],
)
def test_a_lists_language_is_told_only_when_it_is_clear(word_file, words, code):
    for language in LANGUAGES.values():
        pack = read_pack("x", word_file(words), language).pack
        assert likely_language(pack) == LANGUAGES.get(code)


def test_guesses_fill_in_a_packs_own_alphabet(word_file):
    guesses = word_file("mąka\nkot\nkotki", "guesses.txt")
    reading = read_pack("x", word_file("żółw\nwoda"), guesses_file=guesses)
    assert reading.pack.guesses == ("mąka",)
    assert [each.cause for each in reading.skipped_guesses] == [Cause.SHORT, Cause.UNUSED_LENGTH]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("שלום\nמחשב", "one cell, from left to right"),
        ("مدرسة\nكتاب", "one cell, from left to right"),
        ("学校\n先生", "one cell, from left to right"),
        ("안녕하세요\n감사합니다", "one cell, from left to right"),
        ("नमस्ते\nकमलनयन", "one cell, from left to right"),
        ("โรงเรียน\nหนังสือ", "one cell, from left to right"),
        ("", "0 words"),
        ("plant\nPLANT", "1 word"),
        ("abcdefgh ijklmnop qrstuvwx абвгдежз иклмнопр стуфхцчш yzzz", "50 different letters"),
    ],
)
def test_a_list_that_makes_no_pack_is_refused_with_the_cause(word_file, text, cause):
    with pytest.raises(BadInputError, match=cause):
        read_pack("x", word_file(text))


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.text(min_size=1, max_size=5),
    st.lists(st.text("abñİßẞςΣόйЁі\u0301ǅª", min_size=3, max_size=6), min_size=3, max_size=6),
    st.text(st.characters(exclude_characters='"\0', codec="utf-8"), max_size=8),
    st.sampled_from(list(LANGUAGES.values())),
)
def test_any_pack_that_is_read_can_be_stored(word_file, name, words, meaning, language):
    file = word_file("word,meaning\n" + "".join(f'{word},"{meaning}"\n' for word in words))
    try:
        record = PackRecord(1, read_pack(name, file, language).pack)
    except BadInputError:
        reject()
    assert PACKS.from_row(*PACKS.to_row(record)) == record


@pytest.mark.slow
def test_a_pack_has_at_most_fifty_thousand_words(word_file):
    words = ["".join(each) for each in islice(product("abcdefghij", repeat=5), 50_001)]
    assert len(read_pack("x", word_file("\n".join(words[1:]))).pack.words) == 50_000
    with pytest.raises(BadInputError, match="50,001 words"):
        read_pack("x", word_file("\n".join(words)))


@pytest.mark.parametrize(
    ("text", "meanings", "notice"),
    [
        (
            "Week 3\nTopic;Español;Meaning;Notes\npets;gato;cat;\npets;perro;dog;loud\npets;pato;;",
            ("cat", "", "dog"),
            "read the words under 'Español'",
        ),
        (
            "Animales;\nEspañol;Inglés\ngato;kitten\nperro;hound\npato;",
            ("kitten", "", "hound"),
            "Column 2: read as the meanings",
        ),
        (
            "Palabra;Qué es;Tema\ngato;un felino;casa\nperro;un can;casa\npato;un ave;campo",
            ("", "", ""),
            "head their column meaning",
        ),
    ],
)
def test_a_sheets_other_columns_never_become_answers(word_file, text, meanings, notice):
    reading = read_pack("x", word_file(text))
    assert (reading.pack.words, reading.pack.meanings) == (("gato", "pato", "perro"), meanings)
    assert notice in " ".join(reading.notices)


@pytest.mark.parametrize(
    ("words", "encoding", "shown"),
    [
        ("θάλασσα ήλιος σπίτι νερό", "cp1253", "'Юлй"),
        ("łódka żółty książka okno mapa", "cp1250", "dka'"),
        ("árbol niño ventana", "cp1252", "'árbol' or 'niño'"),
    ],
)
def test_a_list_in_a_code_page_shows_its_letters_and_the_mend(word_file, words, encoding, shown):
    text = words.replace(" ", "\n")
    (notice,) = read_pack("x", word_file(text, encoding=encoding)).notices
    assert shown in notice
    assert "save it as UTF-8" in notice
    assert read_pack("x", word_file(text)).notices == []


def test_a_refusal_of_a_list_in_a_code_page_gives_the_mend(word_file):
    with pytest.raises(BadInputError, match="save it as UTF-8"):
        read_pack("x", word_file("łąka", encoding="cp1250"))


@pytest.mark.parametrize("text", ["ışık kitap kırmızı", "IŞIK KİTAP KIRMIZI", "Işık Kitap Kırmızı"])
def test_a_turkish_list_keeps_its_two_kinds_of_i_in_any_letter_case(word_file, text):
    assert read_pack("x", word_file(text)).pack.words == ("kitap", "kırmızı", "ışık")
