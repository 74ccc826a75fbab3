#!/usr/bin/env python3
"""Run every benchmark, and print a table of the ratios. The status is 1 if a target is missed."""

import argparse
import html
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import HERE, PYTHON, ROOT, Command

PAGES = [ROOT / "docs/performance.md", ROOT / "docs/benchmarks.md"]
CHART = ROOT / "docs/images/performance.svg"


@dataclass
class Row:
    work: str
    ours: float
    peer: str = ""
    theirs: float | None = None
    target: float | None = None
    unit: str = "s"

    @property
    def result(self) -> float:
        return self.ours / self.theirs if self.theirs else self.ours

    @property
    def is_missed(self) -> bool:
        return self.target is not None and self.result > self.target

    def figure(self, value: float) -> str:
        if self.unit == "s" and value < 1:
            return f"{value * 1000:.3g} ms"
        return f"{value:,.0f} {self.unit}" if value >= 1000 else f"{value:.3g} {self.unit}"

    def cells(self) -> list[str]:
        peer = [f"{self.peer}: {self.figure(self.theirs)}", f"**{self.result:.2g}×**"] if self.theirs else ["", ""]
        return [self.work, self.figure(self.ours), *peer]

    def verdict(self) -> str:
        target = "" if self.target is None else f"{self.target:g}{'×' if self.theirs else ' ' + self.unit}"
        return target + (" (missed)" if self.is_missed else "")


def suites(uigen: Path, seed: str) -> dict[str, Command]:
    return {
        "generate": [*PYTHON, HERE / "compare.py", uigen, "generate", "", seed],
        "swift": [*PYTHON, HERE / "generated_swift.py", uigen, seed],
        "kotlin": [*PYTHON, HERE / "generated_kotlin.py", uigen, seed],
        "validate": [*PYTHON, HERE / "compare.py", uigen, "validate", "", seed],
        "javascript": [*PYTHON, HERE / "javascript.py", uigen, seed],
        "logs": [*PYTHON, HERE / "logs.py", uigen, seed],
        "plugin": [*PYTHON, HERE / "plugin.py", uigen, seed],
        "scaling": [*PYTHON, HERE / "scaling.py", uigen],
    }


def table(rows: list[Row], with_targets: bool = False) -> str:
    heads = ["work", "uigen", "compared with", "ratio", *["target"] * with_targets]
    lines = [heads, ["---"] * len(heads), *(row.cells() + [row.verdict()] * with_targets for row in rows)]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def write_table(suite: str, rows: list[Row], pages: list[Path]) -> None:
    """Replaces the table that follows the suite's marker, on whichever page has it."""
    marker = f"<!-- suite: {suite} -->\n"
    for page in pages:
        before, found, after = page.read_text(encoding="utf-8").partition(marker)
        if found:
            page.write_text(before + marker + table(rows) + re.sub(r"\A(\|.*\n)*", "", after), encoding="utf-8")
            return
    sys.exit(f"no page has the line {marker.strip()}")


def chart(rows: list[Row]) -> str:
    """A bar for each row that is to beat a peer, on a track as long as the peer's time."""
    shown = [row for row in rows if row.theirs and row.target and row.target <= 1]
    parts = []
    for index, row in enumerate(shown):
        top = 52 + 52 * index
        label = html.escape(f"{row.work}, beside {row.peer}".replace("`", ""))
        width = max(2, min(1, row.result) * 600)
        parts.append(
            f'<text x="20" y="{top + 12}">{label}</text>'
            f'<rect x="20" y="{top + 20}" width="600" height="16" rx="3" fill="#dde3ea"/>'
            f'<rect x="20" y="{top + 20}" width="{width:.0f}" height="16" rx="3" fill="#1f6feb"/>'
            f'<text x="630" y="{top + 33}" font-weight="bold">{row.result:.2g}×</text>\n'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{62 + 52 * len(shown)}" role="img" '
        'font-family="sans-serif" font-size="13" fill="#1f2328">\n<rect width="100%" height="100%" fill="#fff"/>\n'
        '<text x="20" y="30" font-size="15" font-weight="bold">uigen\'s time (blue) as a share of its peer\'s (grey)'
        f"</text>\n{''.join(parts)}</svg>\n"
    )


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
    rows: list[Row] = []
    for name in options.suites or commands:
        print(f"Running {name}…", file=sys.stderr)
        found = [Row(**json.loads(line)) for line in subprocess.check_output(commands[name], text=True).splitlines()]
        rows += found
        if options.write:
            write_table(name, found, PAGES)
    print(table(rows, with_targets=True), end="")
    if options.write and not options.suites:
        CHART.write_text(chart(rows))
    sys.exit(any(row.is_missed for row in rows))


if __name__ == "__main__":
    main()
