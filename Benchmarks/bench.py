#!/usr/bin/env python3
"""Run every benchmark, and print a table of the ratios. The status is 1 if a suite fails or a target is missed."""

import argparse
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

import results
from measure import CACHE, HERE, PYTHON, ROOT, Command
from results import Row

PAGES = [ROOT / "docs/performance.md", ROOT / "docs/benchmarks.md"]
CHART = ROOT / "docs/images/performance.svg"
# The rows of each suite's last --write, so that the chart agrees with the tables after one suite has run again.
WRITTEN = CACHE / "written"


def suites(uigen: Path, seed: str) -> dict[str, Command]:
    return {
        "generate": [*PYTHON, HERE / "compare.py", uigen, "generate", "", seed],
        "validate": [*PYTHON, HERE / "compare.py", uigen, "validate", "", seed],
        "logs": [*PYTHON, HERE / "logs.py", uigen, seed],
        "swift": [*PYTHON, HERE / "generated_swift.py", uigen, seed],
        "wide": [*PYTHON, HERE / "wide_swift.py", uigen, seed],
        "compile": [*PYTHON, HERE / "compiling.py", uigen, seed],
        "kotlin": [*PYTHON, HERE / "generated_kotlin.py", uigen, seed],
        "javascript": [*PYTHON, HERE / "javascript.py", uigen, seed],
        "weight": [*PYTHON, HERE / "weight.py", uigen],
        "plugin": [*PYTHON, HERE / "plugin.py", uigen, seed],
        "scaling": [*PYTHON, HERE / "scaling.py", uigen],
    }


def run(commands: Mapping[str, Command], writes: bool) -> bool:
    """Whether all went well. A suite that fails still shows the rows that it gave, but its table stays as it is."""
    rows: list[Row] = []
    failed = []
    for name, command in commands.items():
        print(f"Running {name}…", file=sys.stderr)
        start = time.monotonic()
        suite = subprocess.run(command, stdout=subprocess.PIPE, text=True)
        print(f"{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
        try:
            found = results.parse(suite.stdout)
        except ValueError:
            print(f"{name} printed more than rows:\n{suite.stdout}", file=sys.stderr)
            found = []
        rows += found
        if suite.returncode != 0 or not found:
            failed.append(name)
        elif writes:
            results.write_table(name, found, PAGES)
            WRITTEN.mkdir(parents=True, exist_ok=True)
            (WRITTEN / name).write_text(suite.stdout, encoding="utf-8")
    print(results.table(rows, with_targets=True), end="", flush=True)
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return not failed and not any(row.is_missed for row in rows)


def write_chart(names: list[str]) -> None:
    if missing := [name for name in names if not (WRITTEN / name).exists()]:
        print(f"The chart stays as it is, until these have run with --write: {', '.join(missing)}", file=sys.stderr)
        return
    rows = results.parse("".join((WRITTEN / name).read_text(encoding="utf-8") for name in names))
    CHART.write_text(results.chart(rows), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("uigen", type=Path, help="a release build")
    parser.add_argument("suites", nargs="*", help="run only these")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--write", action="store_true", help="put the tables and the chart into the docs")
    options = parser.parse_intermixed_args()

    commands = suites(options.uigen.resolve(), options.seed)
    if unknown := set(options.suites) - set(commands):
        parser.error(f"there is no suite {unknown.pop()!r}; they are {', '.join(commands)}")
    is_well = run({name: commands[name] for name in options.suites or commands}, options.write)
    if options.write:
        write_chart(list(commands))
    sys.exit(not is_well)


if __name__ == "__main__":
    main()
