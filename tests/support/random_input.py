"""Random input for the monkey and burst tests, and the history that they start from."""

import random
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from tests.support.full_history import add_variety, history_in
from tests.support.sample_history import fill, sample_games
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.language import ENGLISH, LANGUAGES
from wordle_tui.engine.variant import CLASSIC, Variant, variant_for, variants_of
from wordle_tui.play import clock

VARIANTS = [
    *variants_of(ENGLISH),
    variant_for(language=LANGUAGES["es"]),
    variant_for(boards=2, language=LANGUAGES["de"]),
]
# Over SSH with no display, the game leaves the real clipboard alone.
NO_CLIPBOARD = {"SSH_CONNECTION": "stress", "DISPLAY": ""}
# Textual's name for a key, and what a terminal sends for it. Any other key is its own character.
SENT_AS = {
    # Every Ctrl key but those that quit or suspend, or have another key's code.
    **{f"ctrl+{key}": chr(ord(key) % 32) for key in ascii_lowercase if key not in "cqzhim"},
    "enter": "\r", "escape": "\x1b", "tab": "\t", "backspace": "\x7f",
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "pageup": "\x1b[5~", "pagedown": "\x1b[6~", "home": "\x1b[H", "end": "\x1b[F",
    "delete": "\x1b[3~", "f1": "\x1bOP", "space": " ", "underscore": "_", "slash": "/",
    "asterisk": "*", "question_mark": "?", "equals_sign": "=",
    "left_square_bracket": "[", "right_square_bracket": "]",
}  # fmt: skip
_KEYS = [*SENT_AS, *("enter", "escape", "up", "down", "left", "right") * 3, *"12345éжX"]
_PASTES = [
    "[bold]x[/]",
    "\x1b[2J'\"",
    "crane=BBYBG",
    "CRANE ⬛⬛🟨⬛🟩\r",
    "a" * 5000,
    "",
    "Wordle 1,718 3/6",
    "Wordle 1,718 2/6\r\r⬛🟨⬛⬛⬛\r🟩🟩🟩🟩🟩",
    "Wordle TUI 4-board 12 8/9",
    code_for("abide"),
    code_for("planet"),
    code_for("sueño", LANGUAGES["es"]),
]
_SIZES = [(80, 24), (80, 24), (40, 16), (100, 30), (120, 40), (60, 20), (200, 60), (39, 15), (3, 2)]


class Keys(NamedTuple):
    names: list[str]


class Click(NamedTuple):
    """A mouse click, placed by fractions of the window's width and height."""

    across: float
    down: float


class Paste(NamedTuple):
    text: str


class Resize(NamedTuple):
    width: int
    height: int


Input = Keys | Click | Paste | Resize


def _menu(word: str) -> list[str]:
    return ["ctrl+p", *word, "enter"]


_ENGLISH = [*_menu("language"), "home", "enter"]
_PACKS = [*_menu("language"), "end", "enter"]
# Chance alone would seldom lead to most screens.
_ROUTES = [
    *([f"ctrl+{key}"] for key in "aefknotx"),
    *map(_menu, ("drill", "league", "times", "language", "undo")),
    ["f1"],
    ["ctrl+n", *_menu("give")],
    *([*_menu("league"), "g", "down", key] for key in (*"aeimnpr", "delete")),
    [*_menu("league"), "ctrl+t", "c"],
    [*_menu("times"), "l", *"crane", "enter", *"abide", "enter", "enter"],
    *([*_menu("times"), key, "enter"] for key in "cis"),
    ["ctrl+f", "right", "enter"],
    # The review of a finished game on two boards.
    [
        *_ENGLISH,
        "ctrl+x",
        "home",
        *["down"] * 5,
        "space",
        *"crane",
        "enter",
        *_menu("give"),
        "ctrl+r",
    ],
    [*_menu("language"), "down", "enter"],
    *([*_PACKS, key] for key in ("a", "enter", "space", "delete")),
    # Back to the first screen, and so to the variant in which the run began.
    *[["escape"] * 10, [*["escape"] * 10, "ctrl+n"]] * 2,
]


def prepare(home: Path, missed: float) -> None:
    """Fill `home` with dailies, less the fraction `missed`, and with other kinds of game."""
    fill(home, sample_games(clock.today(), practice=10, missed=missed))
    add_variety(history_in(home))


def variant_for_seed(seed: int) -> Variant:
    return VARIANTS[seed % len(VARIANTS)]


def inputs(seed: int) -> Iterator[Input]:
    """Yield random input without end. Every route is taken before any is repeated."""
    rng, routes = random.Random(seed), list[list[str]]()
    lexicons = (variant_for_seed(seed).lexicon, CLASSIC.lexicon)
    while True:
        roll = rng.random()
        if roll < 0.04:
            yield Resize(*rng.choice(_SIZES))
        elif roll < 0.19:
            yield Click(rng.random(), rng.random())
        elif roll < 0.22:
            yield Paste(rng.choice(_PASTES))
        elif roll < 0.34:
            yield Keys(["ctrl+u", *rng.choice(rng.choice(lexicons).answers), "enter"])
        elif roll < 0.37:
            yield Keys(["tab", *["down"] * rng.randrange(20), "enter"])
        elif roll < 0.45:
            routes = routes or rng.sample(_ROUTES, len(_ROUTES))
            yield Keys(["escape", *routes.pop()])
        else:
            yield Keys([rng.choice(ascii_lowercase if roll < 0.53 else _KEYS)])
