"""A reader for tab-separated tables of test cases."""

import csv
from pathlib import Path


def table(path: Path) -> list[dict[str, str]]:
    """Read a TSV file as one dict for each line, keyed by the header."""
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))
