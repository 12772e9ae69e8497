"""Film a game in a real xterm for the README: `make animation`.

It needs Debian's xvfb, xterm, xdotool, imagemagick and fonts-dejavu-core.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.sample_history import fill, sample_games
from tests.support.scenes import FILMED, NOW, ROOT, SCENES

GIF = ROOT / "docs/screenshots/game.gif"
_TOOLS = ("Xvfb", "xterm", "xdotool", "convert")
_FRAME_SECONDS, _KEY_SECONDS = 0.04, 0.13
_LAUNCHER = (
    "import time_machine; from wordle_tui.main import main;"
    f"time_machine.travel({NOW.timestamp()}).start(); main()"
)


def main() -> None:
    if missing := [tool for tool in _TOOLS if not shutil.which(tool)]:
        sys.exit(f"{missing[0]} is missing. {__doc__.splitlines()[-1]}")
    with tempfile.TemporaryDirectory() as name, _game_on_screen(Path(name)) as environment:
        folder = Path(name)
        frames = _record_frames(folder, environment)
        window = subprocess.check_output(
            ["xdotool", "search", "--class", "xterm", "getwindowgeometry"],
            env=environment,
            text=True,
        )
        delays = [part for path, ms in frames for part in ("-delay", f"{ms}x1000", str(path))]
        crop = ["-crop", f"{window.split()[-1]}+0+0", "+repage"]
        # With one palette for all, a frame need hold only the pixels that changed.
        palette = ["+dither", "-remap", str(frames[-1][0])]
        optimize = ["-layers", "Optimize"]
        subprocess.run(["convert", *delays, *crop, *palette, *optimize, str(GIF)], check=True)
    print(f"{GIF.name}: {len(frames)} frames, {GIF.stat().st_size / 1000:.0f} KB")


@contextmanager
def _game_on_screen(folder: Path) -> Iterator[dict[str, str]]:
    fill(folder, sample_games(NOW.date(), missed=0.04))
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "960x600x24", "-fbdir", str(folder)]
    with ExitStack() as running:
        screen = running.enter_context(
            subprocess.Popen([*server, "-nocursor"], stdout=subprocess.PIPE)
        )
        running.callback(screen.terminate)
        assert screen.stdout
        environment = os.environ | {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "WORDLE_TUI_HOME": str(folder),
            "COLORTERM": "truecolor",
            "LANG": "C.UTF-8",
            "TZ": "UTC",
        }
        font = ["-fa", "DejaVu Sans Mono", "-fs", "11", "-b", "0", "-bw", "0"]
        window = ["-tn", "xterm-256color", "-geometry", "{}x{}+0+0".format(*SCENES[FILMED].size)]
        xterm = ["xterm", *font, *window, "-e", sys.executable, "-c", _LAUNCHER]
        running.callback(running.enter_context(subprocess.Popen(xterm, env=environment)).terminate)
        time.sleep(4)
        yield environment


def _record_frames(folder: Path, environment: dict[str, str]) -> list[tuple[Path, int]]:
    """Play the game, and return each changed frame with its duration in milliseconds."""
    keys = ["sleep", "0.6"]
    for guess in SCENES[FILMED].guesses:
        keys += [
            "key",
            "--delay",
            str(round(1000 * _KEY_SECONDS)),
            *guess,
            "Return",
            "sleep",
            "1.4",
        ]
    captured: list[tuple[Path, float]] = []
    last = b""
    with subprocess.Popen(["xdotool", *keys, "sleep", "4.5"], env=environment) as typist:
        while typist.poll() is None:
            if (picture := (folder / "Xvfb_screen0").read_bytes()) != last:
                (path := folder / f"{len(captured)}.xwd").write_bytes(last := picture)
                captured.append((path, time.monotonic()))
            time.sleep(_FRAME_SECONDS)
    ends = [*(moment for _, moment in captured[1:]), time.monotonic()]
    return [
        (path, round(1000 * (end - start)))
        for (path, start), end in zip(captured, ends, strict=True)
    ]


if __name__ == "__main__":
    main()
