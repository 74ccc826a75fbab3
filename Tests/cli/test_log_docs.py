import json
import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"


def block(page, language, index=0):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[index]


def test_the_bare_and_the_wrapped_record_are_both_read(uigen):
    schema = uigen.write("menu.uigen.yaml", block("validation.md", "yaml"))
    for record in block("logs.md", "json").splitlines():
        assert uigen("validate", "-", "--schema", schema, "--strict", input=record).stdout == "No faults in 1 record.\n"


def test_the_json_report_is_as_shown(uigen):
    uigen.write("menu.uigen.yaml", block("validation.md", "yaml"))
    uigen.write("run.jsonl", block("validation.md", "json").splitlines()[0])
    assert uigen.report("validate", "run.jsonl", "--schema", "menu.uigen.yaml") == json.loads(block("ci.md", "json"))


def test_the_workflow_passes_a_sound_log_and_fails_an_empty_one(uigen):
    steps = [step.split() for step in re.findall(r"run: uigen (.*)", block("ci.md", "yaml"))]
    uigen.write("schemas/menu.uigen.yaml", block("validation.md", "yaml"))
    uigen.write("logs/ui.jsonl", uigen("sample", "schemas").stdout)
    assert [uigen(*step).returncode for step in steps] == [0, 0, 0]
    uigen.write("logs/ui.jsonl", "")
    assert [uigen(*step).returncode for step in steps] == [0, 1, 1]
