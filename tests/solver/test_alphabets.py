"""The solver takes its letters from the variant's alphabet, whatever the script."""

import random
from dataclasses import replace

import pytest

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.language import Language
from wordle_tui.engine.variant import main_variant
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import A_TO_Z, Alphabet, FolderLexicon
from wordle_tui.solver.advice import advise
from wordle_tui.solver.filters import parse_filters
from wordle_tui.solver.greedy import play_greedily
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.solver.optimal import solve_opener
from wordle_tui.solver.position import find_position
from wordle_tui.solver.table import pattern_table
from wordle_tui.text.clues import clues_and_templates, parse_clues


class Russian(Alphabet):
    def fold(self, text):
        return super().fold(text).replace("ё", "е")


RUSSIAN = Russian("абвгдежзийклмнопрстуфхцчшщъыьэюя", "А to Я")
WORDS = "кошка мошка ложка ножка книга слово место берег ветер актер полет школа почка точка дочка"
# Out of order, in two scripts, and too many for five bits.
WIDE = Alphabet("ωψχφυτσρποξνμλκιθηζεδγ" + A_TO_Z.letters, "Greek or Latin")


def variant_with(folder, alphabet, words, answers=None):
    folder.mkdir()
    files = {"allowed": words, "everyday": words, "answers": answers or words, "offensive": []}
    for name, listed in files.items():
        (folder / f"{name}.txt").write_text("\n".join(listed), encoding="utf-8")
    lexicon = FolderLexicon(len(words[0]), folder, alphabet)
    return main_variant(Language(str(folder), "Test", alphabet, {lexicon.length: lexicon}))


@pytest.fixture
def russian(tmp_path):
    return variant_with(tmp_path / "russian", RUSSIAN, WORDS.split())


def test_clues_and_filters_are_folded_into_the_alphabet(russian):
    lists = shipped_lists(russian)
    for text in ("АКТЁР=BBGGG", "⬛⬛🟩🟩🟩 актер", "А К Т Е Р 0 0 2 2 2"):
        assert find_position(lists, parse_clues(text, russian)).candidates == ("ветер",)
    assert clues_and_templates(["_ОЧКА"], russian) == ([], ["_ОЧКА"])
    filters = parse_filters(russian, ["_О_КА"], ["Ч1"], ["пЁ"], rack="точка?")
    assert find_position(lists, [], filters).candidates == ("точка", "дочка")
    assert advise(find_position(lists, [], filters), 1).suggestions[0].word == "точка"


def test_other_letters_are_refused_by_the_alphabets_name(russian):
    with pytest.raises(BadInputError, match="А to Я"):
        parse_clues("crane=BBYBG", russian)
    with pytest.raises(BadInputError, match="А to Я"):
        parse_filters(russian, gray=["xyz"])


def test_a_contradiction_is_told_from_a_word_that_is_not_listed(russian):
    lists = shipped_lists(russian)
    assert not find_position(lists, parse_clues("кошка=GGGGB", russian)).candidates
    with pytest.raises(BadInputError, match="contradict"):
        find_position(lists, parse_clues("кошка=GBBBB книга=BBBBB", russian))


def test_clues_that_use_up_a_small_alphabet_are_a_contradiction(tmp_path):
    variant = variant_with(tmp_path / "tiny", Alphabet("αβγδ", "α to δ"), ["αβγδ", "δγβα"])
    with pytest.raises(BadInputError, match="No word could give"):
        find_position(shipped_lists(variant), parse_clues("αβγδ=BBBB", variant))


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("length", [4, 8])
def test_play_is_the_same_whatever_the_letters_are_called(tmp_path, length, difficulty):
    rng, stem = random.Random(length), "ijkl"[: length - 4]
    words = list(dict.fromkeys(stem + "".join(rng.choices("abcdefgh", k=4)) for _ in range(300)))
    # These letters are 32 apart in WIDE, so five bits would confuse them.
    renaming = str.maketrans("abcdefghijkl", WIDE.letters[:6] + WIDE.letters[32:38][::-1])
    renamed = [word.translate(renaming) for word in words]
    plain = shipped_lists(variant_with(tmp_path / "plain", A_TO_Z, words, words[:90]))
    wide = shipped_lists(variant_with(tmp_path / "wide", WIDE, renamed, renamed[:90]))
    assert len(WIDE.letters) == 48
    expected = [[row_for(guess, word).pattern.code for word in renamed[:9]] for guess in renamed]
    assert pattern_table(renamed, renamed[:9]).tolist() == expected

    found = solve_opener(wide, renamed[0], difficulty, prove=True)
    assert found.total
    assert replace(found, games={}) == replace(
        solve_opener(plain, words[0], difficulty, prove=True), games={}
    )
    greedy = play_greedily(wide, renamed[0], difficulty)
    for answer, guesses in [*found.games.items(), *greedy.items()]:
        rows = [row_for(guess, answer) for guess in guesses]
        assert rows[-1].won
        assert not any(broken_clue(row.guess, rows[:n], difficulty) for n, row in enumerate(rows))
