"""Playing in each language on the screen."""

from unicodedata import normalize

import pytest

from tests.support.languages import language_with
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.language import ENGLISH, LANGUAGES
from wordle_tui.engine.variant import main_variant, shipped_variants
from wordle_tui.lexicon import Alphabet
from wordle_tui.play import puzzles
from wordle_tui.play.languages import language_to_offer, use_language

SPANISH, GERMAN = LANGUAGES["es"], LANGUAGES["de"]


def against(word, code):
    return lambda history: puzzles.challenge(history, word, LANGUAGES[code])


def daily_in(language):
    return lambda history: puzzles.daily(history, main_variant(language))


@pytest.mark.parametrize(
    ("code", "spelling", "tiles", "keys"),
    [
        ("es", "cañón", "C A Ñ O N", "A S D F G H J K L Ñ"),
        ("fr", "cœur", "C O E U R", "A Z E R T Y"),
        ("de", "Büro", "B U E R O", "Q W E R T Z"),
        ("pt", "limão", "L I M A O", "Q W E R T Y"),
        ("nl", "ruïne", "R U I N E", "Q W E R T Y"),
    ],
)
async def test_accents_arrive_typed_or_pasted_in_either_form(launch, code, spelling, tiles, keys):
    language = LANGUAGES[code]
    answer = language.alphabet.fold(spelling)
    async with launch(against(answer, code)) as player:
        assert keys in player.text
        for text in (normalize("NFC", spelling), normalize("NFD", spelling)):
            for enter in (player.paste, lambda text: player.press(*text)):
                await player.press("ctrl+u")
                assert tiles not in player.text
                await enter(text)
                assert tiles in player.text
        await player.press("enter")
        meaning = language.lexicons[5].definition(answer)
        assert f"{spelling} {meaning.part_of_speech} · {meaning.meaning[:8]}" in player.text


async def test_portuguese_shows_accents_once_a_row_is_played(launch):
    async with launch(against("mundo", "pt")) as player:
        await player.press(*"acoes")
        assert "A C O E S" in player.text
        await player.press("enter")
        assert "A Ç Õ E S" in player.text


async def test_a_letter_of_another_alphabet_is_explained(launch):
    async with launch(daily_in(SPANISH)) as player:
        await player.press("ж")
        assert "Letters are A to Z and Ñ." in player.text


async def test_the_solver_and_the_challenge_screen_take_a_separate_accent(launch):
    async with launch(daily_in(SPANISH)) as player:
        await player.press("ctrl+f", *normalize("NFD", "cañón"))
        assert "C A Ñ O N" in player.text
        await player.press("ctrl+e", "down", *normalize("NFD", "cañón"), "enter")
        assert await player.sees(f"wordle play {code_for('cañon', SPANISH)}")


async def test_the_menus_one_entry_changes_the_language_and_today_shows_only_that(launch, window):
    async with launch() as player:
        await player.guess("crane")
        await player.press("tab")
        assert "Language: English" in player.text
        assert "Quit" in player.text
        assert not any(word in player.text for word in ("German", "▼"))
        await player.press(*"german", "enter", "down", "down", "down", "enter")
        assert "German · Daily 63" in player.text
        assert "C R A N E" not in player.text
        assert window().settings.language == "de"
        await player.press("ctrl+x")
        assert "0 of 3 finished" in player.text
        assert "letters" not in player.text
        await player.press("tab", *"lang", "enter", "home", "enter")
        assert "C R A N E" in player.text
        assert player.app.screen.is_first


async def test_a_friends_code_does_not_change_whose_daily_is_next(launch):
    async with launch(against("mundo", "es")) as player:
        assert "Spanish · Challenge" in player.text
        await player.press("ctrl+d")
        assert "Daily 63" in player.text
        assert "Spanish" not in player.text


async def test_a_chosen_keyboard_beats_the_languages(launch, window):
    window().preferences.change("keyboard", "qwerty")
    async with launch(daily_in(GERMAN)) as player:
        assert "Q W E R T Y" in player.text


@pytest.mark.parametrize(("key", "code"), [("enter", "es"), ("escape", "en")])
async def test_a_first_run_offers_the_locales_language_once(launch, window, monkeypatch, key, code):
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    async with launch(new=True) as player:
        assert "Play in Spanish?" in player.text
        await player.press(key)
        assert "How to play" in player.text
        assert ("N I Ñ A S" in player.text) == (code == "es")
    assert window().settings.language == code
    assert language_to_offer(window()) is None


@pytest.mark.parametrize(
    ("name", "code"),
    [("pt_BR.UTF-8", "pt"), ("de", "de"), ("nl_BE@euro", "nl"), ("French_Canada.1252", "fr"),
     ("en_GB.UTF-8", None), ("it_IT", None), ("est_EE", None), ("C.UTF-8", None)],
)  # fmt: skip
def test_which_locales_have_an_offer(window, monkeypatch, name, code):
    monkeypatch.setenv("LC_ALL", name)
    history = window()
    assert language_to_offer(history) == LANGUAGES.get(code)
    use_language(history, ENGLISH)
    assert language_to_offer(history) is None


async def test_the_board_follows_a_language_that_mixes_lengths(launch, monkeypatch):
    language = language_with(Alphabet("аийкмнорс", "А to С"), "край каркасик", any_guess=True)
    variant = main_variant(language)
    monkeypatch.setitem(shipped_variants(), variant.name, variant)
    async with launch(lambda history: puzzles.practice(history, 1, variant)) as player:
        lengths = set()
        while len(lengths) < 2:
            answer = player.app.screen.session.record.answer
            lengths.add(len(answer))
            await player.press(*normalize("NFD", "й" * 9))
            assert f" {' '.join('Й' * len(answer))} " in player.text
            assert " ".join("Й" * (len(answer) + 1)) not in player.text
            await player.press("tab", *"give", "enter")
