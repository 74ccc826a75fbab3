"""The command-line page's example of uigen.yaml."""

import re


def block(page, language):
    return re.search(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())[1]


def test_the_example_settings_work(uigen, root):
    uigen("init")
    uigen.write("uigen.yaml", block(root / "docs/command-line.md", "yaml"))
    assert [uigen(*command).returncode for command in (["generate"], ["docs"], ["validate", "sample.jsonl"])] == [0] * 3
    assert (uigen.folder / "site/index.html").exists()
    assert "package nonisolated" in next(uigen.folder.glob("Generated/swift/*/*Types.swift")).read_text()
