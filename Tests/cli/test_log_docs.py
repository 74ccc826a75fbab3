import json
import re
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parents[2] / "docs"


def block(page, language, index=0):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[index]


@pytest.fixture
def example(uigen):
    uigen.write("menu.uigen.yaml", block("logs.md", "yaml"))
    uigen.write("run.jsonl", block("logs.md", "json"))
    return uigen


def test_the_first_example_prints_what_the_page_shows(example):
    command, output = block("logs.md", "console").split("\n", 1)
    assert example(*command.split()[2:]).stdout == output


@pytest.mark.parametrize(("index", "schema", "log"), [(1, "bag", "bag.jsonl"), (2, "routes", "route.json")])
def test_the_later_examples_print_what_the_page_shows(uigen, index, schema, log):
    uigen.write(f"{schema}.uigen.yaml", block("logs.md", "yaml", index))
    uigen.write(log, block("logs.md", "json", index))
    command, output = block("logs.md", "console", index).split("\n", 1)
    assert uigen(*command.split()[2:]).stdout == output


def test_the_json_report_is_as_shown(example):
    example.write("run.jsonl", block("logs.md", "json").splitlines()[0])
    assert example.report("validate", "run.jsonl", "--schema", "menu.uigen.yaml") == json.loads(block("ci.md", "json"))


def test_the_workflow_passes_a_sound_log_and_fails_an_empty_one(uigen):
    steps = [step.split() for step in re.findall(r"run: uigen (.*)", block("ci.md", "yaml"))]
    uigen.write("schemas/menu.uigen.yaml", block("logs.md", "yaml"))
    uigen.write("logs/ui.jsonl", uigen("sample", "schemas").stdout)
    assert [uigen(*step).returncode for step in steps] == [0, 0, 0]
    uigen.write("logs/ui.jsonl", "")
    assert [uigen(*step).returncode for step in steps] == [0, 1, 1]
