"""The rows that the suites report, as tables and as a chart."""

import html
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import Basis, Time


def amount(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def duration(seconds: float) -> str:
    return amount(seconds * 1000, "ms") if seconds < 1 else amount(seconds, "s")


@dataclass
class Row:
    """The arguments of `measure.report`."""

    work: str
    ours: Time | float
    peer: str = ""
    theirs: Time | float | None = None
    target: float | None = None
    unit: str = ""
    basis: Basis = "clock"
    is_charted: bool = False

    def number(self, figure: Time | float) -> float:
        return figure.by(self.basis) if isinstance(figure, Time) else figure

    def text(self, figure: Time | float) -> str:
        if isinstance(figure, Time):
            return f"{duration(figure.clock)} ({duration(figure.cpu)} CPU)"
        return amount(figure, self.unit)

    @property
    def result(self) -> float:
        return self.number(self.ours) / (1 if self.theirs is None else self.number(self.theirs))

    @property
    def is_missed(self) -> bool:
        return self.target is not None and self.result > self.target

    @property
    def ratio(self) -> str:
        """With a third digit near 1, where two would hide which side is ahead."""
        return f"{self.result:.2f}×" if 0.95 < self.result < 2 else f"{float(f'{self.result:.2g}'):g}×"

    @property
    def ratio_note(self) -> str:
        return f" {self.basis}" if isinstance(self.ours, Time) else ""

    def cells(self) -> list[str]:
        if self.theirs is None:
            return [self.work, self.text(self.ours), "", ""]
        peer = f"{self.peer}: {self.text(self.theirs)}"
        return [self.work, self.text(self.ours), peer, f"**{self.ratio}**{self.ratio_note}"]

    def verdict(self) -> str:
        target = "" if self.target is None else f"{self.target:g}{' ' + self.unit if self.theirs is None else '×'}"
        return target + (" (missed)" if self.is_missed else "")


def parse(printed: str) -> list[Row]:
    """JSON has a `Time` as a list."""
    rows = map(json.loads, printed.splitlines())
    return [Row(**row | {key: Time(*row[key]) for key in row if isinstance(row[key], list)}) for row in rows]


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
    """A bar for each charted row, on a track that stands for the peer. Bars that outrun theirs shorten the scale."""
    shown = [row for row in rows if row.is_charted]
    track = 560 / max(1, *(row.result for row in shown))
    parts = []
    for index, row in enumerate(shown):
        top = 48 + 46 * index
        label = html.escape(f"{row.work}, beside {row.peer}".replace("`", ""))
        parts.append(
            f'<text x="20" y="{top + 12}">{label}</text>'
            f'<rect x="20" y="{top + 19}" width="{track:.0f}" height="16" rx="3" fill="#dde3ea"/>'
            f'<rect x="20" y="{top + 22}" width="{max(2, row.result * track):.0f}" height="10" rx="2" fill="#1f6feb"/>'
            f'<text x="592" y="{top + 32}"><tspan font-weight="bold">{row.ratio}</tspan>{row.ratio_note}</text>\n'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{58 + 46 * len(shown)}" role="img" '
        'font-family="sans-serif" font-size="13" fill="#1f2328">\n<rect width="100%" height="100%" fill="#fff"/>\n'
        '<text x="20" y="30" font-size="15" font-weight="bold">uigen (blue) beside its peer (grey): less is better'
        f"</text>\n{''.join(parts)}</svg>\n"
    )
