"""docs/command-line.md has one table of flags for each command, and they are the tool's own."""

import re

import pytest


@pytest.fixture
def sections(root):
    """The text under each command's heading, and under "" the text before the first."""
    page = (root / "docs/command-line.md").read_text(encoding="utf-8")
    common, *rest = re.split(r"(?m)^### (\w+)\n", re.search(r"(?ms)^## Commands\n(.*?)^## ", page)[1])
    return {"": common, **dict(zip(rest[::2], rest[1::2], strict=True))}


def tabled(text):
    """Each flag as help spells it, with its letter and its placeholder or choices."""
    return [cell.replace("\\|", "|") for cell in re.findall(r"(?m)^\| `(-[^`]+)` \|", text)]


def test_each_command_has_a_section_and_a_row_that_leads_there(uigen, sections):
    commands = re.findall(r"(?m)^  (\w+)  ", uigen("--help").stdout)
    assert "generate" in commands
    assert list(sections) == ["", *commands]
    assert re.findall(r"\[`(\w+)`\]\(#\1\)", sections[""]) == commands


def test_each_table_has_the_flags_of_its_command(uigen, sections):
    common = tabled(sections.pop(""))
    for command, text in sections.items():
        flags = re.findall(r"(?m)^  (-\S+(?: \S+)*)", uigen(command, "--help").stdout)
        assert "-h, --help" in flags
        assert sorted(tabled(text) + common) == sorted(flags), command


def test_no_other_page_has_a_table_of_flags(root):
    pages = [page for page in root.glob("docs/**/*.md") if "\n| flag |" in page.read_text(encoding="utf-8").lower()]
    assert pages == [root / "docs/command-line.md"]
