"""Undoing changes to what a player brought in, and noticing what an import took away.

"Brought in" means not played here: logged games of the Times, league results and the like.
"""

from collections.abc import Hashable, Mapping, Set

from wordle_tui.errors import WordleError
from wordle_tui.play.friends import kept_results
from wordle_tui.play.history import History
from wordle_tui.storage import rows
from wordle_tui.storage.records import Change
from wordle_tui.storage.tables import EXPORTED_TABLES, LEAGUE_RESULTS, PACKS
from wordle_tui.text.phrases import plural

UNDO_ADVICE = "wordle undo brings back what was there."
NOTHING_TO_UNDO = (
    "There is nothing to undo. Undo reverses what you brought in, never a game played here."
)

Holdings = Mapping[str, Set[Hashable]]
"""The brought-in records still in effect, keyed by the noun for their kind: `logged game`."""


def last_change(history: History) -> Change | None:
    """Return the change that the next undo would reverse."""
    return next(reversed(history.store.read(rows.undoable_changes)), None)


def undo_last_change(history: History) -> str:
    """Reverse the latest change and return a message, or raise `WordleError` if there is none."""
    store = history.store
    # Looking first means that a player with no history is not given an empty stats file.
    if store.file.read(rows.undoable_changes) and (
        change := store.write_and_back_up(rows.undo_last_change, history.records.next_timestamp())
    ):
        history.preferences.reload()
        games = " Games and drills played in Wordle TUI are kept." if change.is_import else ""
        return f"Undid {change.description}.{games}"
    raise WordleError(NOTHING_TO_UNDO)


def holdings(history: History) -> Holdings:
    """Return the brought-in records now in effect, for `describe_removed` to compare."""
    held: dict[str, Set[Hashable]] = {
        table.noun: {each for each in history.records.read(table) if not table.is_deletion(each)}
        for table in EXPORTED_TABLES
        if table.brought_in and table is not LEAGUE_RESULTS
    }
    # The same pack, added again on another machine, takes nothing away.
    held[PACKS.noun] = {each.pack for each in history.records.read(PACKS) if not each.is_removal}
    # Whether a league result is in effect depends on other tables too.
    return held | {LEAGUE_RESULTS.noun: kept_results(history)}


def describe_removed(before: Holdings, after: Holdings) -> list[str]:
    """Return a count like `2 logged games` for each kind of record that is gone in `after`."""
    counts = {noun: len(before[noun] - after[noun]) for noun in before}
    return [plural(count, noun) for noun, count in counts.items() if count]
