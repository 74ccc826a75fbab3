import json
import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).resolve().parents[2] / "docs/diagnostics.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^### (\S+)\n(.*?)(?=^##|\Z)", PAGE, re.MULTILINE | re.DOTALL))
BLOCK = r"\n\n```\w*\n(.*?)\n```"


def codes(uigen, command):
    if command[0] == "import":
        # Its standard output is the schema.
        return re.findall(r"(?m)\[([a-z-]+)\]$", uigen(*command).stderr)
    return [diagnostic["code"] for diagnostic in uigen.report(*command)["diagnostics"]]


def test_the_page_is_fresh(uigen):
    assert uigen("explain", "--markdown").stdout == PAGE, "run: uigen explain --markdown > docs/diagnostics.md"


def test_the_page_has_every_code(uigen):
    uigen.write("a.uigen.yaml", "uigen: 1\nmodule: A\n")
    [run] = json.loads(uigen("check", "a.uigen.yaml", "--format", "sarif").stdout)["runs"]
    assert {rule["id"] for rule in run["tool"]["driver"]["rules"]} == set(SECTIONS)


@pytest.mark.parametrize("code", SECTIONS)
def test_the_faulty_example_gives_its_code_and_the_mended_one_none(uigen, code):
    for name, text in re.findall(r"With `(\S+)`:" + BLOCK, SECTIONS[code], re.DOTALL):
        uigen.write(name, text + "\n")
    pattern = rf"Faulty `(\S+)`, for `uigen ([^`]+)`:{BLOCK}(?:\n\nMended:{BLOCK})?"
    name, command, faulty, mended = re.search(pattern, SECTIONS[code], re.DOTALL).groups()
    for text, expected in [(faulty, [code]), (mended, [])]:
        # Without a mended text, the mend is that the file goes.
        uigen.write(name, text + "\n") if text else (uigen.folder / name).unlink()
        assert codes(uigen, command.split()) == expected


def test_one_code_the_list_and_a_slip(uigen):
    assert re.match(
        r"late-reply \(warning\)\n.*Faulty run.jsonl:.*Mended:", uigen("explain", "late-reply").stdout, re.DOTALL
    )
    assert re.findall(r"^  (\S+)", uigen("explain").stdout, re.MULTILINE) == list(SECTIONS)
    result = uigen("explain", "late-replay")
    assert result.returncode == 2 and "did you mean 'late-reply'?" in result.stderr
