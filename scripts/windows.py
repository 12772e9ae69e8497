"""Run `tests/windows/checks.py` on a Windows Python under Wine: `make windows`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv-windows"
PYTHON, PACKAGES = FOLDER / "python", FOLDER / "packages"
VERSION = "3.12"
_TOOLS = {
    "wine": "Wine is needed. On Debian or Ubuntu: sudo apt install wine wine64",
    "micromamba": "micromamba is needed, to fetch a Windows Python. Install it on your PATH.",
}


def main() -> int:
    if missing := [advice for tool, advice in _TOOLS.items() if not shutil.which(tool)]:
        print(*missing, sep="\n", file=sys.stderr)
        return 1
    try:
        _install_python()
        _install_packages()
        if not (FOLDER / "wine").exists():
            _wine("winecfg", "-v", "win10")
        checks = ("tests/windows/checks.py", *sys.argv[1:])
        return _wine(
            PYTHON / "python.exe", "-P", "-m", "pytest", "-c", "tests/windows/pytest.ini", *checks
        )
    except subprocess.CalledProcessError as error:
        print(f"Setting up failed at: {' '.join(map(str, error.cmd))}", file=sys.stderr)
        return 1


def _install_python() -> None:
    if not (PYTHON / "python.exe").exists():
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(PYTHON)]
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *source, f"python={VERSION}"], check=True)
    # To Windows this is the same name as Lib, which holds the standard library.
    if {"lib", "Lib"} <= {path.name for path in PYTHON.iterdir()}:
        shutil.rmtree(PYTHON / "lib")


def _install_packages() -> None:
    shutil.rmtree(PACKAGES, ignore_errors=True)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target"]
    platform = ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"]
    # pip leaves out what only Windows needs, as it judges by the system that it runs on.
    wanted = [str(ROOT), "pytest", "colorama"]
    subprocess.run([*install, str(PACKAGES), *platform, *wanted], check=True)


def _wine(*command: str | Path) -> int:
    # With no display, Wine's clipboard is its own and not the user's.
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION", "TERM", "COLORTERM", "STY")
    environment = {name: value for name, value in os.environ.items() if name not in hidden} | {
        "WINEPREFIX": str(FOLDER / "wine"),
        "WINEDEBUG": "-all",
        # No offers to install .NET or a browser, and the C library that this Python came with.
        "WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
        "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}",
        "PYTHONPATH": f"Z:{PACKAGES}",
    }
    # Python under Wine can't use a redirected file, and Wine's console garbles its output.
    with subprocess.Popen(
        ["wine", *command],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as wine:
        for line in wine.stdout or ():
            print(line, end="", flush=True)
    return wine.returncode


if __name__ == "__main__":
    sys.exit(main())
