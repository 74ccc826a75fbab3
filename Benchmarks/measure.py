"""What every benchmark shares: timing commands turn and turn about, and printing a row of the results."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYTHON = [sys.executable, "-B"]
ROUNDS = 7

Command = Sequence[str | Path]


class Run(NamedTuple):
    seconds: float
    mebibytes: float


def measure(command: Command, status: int = 0) -> Run:
    """Wall time and peak memory of one run, which must end with `status`."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, ending, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(ending) != status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Run(seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10))


def best_runs(
    commands: Mapping[str, Command],
    before: Callable[[], object] = lambda: None,
    statuses: Mapping[str, int] | None = None,
    rounds: int = ROUNDS,
) -> dict[str, Run]:
    """Each command's fastest run. They take turns, so that a busy moment hits all alike."""
    best: dict[str, Run] = {}
    for _ in range(rounds):
        for name, command in commands.items():
            before()
            run = measure(command, (statuses or {}).get(name, 0))
            best[name] = min(best.get(name, run), run)
    return best


def workload(kind: str, size: int, seed: int) -> Path:
    """The folder of one of workload.py's workloads. It is kept in the temporary folder between runs."""
    folder = Path(tempfile.gettempdir()) / f"uigen-bench-{kind}-{size}-{seed}"
    if not (folder / "ready").exists():
        subprocess.run([*PYTHON, HERE / "workload.py", kind, str(size), folder, str(seed)], check=True)
        (folder / "ready").touch()
    return folder


def report(
    work: str, ours: float, peer: str = "", theirs: float | None = None, target: float | None = None, unit: str = "s"
) -> None:
    """Prints one row as JSON, for bench.py. `target` bounds the ratio to the peer, or the figure itself without one."""
    row = {"work": work, "ours": ours, "peer": peer, "theirs": theirs, "target": target, "unit": unit}
    print(json.dumps(row), flush=True)
