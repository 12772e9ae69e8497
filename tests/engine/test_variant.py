"""The rules take the shape of a game from its variant, and its words from that one's lexicon."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.support.languages import language_with
from wordle_tui import Difficulty, Game, GuessError
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.statistics import summarize
from wordle_tui.engine.variant import main_variant, variant_for, variants_of
from wordle_tui.lexicon import Alphabet
from wordle_tui.text.phrases import variant_title
from wordle_tui.text.share import share_text

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def record(answers, guesses="", mode=Mode.DAILY):
    variant = variant_for(len(answers.split()[0]), len(answers.split()))
    game = GameRecord(
        "id", mode, 1 if mode is Mode.DAILY else None, tuple(answers.split()), variant=variant
    )
    for guess in guesses.split():
        game = game.with_guess(guess, NOON)
    game.check()
    return game


def test_the_variants_are_offered_in_order():
    assert [(variant_title(each), each.name, each.rows) for each in variants_of(ENGLISH)] == [
        ("Classic", "classic", 6),
        ("Four letters", "4-letter", 6),
        ("Six letters", "6-letter", 6),
        ("Seven letters", "7-letter", 6),
        ("Eight letters", "8-letter", 6),
        ("Two boards", "2-board", 7),
        ("Four boards", "4-board", 9),
    ]


@pytest.mark.parametrize(
    ("guess", "message"),
    [
        ("crane", "Not enough letters"),
        ("planets", "Too many letters"),
        ("xxxxxx", "Not in word list"),
        ("planed", "6th letter must be T"),
    ],
)
def test_refusals_follow_the_length_of_the_answer(guess, message):
    game = Game("planet", "hard")
    game.guess("bucket")
    with pytest.raises(GuessError, match=message):
        game.guess(guess)


def test_a_solved_board_takes_no_more_rows():
    game = record("abide crane sloth pouch", "crane fuzzy pouch")
    assert [(len(board.rows), board.solved_on) for board in game.boards] == [
        (3, None), (1, 1), (3, None), (3, 3),
    ]  # fmt: skip
    assert game.state == "playing"


@pytest.mark.parametrize(
    ("guesses", "outcome"),
    [
        ("crane abide", "2"),
        ("abide abide abide abide abide abide crane", "7"),
        ("fuzzy fuzzy fuzzy fuzzy fuzzy fuzzy abide", "X"),
    ],
)
def test_boards_are_won_when_all_are_solved_and_then_take_no_guess(guesses, outcome):
    game = record("abide crane", guesses)
    assert game.over
    assert game.outcome == outcome
    assert list(summarize([outcome], game.variant).distribution) == [*"234567X"]
    with pytest.raises(GuessError, match="over"):
        game.with_guess("crane", NOON)


def test_any_boards_own_answer_is_accepted_as_a_guess():
    assert record("abide zzzzz", "ZZZZZ").boards[1].solved_on == 1


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"answers": ("abide",)}, "different answer for each"),
        ({"answers": ("abide", "abide")}, "different answer for each"),
        ({"difficulty": Difficulty.HARD}, "on normal"),
        ({"mode": Mode.CHALLENGE, "puzzle": None}, "never as a challenge"),
        ({"hints": (Hint(HintKind.LETTER, 0),)}, "hint"),
        ({"guesses": ("abide", "crane", "fuzzy")}, "after the game's end"),
    ],
)
def test_boards_that_could_not_have_been_played_are_refused(changes, reason):
    with pytest.raises(ValueError, match=reason):
        replace(record("abide crane"), **changes).check()


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (record("planet", "bucket planet"), "6-letter 1 2/6\n\n....GG\nGGGGGG"),
        (record("able", "able", Mode.PRACTICE), "4-letter practice DR4YY4888H 1/6\n\nGGGG"),
        (
            record("abide crane", "abide crane", Mode.PRACTICE),
            "2-board practice 2/7\n1 2\n\nGGGGG Y...G\n➖➖➖➖➖ GGGGG",
        ),
        (
            record("abide crane sloth pouch", "crane abide").given_up(NOON),
            "4-board 1 X/9\n2 1 X X\n\n..Y.G GGGGG\nGGGGG ➖➖➖➖➖\n\n..... Y....\n..... .....",
        ),
    ],
)
def test_a_share_text_names_its_variant_and_has_the_grids_two_abreast(game, text):
    assert share_text(game, ".YG") == f"Wordle TUI {text}"


def test_two_variants_never_share_a_slot():
    slots = {
        GameRecord("id", Mode.DAILY, 1, (), variant=each).slot for each in variants_of(ENGLISH)
    }
    assert len(slots) == len(variants_of(ENGLISH))
    assert "puzzle 1" in slots


def test_a_variant_plays_its_own_words_in_its_own_alphabet():
    language = language_with(Alphabet("авдкору", "А to У"), "вода рука")
    game = Game("РУКА", variant=main_variant(language))
    assert str(game.guess(" Вода ").pattern) == "BBBG"
    with pytest.raises(GuessError, match="Not in word list"):
        game.guess("word")
    with pytest.raises(ValueError, match="four letters, А to У"):
        game.variant.parse_word("word")
    assert game.guess("рука").won
