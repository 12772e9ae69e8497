import os
from pathlib import Path

import pytest
from hypothesis import settings

from wordle_tui.solver.lists import custom_lists

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder of published word lists and results."""
    folder = os.environ.get("WORDLE_REFERENCE_DIR")
    if not folder:
        pytest.skip("WORDLE_REFERENCE_DIR is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def original_lists(reference):
    return custom_lists(
        (reference / "answers-2315.txt").read_text().split(),
        (reference / "allowed-12972.txt").read_text().split(),
    )
