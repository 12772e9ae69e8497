"""Imports files of either sort: our own exports, and a player's own games at the Times."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wordle_tui.errors import BadInputError, printable
from wordle_tui.features.times.readers import SeveralPlayersError, TimesFile, parse_times_file
from wordle_tui.features.times.times_import import TimesReport, import_times_files
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.undo import UNDO_ADVICE, describe_removed, holdings
from wordle_tui.storage.contents import Contents
from wordle_tui.storage.export_file import MAX_MEGABYTES, is_export, parse_export
from wordle_tui.storage.rows import describe_rows
from wordle_tui.storage.tables import LEAGUE_DECISIONS
from wordle_tui.text.files import read_text, text_from
from wordle_tui.text.names import unused_name
from wordle_tui.text.phrases import and_list, plural

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

Imports = Mapping[str, Contents | TimesFile]
"""What was read from each file, by the file's name."""


class ImportReport(NamedTuple):
    """The lines that tell the player what an import did, and the details for any Times games."""

    lines: list[str]
    times: TimesReport | None


def read_imports(sources: Iterable[Path | BinaryIO]) -> Imports:
    """Read and parse every file or stream. Raise `BadInputError` if any one can't be used."""
    imports: dict[str, Contents | TimesFile] = {}
    for source in sources:
        if isinstance(source, Path):
            _refuse_container(source)
            label, name, text = str(source), source.name, read_text(source, MAX_MEGABYTES)
        else:
            label, name = "The input", "the input"
            text = text_from(source, label, MAX_MEGABYTES)
        try:
            parsed = (
                parse_export(text) if is_export(text) else parse_times_file(text, clock.today())
            )
        except BadInputError as error:
            kind = SeveralPlayersError if isinstance(error, SeveralPlayersError) else BadInputError
            raise kind(f"{label}: {error} Nothing was imported.") from None
        imports[unused_name(printable(name), imports.__contains__)] = parsed
    return imports


def save_imports(history: History, imports: Imports) -> ImportReport:
    """Merge each export, and then save all the Times games as one change."""
    lines = []
    for name, export in imports.items():
        if isinstance(export, Contents):
            prefix = f"{name}: " if len(imports) > 1 else ""
            lines += [prefix + line for line in _merge_export(history, name, export)]
    times_files = {name: each for name, each in imports.items() if isinstance(each, TimesFile)}
    times = import_times_files(history, times_files) if times_files else None
    return ImportReport(lines + (times.lines() if times else []), times)


def _refuse_container(path: Path) -> None:
    """Raise `BadInputError` for a workbook, a folder or a zip, none of which is text."""
    if path.suffix.lower() in _WORKBOOKS:
        raise BadInputError(f"{path} is a workbook. Save it as CSV, and import that.")
    if path.suffix.lower() == ".zip" or os.path.isdir(path):  # noqa: PTH112 (it never raises)
        raise SeveralPlayersError(
            f"{path} is a folder or a zip. Import the files in it, or use wordle league add "
            "if it is a chat's export."
        )


def _merge_export(history: History, name: str, export: Contents) -> list[str]:
    before = holdings(history)
    report, added_rows = history.records.merge(export, f"importing {name}")
    lines = []
    new = describe_rows(added_rows)
    if decisions := added_rows.get(LEAGUE_DECISIONS):
        new.append(plural(len(decisions), LEAGUE_DECISIONS.noun))
    if new:
        lines.append(f"Added {and_list(new)}.")
    if removed := describe_removed(before, holdings(history)):
        lines.append(f"Took away {and_list(removed)}, as the other machine had. {UNDO_ADVICE}")
    if report.set_aside:
        conflicts = plural(report.set_aside, "game")
        lines.append(
            f"Set aside {conflicts} where both sides played the same puzzle: kept, but not counted."
        )
    if not new and (old := describe_rows(export.rows)):
        lines.append(f"Already here: {and_list(old)}.")
    if export.game_count or not lines:
        added = f"Added {plural(report.added, 'game')}, updated {report.updated:,}"
        lines.insert(0, f"{added}, skipped {report.skipped:,} already here.")
    return lines
