"""Rebuilds languages: `python -m words.recipe.languages [CODE ...]`, from the checkout's root."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from ..files import WORDS, RecipeError
from . import build, candidates
from .language import LANGUAGES


def main() -> None:
    parser = ArgumentParser(prog="python -m words.recipe.languages")
    parser.add_argument("codes", nargs="*", metavar="CODE", help="all languages by default")
    parser.add_argument(
        "--cache",
        type=Path,
        default=WORDS.parent / "build/sources",
        help="where downloads are kept",
    )
    parser.add_argument("--candidates", type=Path, help="also write the lists to review here")
    options = parser.parse_args()
    if unknown := sorted(set(options.codes) - LANGUAGES.keys()):
        parser.error(f"no language {', '.join(unknown)}: choose from {', '.join(LANGUAGES)}")

    for code in options.codes or LANGUAGES:
        try:
            found = candidates.find(LANGUAGES[code], options.cache)
            if options.candidates:
                build.write_candidates(found, options.candidates / code)
            counts = build.write_data(LANGUAGES[code], found)
        except RecipeError as error:
            sys.exit(f"words: {code}: {error}")
        print(f"{code}: {', '.join(f'{count:,} in {name}' for name, count in counts.items())}")


if __name__ == "__main__":
    main()
