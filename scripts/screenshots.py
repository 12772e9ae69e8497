"""Draw the pictures in the docs and the tests' snapshots: `python -m scripts.screenshots`."""

from tests.support.scenes import ROOT, SCENES, draw


def main() -> None:
    for name, scene in SCENES.items():
        path = ROOT / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(draw(scene), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
