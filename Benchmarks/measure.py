"""What every benchmark shares: timing commands turn and turn about, and printing a row of the results."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
CACHE = ROOT / ".build/bench"
PYTHON = [sys.executable, "-B"]
ROUNDS = 7

Command = Sequence[str | Path]
Basis = Literal["clock", "CPU"]


class Time(NamedTuple):
    """Seconds by the clock, and seconds of processor time."""

    clock: float
    cpu: float

    def by(self, basis: Basis) -> float:
        return self.clock if basis == "clock" else self.cpu

    def scaled(self, factor: float) -> "Time":
        return Time(self.clock * factor, self.cpu * factor)


class Run(NamedTuple):
    time: Time
    mebibytes: float
    output: str


def least(times: Iterable[Time]) -> Time:
    return Time(*map(min, zip(*times, strict=True)))


def measure(command: Command, status: int = 0, cwd: Path | None = None) -> Run:
    """One run, which must end with `status`. Processor time and peak memory cover the children that it waited for."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as printed:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdout=printed, stderr=printed)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ending)
        printed.seek(0)
        output = printed.read()
    if process.returncode != status:
        sys.exit(f"{output[-3000:]}status {process.returncode}, not {status}: {' '.join(map(str, command))}")
    mebibytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Run(Time(seconds, usage.ru_utime + usage.ru_stime), mebibytes, output)


def best_runs(
    commands: Mapping[str, Command],
    before: Callable[[], object] = lambda: None,
    statuses: Mapping[str, int] | None = None,
    rounds: int = ROUNDS,
) -> dict[str, Run]:
    """Each command's least time and most memory. They take turns, so that a busy moment hits all alike."""
    best: dict[str, Run] = {}
    for _ in range(rounds):
        for name, command in commands.items():
            before()
            run = measure(command, (statuses or {}).get(name, 0))
            other = best.get(name, run)
            best[name] = Run(least([run.time, other.time]), max(run.mebibytes, other.mebibytes), run.output)
    return best


def read_times(command: Command, cwd: Path | None = None) -> dict[str, Time]:
    """Runs a program that times itself, and prints lines of a name, the clock's seconds and the processor's."""
    lines = subprocess.check_output(command, cwd=cwd, text=True).splitlines()
    return {name: Time(float(clock), float(cpu)) for name, clock, cpu in map(str.split, lines)}


def cached(folder: Path, fill: Callable[[Path], object]) -> Path:
    """A folder that is filled once and kept between runs."""
    if not (folder / "ready").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        fill(folder)
        (folder / "ready").touch()
    return folder


def workload(kind: str, size: int, seed: int) -> Path:
    """The folder of one of workload.py's workloads."""
    return cached(
        Path(tempfile.gettempdir()) / f"uigen-bench-{kind}-{size}-{seed}",
        lambda folder: subprocess.run([*PYTHON, HERE / "workload.py", kind, str(size), folder, str(seed)], check=True),
    )


def report(
    work: str,
    ours: Time | float,
    peer: str = "",
    theirs: Time | float | None = None,
    target: float | None = None,
    unit: str = "",
    basis: Basis = "clock",
    is_charted: bool = False,
) -> None:
    """Prints one row as JSON, for bench.py. `target` bounds the ratio to the peer, or the figure itself without one.

    A plain number needs a `unit`. Of a `Time`, the ratio takes the seconds that `basis` names.
    """
    row = {"work": work, "ours": ours, "peer": peer, "theirs": theirs, "target": target}
    print(json.dumps(row | {"unit": unit, "basis": basis, "is_charted": is_charted}), flush=True)
