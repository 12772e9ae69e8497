"""How each language's spellings become tiles."""

from unicodedata import normalize

import pytest

from wordle_tui.lexicon import ALPHABETS


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [
        ("es", " Árbol ", "arbol"),
        ("es", "CAÑÓN", "cañon"),
        ("es", "agüen", "aguen"),
        ("fr", "Cœur", "coeur"),
        ("fr", "ŒUFS", "oeufs"),
        ("fr", "déçue", "decue"),
        ("de", "Öfen", "oefen"),
        ("de", "süß", "suess"),
        ("de", "GRUẞ", "gruss"),
        ("de", "Cafés", "cafes"),
        ("pt", "ações", "acoes"),
        ("nl", "Ĳzer", "ijzer"),
        ("nl", "ruïne", "ruine"),
        ("nl", "señor", "senor"),
    ],
)
def test_a_spelling_folds_to_its_tiles_in_either_unicode_form(code, typed, tiles, form):
    alphabet = ALPHABETS[code]
    assert alphabet.fold(normalize(form, typed)) == tiles == alphabet.fold(tiles)
    assert alphabet.spells(tiles)


@pytest.mark.parametrize(("code", "typed"), [("en", "cafés"), ("fr", "l'eau"), ("es", "слово")])
def test_folding_does_not_make_a_word_of_other_characters(code, typed):
    assert not ALPHABETS[code].spells(ALPHABETS[code].fold(typed))
