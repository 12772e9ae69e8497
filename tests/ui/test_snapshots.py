import pytest

from tests.support.scenes import ROOT, SCENES, draw


@pytest.mark.parametrize("name", SCENES)
def test_each_screen_looks_like_its_picture(name):
    stored = (ROOT / f"{name}.svg").read_text(encoding="utf-8")
    unchanged = draw(SCENES[name]) == stored
    assert unchanged, f"Run make screenshots, and look at what changed in {name}.svg"
