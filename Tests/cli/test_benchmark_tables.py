"""`make bench BENCH=--write` puts each suite's figures into the docs."""

import importlib
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def bench(root, monkeypatch):
    monkeypatch.syspath_prepend(root / "Benchmarks")
    return importlib.import_module("bench")


def test_each_suite_replaces_its_own_table_and_shows_no_target(bench, tmp_path):
    pages = [Path(shutil.copy(page, tmp_path)) for page in bench.PAGES]

    def lines(is_table):
        text = "".join(page.read_text(encoding="utf-8") for page in pages)
        return [line for line in text.splitlines() if line.startswith("|") == is_table]

    prose, suites = lines(is_table=False), bench.suites(Path("uigen"), "1")
    for suite in suites:
        bench.write_table(suite, [bench.Row(suite, 3, "a peer", 2, target=1)], pages)
    assert lines(is_table=False) == prose
    assert {line for line in lines(is_table=True) if "×" in line} == {
        f"| {suite} | 3 s | a peer: 2 s | **1.5×** |" for suite in suites
    }


def test_a_suite_without_a_table_is_refused(bench):
    with pytest.raises(SystemExit, match="suite: unheard-of"):
        bench.write_table("unheard-of", [], bench.PAGES)
