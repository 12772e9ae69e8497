"""The record of a pack that was added or removed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from wordle_tui.engine.pack import Pack


class PackRecord(NamedTuple):
    """A pack as it was added. One with no words is the removal of the pack of that name."""

    timestamp: int
    pack: "Pack"

    @property
    def is_removal(self) -> bool:
        return not self.pack.words


def latest_packs(records: Iterable[PackRecord]) -> list[PackRecord]:
    """Return the latest record of each pack's name."""
    return list({record.pack.name: record for record in sorted(records)}.values())
