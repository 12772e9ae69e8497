"""Time the optimal search as whole processes, beside a peer if one is given.

    WORDLE_REFERENCE_DIR=... python -m benchmarks.optimal [--peer PATH] [--runs N]

The peer is a build of Alex Selby's solver, alex1770/wordle. Linux only.
"""

import argparse
import json
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.measure import compile_as_an_install_does, whole_run


@dataclass(frozen=True)
class Work:
    name: str
    command: list[str]
    peer_arguments: list[str] | None = None


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--peer", type=Path, help="the peer's binary")
    parser.add_argument("--runs", type=int, default=5, help="runs to take the median of")
    options = parser.parse_args()
    compile_as_an_install_does()
    if not (reference := os.environ.get("WORDLE_REFERENCE_DIR")):
        print("Skipping the searches: WORDLE_REFERENCE_DIR is not set.", file=sys.stderr)
        return
    print("| Work | Total | Time | Memory | Peer | Time / peer |")
    print("|---|--:|--:|--:|--:|--:|")
    for work in searches(Path(reference).resolve()):
        print("|", " | ".join(measure(work, options.peer, options.runs)), "|", flush=True)


def searches(reference: Path) -> list[Work]:
    answers, allowed = str(reference / "answers-2315.txt"), str(reference / "allowed-12972.txt")

    def search(name: str, opener: str, *flags: str) -> Work:
        command = ["simulate", "--opener", opener, "--strategy", "optimal", *flags]
        command += ["--answers", answers, "--allowed", allowed]
        peer = ["-h", answers, "-a", allowed, "-w", opener, *(["-H"] if "--hard" in flags else [])]
        return Work(name, command, peer if "--prove" in flags else None)

    return [
        search("Prove SALET", "salet", "--prove"),
        search("Prove RAISE", "raise", "--prove"),
        search("Prove CRANE", "crane", "--prove"),
        search("Prove ADIEU", "adieu", "--prove"),
        search("Prove SALET, hard", "salet", "--prove", "--hard"),
        search("Quick SALET", "salet"),
        search("Quick FUZZY", "fuzzy"),
        search("Quick QAJAQ", "qajaq"),
        search("Quick QAJAQ, hard", "qajaq", "--hard"),
    ]


def measure(work: Work, peer: Path | None, runs: int) -> list[str]:
    """A row of the table. Ours and the peer's runs alternate, so that both meet the same load."""
    ours, theirs = [], []
    for _ in range(runs):
        ours.append(whole_run([sys.executable, "-m", "wordle_tui", *work.command, "--json"]))
        if peer and work.peer_arguments:
            theirs.append(whole_run([str(peer.resolve()), *work.peer_arguments]))
    total = json.loads(ours[0].output).get("total")
    seconds = median(each.seconds for each in ours)
    cells = [work.name, f"{total:,}" if total else "", f"{seconds:.2f} s"]
    cells.append(f"{max(each.megabytes for each in ours):.0f} MB")
    if not theirs:
        return [*cells, "", ""]
    if not re.search(rf"score = {total}\b", theirs[0].output):
        sys.exit(f"{work.name}: the peer does not report our total, {total}.")
    peer_seconds = median(each.seconds for each in theirs)
    return [*cells, f"{peer_seconds:.2f} s", f"{seconds / peer_seconds:.2f}"]


if __name__ == "__main__":
    main()
