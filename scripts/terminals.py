"""Play the game in real terminal emulators, each on a virtual display: `make terminals`."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from wordle_tui.engine.codes import code_for

ROOT = Path(__file__).resolve().parent.parent
PHOTOS = ROOT / "build" / "terminals"
WORDLE = (sys.executable, "-m", "wordle_tui")
# The command that starts each terminal, up to the program that it is to run.
TERMINALS = {
    "kitty": ("kitty", "-o", "initial_window_width=80c", "-o", "initial_window_height=24c"),
    "alacritty": ("alacritty", "--command"),
    "konsole": ("konsole", "--nofork", "-e"),
    "xfce4-terminal": ("xfce4-terminal", "--disable-server", "--execute"),
}
_TOOLS = ("Xvfb", "xdotool", "setxkbmap", "xclip", "import", "dbus-run-session")
_PACKAGES = (
    "kitty alacritty konsole xfce4-terminal xvfb xdotool x11-xkb-utils xclip imagemagick dbus "
    "libgl1-mesa-dri libegl1 libxkbcommon-x11-0 fonts-dejavu-core fonts-noto-color-emoji"
)
_CODE = code_for("abide")
_SHARE_TEXT = f"Wordle TUI challenge {_CODE} 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
# X key codes, which name a key whatever the layout prints on it.
_APOSTROPHE, _E, _C, _CONTROL = "48", "26", "54", "37"
_TIMEOUT_SECONDS = 60


class StepFailedError(Exception):
    """A step that did not have its effect in time."""


class Desktop:
    """A virtual display and a home folder, with nothing of the user's in either."""

    def __init__(self, display: str, home: Path) -> None:
        self.home = home
        self.environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "DISPLAY": display,
            "HOME": str(home),
            "WORDLE_TUI_HOME": str(home / "data"),  # Alacritty puts the user's own HOME back.
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "NO_AT_BRIDGE": "1",
        }

    def run(self, *command: str, check: bool = True) -> str:
        """Run a command on this desktop, and return its output."""
        return subprocess.run(
            command,
            env=self.environment,
            check=check,
            capture_output=True,
            encoding="utf-8",
            timeout=_TIMEOUT_SECONDS,
        ).stdout.strip()

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", "60", *keys)

    def output_of(self, *command: str) -> Callable[[], str]:
        """Return a function that runs `command` for its output, even if it fails."""
        return lambda: self.run(*command, check=False)


def main() -> int:
    names = sys.argv[1:] or list(TERMINALS)
    if not set(names) <= set(TERMINALS):
        print(f"Choose from: {', '.join(TERMINALS)}", file=sys.stderr)
        return 2
    if missing := [tool for tool in (*_TOOLS, *names) if not shutil.which(tool)]:
        print(f"Not installed: {', '.join(missing)}", file=sys.stderr)
        print(f"On Debian or Ubuntu: sudo apt install {_PACKAGES}", file=sys.stderr)
        return 1
    PHOTOS.mkdir(parents=True, exist_ok=True)
    passed = [_check_terminal(name) for name in names]
    print(f"Photographs and logs are in {PHOTOS}")
    return 0 if all(passed) else 1


def _check_terminal(name: str) -> bool:
    """Play in one terminal, print how it went, and return whether every step worked."""
    game = f"touch started; {shlex.join([*WORDLE, 'play', _CODE])}; echo $? >status"
    command = ("dbus-run-session", "--", *TERMINALS[name], "sh", "-c", game)
    with _desktop() as desktop, (PHOTOS / f"{name}.log").open("wb") as log:
        try:
            desktop.run("setxkbmap", "us", "-variant", "intl")
            with _process(command, desktop.home, desktop.environment, log.fileno()):
                _play(desktop, PHOTOS / f"{name}.png")
        except (StepFailedError, subprocess.SubprocessError) as error:
            print(f"{name}: FAILED. {error}", flush=True)
            return False
    print(f"{name}: played, typed é, shared, and quit on a Hebrew layout", flush=True)
    return True


def _play(desktop: Desktop, photo: Path) -> None:
    started, status = desktop.home / "started", desktop.home / "status"
    windows = desktop.output_of(
        "xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--class", "."
    )
    _wait_for("Opening", lambda: started.exists() and bool(windows()), True)
    window = windows().split()[-1]
    # No window manager is there to give the window the keyboard.
    desktop.run("xdotool", "windowfocus", "--sync", window)
    try:
        desktop.press(*"crane", "Return", *"abide", "Return")
        _wait_for("Playing", desktop.output_of(*WORDLE, "share", "--last"), _SHARE_TEXT)

        desktop.press("ctrl+o", "End", "Return", "ctrl+u", _APOSTROPHE, _E, "Return")
        _wait_for("Typing with a dead key", desktop.output_of(*WORDLE, "settings", "name"), "\xe9")

        desktop.press("Escape")
        time.sleep(1)  # A key that closely follows Esc would be read as part of a sequence.
        desktop.press("ctrl+s")
        clipboard = desktop.output_of("xclip", "-out", "-selection", "clipboard")
        _wait_for("Sharing", clipboard, _SHARE_TEXT)
        time.sleep(2)  # For the photograph, let the game report on the copy.
    finally:
        desktop.run("import", "-window", window, str(photo), check=False)

    desktop.run("setxkbmap", "-layout", "il,us", "-variant", ",")
    desktop.run("xdotool", "keydown", _CONTROL, "key", _C, "keyup", _CONTROL)
    _wait_for("Quitting", lambda: status.exists() and status.read_text().strip(), "0")


def _wait_for(step: str, observe: Callable[[], object], wanted: object) -> None:
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while (seen := observe()) != wanted:
        if time.monotonic() > deadline:
            raise StepFailedError(f"{step} gave {seen!a}, not {wanted!a}.")
        time.sleep(0.5)


@contextmanager
def _desktop() -> Iterator[Desktop]:
    server = (
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x800x24",
    )
    reader, writer = os.pipe()
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        _process(server, Path(home), dict(os.environ), writer),
        os.fdopen(reader) as output,
    ):
        os.close(writer)
        # The server prints the number of a free display once it is ready, perhaps after warnings.
        number = next((line.strip() for line in output if line.strip().isdigit()), None)
        if number is None:
            sys.exit("Xvfb did not start.")
        yield Desktop(f":{number}", Path(home))


@contextmanager
def _process(
    command: Sequence[str], folder: Path, environment: dict[str, str], output: int
) -> Iterator[None]:
    """Run a command in the background in `folder`, and afterwards end it and its children."""
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=output, stderr=output, start_new_session=True
    ) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(main())
