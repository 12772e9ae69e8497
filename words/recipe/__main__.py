"""Rebuilds the word data: `python -m words.recipe`, from the root of the checkout."""

import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from . import definitions, familiarity, lists, manifest, packages, schedule, scowl, wordnet
from .files import (
    ALLOWED,
    ANSWERS,
    DEFINITIONS,
    EVERYDAY,
    OFFENSIVE,
    RecipeError,
    refuse,
    write_lines,
)

WORD_LIST_VERSION = "4.1.0"


def build(workspace: Path) -> None:
    scowl_package = packages.fetch_debian("scowl", workspace)
    wordnet_package = packages.fetch_debian("wordnet-base", workspace)
    word_list = packages.fetch_npm("word-list", WORD_LIST_VERSION, workspace)

    sizes = scowl.read(scowl_package.root)
    allowed = lists.choose_allowed(sizes, word_list.root)
    offensive = lists.choose_offensive(allowed)
    answers = lists.choose_answers(sizes, allowed, offensive)
    everyday = lists.choose_everyday(sizes, allowed, answers, offensive)
    schedule.freeze(answers)
    # A word dropped from the answers still comes up on its scheduled day.
    scheduled = schedule.scheduled()
    refuse(scheduled - allowed, "scheduled but no longer allowed")
    defined = definitions.define(answers | scheduled, wordnet.read(wordnet_package.root))

    write_lines(ALLOWED, familiarity.most_familiar_first(allowed, answers, offensive, sizes))
    write_lines(ANSWERS, sorted(answers))
    write_lines(EVERYDAY, sorted(everyday))
    write_lines(OFFENSIVE, sorted(offensive))
    write_lines(DEFINITIONS, ("\t".join(entry) for entry in defined))
    manifest.write(
        {
            "scowl": scowl_package.version,
            "word-list": word_list.version,
            "wordfreq": version("wordfreq"),
            "wordnet-base": wordnet_package.version,
        }
    )
    print(
        f"{len(allowed):,} allowed words, {len(everyday):,} everyday, {len(offensive):,} offensive,"
        f" {len(answers):,} answers, {len(defined):,} definitions"
    )


def main() -> None:
    try:
        with TemporaryDirectory() as workspace:
            build(Path(workspace))
    except RecipeError as error:
        sys.exit(f"words: {error}")


if __name__ == "__main__":
    main()
