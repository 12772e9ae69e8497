"""Rebuilds the word data: `python -m words.recipe`, from the root of the checkout."""

import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from . import definitions, familiarity, lists, manifest, packages, schedule, scowl, wordnet
from .files import LENGTHS, RecipeError, output_folder, refuse, write_lines

WORD_LIST_VERSION = "4.1.0"


def build(workspace: Path) -> None:
    sources = {
        "scowl": packages.fetch_debian("scowl", workspace),
        "word-list": packages.fetch_npm("word-list", WORD_LIST_VERSION, workspace),
        "wordnet-base": packages.fetch_debian("wordnet-base", workspace),
    }
    outputs = [path for length in LENGTHS for path in build_length(length, sources)]
    versions = {name: package.version for name, package in sources.items()}
    manifest.write(versions | {"wordfreq": version("wordfreq")}, outputs)


def build_length(length: int, sources: dict[str, packages.Package]) -> list[Path]:
    """Write the files of one word length, and return their paths."""
    sizes = scowl.read(sources["scowl"].root, length)
    allowed = lists.choose_allowed(sizes, sources["word-list"].root, length)
    offensive = lists.choose_offensive(allowed, length)
    answers = lists.choose_answers(sizes, allowed, offensive, length)
    everyday = lists.choose_everyday(sizes, allowed, answers, offensive, length)

    folder = output_folder(length)
    folder.mkdir(exist_ok=True)
    schedule_path = folder / "schedule.txt"
    schedule.freeze(answers, schedule_path)
    # A word dropped from the answers still comes up on its scheduled day.
    scheduled = schedule.scheduled(schedule_path, length)
    refuse(scheduled - allowed, "scheduled but no longer allowed")
    senses = wordnet.read(sources["wordnet-base"].root, length)
    defined = definitions.define(answers | scheduled, senses, length)

    contents = {
        "allowed.txt": familiarity.most_familiar_first(allowed, answers, offensive, sizes, length),
        "answers.txt": sorted(answers),
        "everyday.txt": sorted(everyday),
        "offensive.txt": sorted(offensive),
        "definitions.tsv": ["\t".join(entry) for entry in defined],
    }
    for name, lines in contents.items():
        write_lines(folder / name, lines)
    counts = ", ".join(f"{len(lines):,} in {name}" for name, lines in contents.items())
    print(f"{length} letters: {counts}")
    return [schedule_path, *(folder / name for name in contents)]


def main() -> None:
    try:
        with TemporaryDirectory() as workspace:
            build(Path(workspace))
    except RecipeError as error:
        sys.exit(f"words: {error}")


if __name__ == "__main__":
    main()
