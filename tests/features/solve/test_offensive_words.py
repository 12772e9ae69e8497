"""No command, screen or hint shows an offensive word unless it is asked to."""

import json
import re
from datetime import UTC, datetime

import pytest

from tests.support.games import row
from wordle_tui.analysis.hints import hint_text
from wordle_tui.engine.hints import offered_hints
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC, one_board_variants, shipped_variants, variants_of

OFFENSIVE = set().union(*(variant.lexicon.offensive for variant in variants_of(ENGLISH)))
# After this guess, offensive words fit beside an answer, beside rarer words only, and alone.
BESIDE_ANSWERS, BESIDE_RARER = "pitch=BGGGG", "hunts=BGGGG"
ALONE = "bunch=GBBGG ditch=BGGGG"
CLUES = [BESIDE_ANSWERS, BESIDE_RARER, ALONE]


def offensive_in(text):
    return set(re.findall("[a-z]+", text.lower())) & OFFENSIVE


@pytest.mark.parametrize("clues", CLUES)
def test_words_lists_them_only_with_all(wordle, clues):
    everything = wordle("words", *clues.split(), "--all").out.split()
    assert set(everything) & OFFENSIVE
    listed = wordle("words", *clues.split())
    assert listed.out.split() == [word for word in everything if word not in OFFENSIVE]
    assert ("--all" in listed.err) == (clues == ALONE)


@pytest.mark.parametrize("variant", one_board_variants(ENGLISH), ids=lambda variant: variant.name)
def test_words_leaves_them_out_at_every_length(wordle, variant):
    listed = wordle("words", "--length", variant.length).out.split()
    assert set(listed) == set(variant.lexicon.allowed) - variant.lexicon.offensive


@pytest.mark.parametrize(
    "command",
    [
        *(f"solve {clues} --top 20000 --all --optimal --any-word" for clues in CLUES),
        *(f"explain crane {clues}" for clues in CLUES),
        "review --guesses pitch,ditch,witch --any-word",
        "review --guesses hunts,punts,bunts --any-word",
        "solve --boards 2 hunts=BGGGG/YBBYB --top 20000 --all --any-word",
        "review --boards 2 --guesses pitch,hunts,punts --answer witch,bunts --any-word",
        "openers --top 20000 --any-word",
    ],
)
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_no_command_names_one(wordle, command, options):
    outcome = wordle(*command.split(), *options)
    assert (outcome.status, offensive_in(outcome.out + outcome.err)) == (0, set())


def test_one_that_was_played_is_never_called_the_best(wordle):
    for word in sorted(CLASSIC.lexicon.offensive)[::80]:
        found = json.loads(wordle("review", "--guesses", f"trace,lions,{word},abide", "--json").out)
        assert word not in {*found["best_line"], *(row["best"] for row in found["rows"])}


@pytest.mark.parametrize("answers", [("witch",), ("bunts",), ("witch", "bunts")])
def test_no_hint_names_one(answers):
    variant = CLASSIC if len(answers) == 1 else shipped_variants()["2-board"]
    record = GameRecord("id", Mode.PRACTICE, None, answers, variant=variant)
    for guess in {"witch": ["pitch"], "bunts": ["hunts"]}[answers[-1]]:
        record = record.with_guess(guess, datetime(2026, 1, 1, tzinfo=UTC))
    assert any(map(row(guess, answers[-1]).fits, CLASSIC.lexicon.offensive))
    for kind in offered_hints(variant).values():
        assert not offensive_in(hint_text(kind, record, room=10_000))


async def test_the_solver_screen_and_its_chart_name_none(launch):
    async with launch(size=(120, 40)) as player:
        await player.press("ctrl+f")
        for clues, shown in zip(CLUES, ["WITCH", "PUNTS", "Only a word"], strict=True):
            await player.press("ctrl+u")
            await player.paste(clues)
            await player.sees(shown)
            assert not offensive_in(player.text)
            await player.press("right", "enter")
            assert not offensive_in(player.text)
            await player.press("ctrl+f")
