"""Time other word lengths, board counts and languages against the classic game.

Run `python -m benchmarks.variants`. Linux only.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import WORDLE, Cost, first_frame, report, side_by_side, whole_run
from tests.support.sample_history import fill
from wordle_tui.cli.options import flags_for
from wordle_tui.engine.language import ENGLISH, LANGUAGES
from wordle_tui.engine.variant import variants_of
from wordle_tui.text.phrases import variant_title

_FRAME_RUNS, _SOLVE_RUNS, _REVIEW_RUNS = 41, 10, 5
# A usual clue, and one that leaves most of the answers.
_CLUES = [
    ("crane=BBYBG", "reaction=BYYBYYBB"),
    ("fuzzy=BBBBB", "fuzzbuzz=BBBBBBBB"),
    ("fuzzy=BBBBB --any-word", "fuzzbuzz=BBBBBBBB --any-word"),
]
_GAMES = {
    "a usual game": "reaction,absolute,although",
    "a poor one on hard": "fuzziest,pizzazzy,mummying,absolute,although --hard",
}
# In each language, a game with a usual opener, and one whose first rows find little.
_GAMES_BY_LANGUAGE = {
    "en": ("crane,sloth,might,abide", "fuzzy,mummy,vivid,queue,table"),
    "es": ("aires,monto,calle,fuego", "kayak,yogur,pizza,vivir,salto"),
    "fr": ("aires,monde,plume,chien", "kayak,jazzy,vivre,zozos,table"),
    "de": ("reise,laden,milch,punkt", "jazzt,puppe,kajak,motto,reise"),
    "pt": ("serao,mundo,leite,festa", "xeque,vivia,zebus,pipia,canto"),
    "nl": ("adres,molen,kruis,fiets", "jazzy,quasi,cycli,mummy,boter"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--before", metavar="PATH", help="also time this earlier `wordle`")
    before = parser.parse_args().before
    with tempfile.TemporaryDirectory() as name:
        home, other_home = Path(name) / "now", Path(name) / "before"
        fill(home, [])

        def run(arguments: str) -> Cost:
            return whole_run([WORDLE, *arguments.split()], home)

        if before:
            versions = {"before": (before, other_home), "now": (WORDLE, Path(name) / "new")}
            frames = {
                f"First frame, {label}": partial(first_frame, [program], folder)
                for label, (program, folder) in versions.items()
            }
            statuses = {
                f"status, {label}": partial(whole_run, [program, "status"], folder)
                for label, (program, folder) in versions.items()
            }
            report(side_by_side(frames, _FRAME_RUNS))
            report(side_by_side(statuses, _FRAME_RUNS))
        for clues in _CLUES:
            solves = {f"solve {clue}": partial(run, f"solve {clue}") for clue in clues}
            report(side_by_side(solves, _SOLVE_RUNS))
        reviews = {
            f"Review of {game}{flag}": partial(run, f"review --guesses {guesses}{flag}")
            for flag in ("", " --any-word")
            for game, guesses in _GAMES.items()
        }
        report(side_by_side(reviews, _REVIEW_RUNS))
        starts = {
            f"First frame, {variant_title(variant).lower()}": partial(
                first_frame, [WORDLE, *flags_for(variant).split()], home
            )
            for variant in variants_of(ENGLISH)
        }
        report(side_by_side(starts, _FRAME_RUNS))
        _time_languages(Path(name))


def _time_languages(root: Path) -> None:
    """Time the first frame with each language as the setting, and then its reviews."""
    homes = {code: root / code for code in LANGUAGES}
    for code, home in homes.items():
        fill(home, [])
        whole_run([WORDLE, "settings", "language", code], home)
    starts = {
        f"First frame, {LANGUAGES[code].name}": partial(first_frame, [WORDLE], home)
        for code, home in homes.items()
    }
    report(side_by_side(starts, _FRAME_RUNS))
    cases = [
        ("a usual game", 0, "--normal"),
        ("it on hard", 0, "--hard"),
        ("a poor game", 1, "--normal"),
    ]
    for label, index, flag in cases:
        reviews = {
            f"Review of {label}, {LANGUAGES[code].name}": partial(
                whole_run, [WORDLE, "review", "--guesses", games[index], flag], homes[code]
            )
            for code, games in _GAMES_BY_LANGUAGE.items()
        }
        report(side_by_side(reviews, _REVIEW_RUNS))


if __name__ == "__main__":
    main()
