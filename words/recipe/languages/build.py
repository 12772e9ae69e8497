"""Writes one language's files and its manifest."""

import json
from pathlib import Path

from .. import schedule
from ..files import CLASSIC_LENGTH, RECIPE, refuse, write_lines
from ..manifest import hashes
from . import lists, review, sources
from .candidates import Candidates
from .language import SCHEDULES_ARE_FROZEN, Language

FAMILIAR_COUNT = 10_000


def write_data(language: Language, candidates: Candidates) -> dict[str, int]:
    """Write the shipped files, and return how many lines each list has."""
    reviewed = review.read(language)
    chosen = lists.choose(candidates, reviewed, is_mpl=language.is_mpl)
    folder = language.output_folder
    folder.mkdir(exist_ok=True)
    scheduled = write_schedule(chosen.answers, folder, is_frozen=SCHEDULES_ARE_FROZEN)
    # A word dropped from the answers still comes up on its scheduled day.
    refuse(scheduled - chosen.allowed, "scheduled but no longer allowed")
    refuse(scheduled - reviewed.meanings.keys(), "scheduled but has no meaning")

    contents = {
        "allowed.txt": lists.most_familiar_first(chosen.allowed, chosen, candidates),
        "answers.txt": sorted(chosen.answers),
        "everyday.txt": sorted(chosen.everyday),
        "offensive.txt": sorted(chosen.offensive),
        "definitions.tsv": [
            "\t".join(map(str, (word, *reviewed.meanings[word])))
            for word in sorted(chosen.answers | scheduled)
        ],
    }
    if language.is_mpl:
        # The dictionary's words and wordfreq's order go in separate files.
        contents["allowed.txt"] = sorted(chosen.allowed - chosen.offensive) + sorted(
            chosen.offensive
        )
        familiar = {*list(candidates.frequent)[:FAMILIAR_COUNT], *chosen.everyday}
        contents["familiar.txt"] = lists.most_familiar_first(
            familiar - chosen.offensive, chosen, candidates
        )
    if language.shows_accents:
        contents["spellings.txt"] = lists.accented_spellings(candidates, reviewed)
    for name, lines in contents.items():
        write_lines(folder / name, lines)
    write_lines(folder / "manifest.json", [json.dumps(manifest(language), indent=2)])
    return {name: len(lines) for name, lines in contents.items()}


def write_schedule(answers: set[str], folder: Path, *, is_frozen: bool) -> set[str]:
    """Write the schedule if there are answers and it is not frozen, and return its words."""
    path = folder / "schedule.txt"
    if not is_frozen:
        path.unlink(missing_ok=True)
    if answers:
        schedule.freeze(answers, path)
    return schedule.scheduled(path, CLASSIC_LENGTH) if path.exists() else set()


def write_candidates(candidates: Candidates, folder: Path) -> None:
    """Write the lists that a reviewer reads, as spelled and commonest first."""
    folder.mkdir(parents=True, exist_ok=True)
    write_lines(folder / "answers.txt", candidates.answers.values())
    write_lines(folder / "everyday.txt", candidates.everyday.values())
    write_lines(folder / "missing.txt", candidates.missing.values())


def manifest(language: Language) -> dict[str, object]:
    """Return a record of what goes into a language's files, and of those files as they are now."""
    shared = ("definitions.py", "files.py", "schedule.py", "requirements.txt")
    return {
        "sources": {
            source.name: {"version": source.version, "sha256": source.sha256}
            for source in (*language.sources, sources.WORDFREQ)
        },
        "alphabet": repr(language.alphabet),
        "recipe": hashes([*RECIPE.glob("languages/*.py"), *(RECIPE / name for name in shared)]),
        "inputs": hashes(language.reviewed_folder.glob("*.txt")),
        "outputs": hashes(
            [*language.output_folder.glob("*.txt"), *language.output_folder.glob("*.tsv")]
        ),
    }
