"""`make bench` judges each suite's rows, and with `--write` puts them into the docs."""

import importlib
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest


@pytest.fixture
def bench(root, monkeypatch, tmp_path):
    """bench.py, writing to copies of the docs."""
    monkeypatch.syspath_prepend(root / "Benchmarks")
    bench = importlib.import_module("bench")
    monkeypatch.setattr(bench, "PAGES", [Path(shutil.copy(page, tmp_path)) for page in bench.PAGES])
    monkeypatch.setattr(bench, "CHART", tmp_path / "chart.svg")
    monkeypatch.setattr(bench, "WRITTEN", tmp_path / "written")
    monkeypatch.setenv("PYTHONPATH", str(root / "Benchmarks"))
    return bench


def suite(code):
    return [sys.executable, "-B", "-c", f"from measure import *\n{code}"]


def docs(bench):
    return "".join(page.read_text(encoding="utf-8") for page in bench.PAGES)


def test_each_suite_replaces_its_own_table_and_shows_no_target(bench):
    def lines(is_table):
        return [line for line in docs(bench).splitlines() if line.startswith("|") == is_table]

    prose, names = lines(is_table=False), bench.suites(Path("uigen"), "1")
    assert bench.run({name: suite(f"report({name!r}, 3, 'a peer', 4, 1, 'kB')") for name in names}, writes=True)
    assert lines(is_table=False) == prose
    assert {line for line in lines(is_table=True) if "×" in line} == {
        f"| {name} | 3 kB | a peer: 4 kB | **0.75×** |" for name in names
    }


def test_each_suite_has_its_script(bench):
    assert [name for name, command in bench.suites(Path("uigen"), "1").items() if not command[2].is_file()] == []


def test_a_suite_without_a_table_is_refused(bench):
    with pytest.raises(SystemExit, match="suite: unheard-of"):
        bench.run({"unheard-of": suite("report('work', 1, unit='kB')")}, writes=True)


@pytest.mark.parametrize(
    ("basis", "is_met", "verdict"),
    [("clock", True, "**0.25×** clock | 0.3× |"), ("CPU", False, "**0.5×** CPU | 0.3× (m")],
)
def test_a_time_shows_both_figures_and_which_one_is_judged(bench, capsys, basis, is_met, verdict):
    row = f"report('work', Time(0.5, 1), 'a peer', Time(2, 2), 0.3, basis={basis!r})"
    assert bench.run({"swift": suite(row)}, writes=False) == is_met
    assert f"| work | 500 ms (1 s CPU) | a peer: 2 s (2 s CPU) | {verdict}" in capsys.readouterr().out


@pytest.mark.parametrize("fault", ["sys.exit(1)", "print('no row')"])
def test_a_failing_suite_keeps_its_table_and_loses_no_other(bench, capsys, fault):
    commands = {
        "swift": suite(f"report('half done', 1, unit='kB')\n{fault}"),
        "kotlin": suite("report('all done', 1, unit='kB')"),
    }
    assert not bench.run(commands, writes=True)
    printed = capsys.readouterr()
    assert "Failed: swift\n" in printed.err and "half done" in printed.out + printed.err
    assert "| all done | 1 kB |" in printed.out
    assert "all done" in docs(bench) and "half done" not in docs(bench)


def test_the_chart_waits_for_every_suite_and_shows_the_chosen_rows(bench):
    names = ["swift", "kotlin"]
    for name in names:
        assert not bench.CHART.exists()
        rows = f"report('<{name}>', 1, 'a `peer`', 4, is_charted=True)\nreport('other', 1, 'a peer', 2)"
        bench.run({name: suite(rows)}, writes=True)
        bench.write_chart(names)
    texts = list(ElementTree.parse(bench.CHART).getroot().itertext())
    assert [text for text in texts if text.strip()][1:] == [
        *("<swift>, beside a peer", "0.25×"),
        *("<kotlin>, beside a peer", "0.25×"),
    ]


def test_processor_time_covers_children_and_leaves_out_sleep(bench):
    child = [sys.executable, "-c", "import time\nwhile time.process_time() < 0.1: pass"]
    parent = f"import subprocess, time\nsubprocess.run({child!r})\ntime.sleep(0.3)"
    time = importlib.import_module("measure").measure([sys.executable, "-c", parent]).time
    assert 0.1 <= time.cpu <= time.clock - 0.25


def test_the_wide_workload_fits_its_schema(bench, uigen, tmp_path):
    schema = importlib.import_module("wide").Model(seed=1, elements=3).write(tmp_path)
    result = uigen("validate", tmp_path / "Element.jsonl", "--schema", schema, "--type", "Element", "--strict")
    assert result.returncode == 0 and "200" in result.stdout + result.stderr
