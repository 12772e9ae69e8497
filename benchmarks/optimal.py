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
class SearchCase:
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
    for case in searches(Path(reference).resolve()):
        print("|", " | ".join(measure(case, options.peer, options.runs)), "|", flush=True)


def searches(reference: Path) -> list[SearchCase]:
    answers, allowed = str(reference / "answers-2315.txt"), str(reference / "allowed-12972.txt")

    def search(name: str, opener: str, *flags: str) -> SearchCase:
        command = ["simulate", "--opener", opener, "--strategy", "optimal", *flags]
        command += ["--answers", answers, "--allowed", allowed]
        peer = ["-h", answers, "-a", allowed, "-w", opener, *(["-H"] if "--hard" in flags else [])]
        return SearchCase(name, command, peer if "--prove" in flags else None)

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


def measure(case: SearchCase, peer: Path | None, runs: int) -> list[str]:
    """Time one search, and return its table row. Our runs alternate with the peer's."""
    our_runs, peer_runs = [], []
    for _ in range(runs):
        our_runs.append(whole_run([sys.executable, "-m", "wordle_tui", *case.command, "--json"]))
        if peer and case.peer_arguments:
            peer_runs.append(whole_run([str(peer.resolve()), *case.peer_arguments]))
    total = json.loads(our_runs[0].output).get("total")
    seconds = median(each.seconds for each in our_runs)
    cells = [case.name, f"{total:,}" if total else "", f"{seconds:.2f} s"]
    cells.append(f"{max(each.megabytes for each in our_runs):.0f} MB")
    if not peer_runs:
        return [*cells, "", ""]
    if not re.search(rf"score = {total}\b", peer_runs[0].output):
        sys.exit(f"{case.name}: the peer does not report our total, {total}.")
    peer_seconds = median(each.seconds for each in peer_runs)
    return [*cells, f"{peer_seconds:.2f} s", f"{seconds / peer_seconds:.2f}"]


if __name__ == "__main__":
    main()
