"""Adds and removes packs, each as one change that can be undone."""

from dataclasses import replace

from wordle_tui.engine.pack import Pack
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play.history import History
from wordle_tui.play.packs import no_such_pack, removed_names
from wordle_tui.storage.records import PackRecord
from wordle_tui.storage.tables import PACKS
from wordle_tui.text.names import clean_name, match_name


class NameTakenError(BadInputError):
    """An error for a new pack whose name another pack has."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"There is already a pack {quoted(name)}. Choose another name, or add --replace."
        )


def stored_pack(history: History, typed_name: str) -> Pack | None:
    """Return the listed pack that a name means, in any letter case."""
    records = history.records.read_for_change(PACKS)
    packs = {record.pack.name: record.pack for record in records if not record.is_removal}
    return packs.get(match_name(clean_name(typed_name), packs) or "")


def add_pack(history: History, pack: Pack, *, replacing: bool = False) -> tuple[Pack, Pack | None]:
    """Save a pack. Return it as it was saved, and the pack that it replaced, if any.

    A name that was used before keeps its letter case, and so its games and streak.
    """
    old = stored_pack(history, pack.name)
    if old and not replacing:
        raise NameTakenError(old.name)
    name = old.name if old else match_name(pack.name, removed_names(history.store)) or pack.name
    if (pack := replace(pack, name=name)) != old:
        _save(history, pack, "replacing" if old else "adding")
    return pack, old


def remove_pack(history: History, typed_name: str) -> Pack:
    """Take a pack off the list and return it, or raise `BadInputError` if there is none."""
    if (pack := stored_pack(history, typed_name)) is None:
        raise no_such_pack(typed_name)
    _save(history, Pack(pack.name), "removing")
    return pack


def _save(history: History, pack: Pack, verb: str) -> None:
    record = PackRecord(history.records.next_timestamp(), pack)
    history.records.save_change(f"{verb} the pack {pack.name}", {PACKS: [record]})
