"""Fetches the source packages and unpacks them, without installing anything."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from .files import RecipeError


@dataclass(frozen=True)
class Package:
    version: str
    root: Path


def fetch_debian(name: str, workspace: Path) -> Package:
    run(workspace, "apt-get", "download", name)
    archive = next(workspace.glob(f"{name}_*.deb")).name
    run(workspace, "dpkg-deb", "--extract", archive, name)
    return Package(run(workspace, "dpkg-deb", "--field", archive, "Version"), workspace / name)


def fetch_npm(name: str, version: str, workspace: Path) -> Package:
    run(workspace, "npm", "pack", "--ignore-scripts", f"{name}@{version}")
    (workspace / name).mkdir()
    run(workspace, "tar", "-xzf", f"{name}-{version}.tgz", "-C", name)
    return Package(version, workspace / name / "package")


def run(folder: Path, *command: str) -> str:
    """Run a command in a folder, and return what it prints."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    except FileNotFoundError:
        raise RecipeError(f"{command[0]} is needed but is not installed") from None
    except subprocess.CalledProcessError as error:
        raise RecipeError(f"`{' '.join(command)}` failed: {error.stderr.strip()}") from None
    return done.stdout.strip()
