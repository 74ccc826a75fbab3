#!/usr/bin/env python3
"""Fuzz the parsers, each on a core of its own, from the repository's root:  fuzz_parsers.py SECONDS [TARGET…]

The targets are json, log, type, schema, pattern and import. Each keeps its corpus, its output and its finds under
.build/fuzz/TARGET.
"""

import os
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from seeds import SEEDS, dictionary

OUT = Path(".build/fuzz")


def fuzz(target: str, seconds: int) -> tuple[bool, str]:
    """Whether it found nothing, and what to say of the run."""
    folder = OUT / target
    shutil.rmtree(folder / "seeds", ignore_errors=True)
    for name in ("seeds", "corpus"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    seeds = sorted(set(SEEDS[target]()))
    for number, seed in enumerate(seeds):
        (folder / "seeds" / str(number)).write_bytes(seed)
    (folder / "words").write_text(dictionary(seeds))

    flags = [f"-max_total_time={seconds}", "-max_len=4096", "-timeout=30", "-rss_limit_mb=1024", "-print_final_stats=1"]
    flags += ["-entropic_scale_per_exec_time=1", "-print_funcs=0"]
    flags += [f"-dict={folder}/words", f"-artifact_prefix={folder}/", f"{folder}/corpus", f"{folder}/seeds"]
    # Swift allocates often, so noting the stack of each allocation would take most of the time.
    sanitizer = "malloc_context_size=2:quarantine_size_mb=32"
    # The check at exit takes a global for a leak if its pointer holds an enum's tag. Each input is still checked.
    sanitizer += ":leak_check_at_exit=0"
    environment = {"ASAN_OPTIONS": sanitizer, **os.environ, "UIGEN_FUZZ_TARGET": target, "SWIFT_BACKTRACE": "enable=no"}
    start = time.monotonic()
    with (folder / "output").open("wb") as output:
        process = subprocess.Popen([OUT / "fuzz-parsers", *flags], env=environment, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
    wall, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime

    text = (folder / "output").read_text(errors="replace")
    runs, edges = (re.findall(pattern, text) or ["0"] for pattern in (r"executed_units: (\d+)", r" cov: (\d+)"))
    summary = f"{target}: {int(runs[-1]):,} inputs, {int(edges[-1]):,} edges, {wall:.0f} s, {cpu:.0f} s of CPU"
    if status == 0:
        return True, f"{summary}, no find"
    finds = re.findall(r"Test unit written to (\S+)", text)
    again = "".join(f"\n  again: UIGEN_FUZZ_TARGET={target} {OUT}/fuzz-parsers {find}" for find in finds)
    return False, f"{summary}, FAILED: see {folder}/output{again}"


def main() -> None:
    targets = sys.argv[2:] or list(SEEDS)
    if len(sys.argv) < 2 or not sys.argv[1].isdigit() or not set(targets) <= set(SEEDS):
        sys.exit(__doc__)

    def run(target: str) -> bool:
        is_clean, summary = fuzz(target, max(1, int(sys.argv[1])))
        print(summary, flush=True)
        return is_clean

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(not all(list(pool.map(run, targets))))


if __name__ == "__main__":
    main()
