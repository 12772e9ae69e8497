"""Play the game that is installed in the given `bin` folder, in the app and in line mode."""

import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(CHECKOUT))

from tests.support.terminal import Terminal  # noqa: E402


def output(*command: str | Path, stdin: str = "") -> str:
    return subprocess.check_output(command, input=stdin, text=True).strip()


def main(folder: Path) -> None:
    wordle, python = folder / "wordle", folder / "python"
    today = "import datetime, wordle_tui; print(wordle_tui.daily_answer(datetime.date.today()))"
    with Terminal([str(wordle)]) as terminal:
        terminal.wait_for("How to play")
        terminal.send(f"salet\r{output(python, '-c', today)}\r")
        terminal.wait_for("Magnificent! 2/6")
        terminal.send("\x12")
        terminal.wait_for("from an empty board")
        terminal.send("\x03")
        assert terminal.finish() == 0
    assert "streak 1" in output(folder / "wordle-tui", "status")
    code = output(wordle, "challenge", "abide")
    assert f"challenge {code} 1/6" in output(wordle, "play", code, stdin="abide")
    for length in ("4", "6", "7", "8"):
        assert "Meaning" in output(wordle, "--length", length, stdin=":giveup\nyes")
    for language in ("es", "fr", "de", "pt", "nl"):
        assert "Meaning of" in output(wordle, "--language", language, stdin=":giveup\nyes")

    package = Path(output(python, "-c", "import wordle_tui; print(wordle_tui.__path__[0])"))
    assert package.is_relative_to(folder.parent)
    source = CHECKOUT / "wordle_tui"
    for file in source.rglob("*.*"):
        if file.suffix in (".py", ".tcss", ".json"):
            assert (package / file.relative_to(source)).exists(), f"{file} is not shipped"
    for notice in [*CHECKOUT.glob("words/**/CREDITS.md"), *CHECKOUT.glob("words/**/licenses/*")]:
        assert (package / notice.relative_to(CHECKOUT)).exists(), f"{notice.name} is not shipped"
    print(f"Played a game installed {folder.parent.name}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
