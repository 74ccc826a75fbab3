"""The README's and the command-line page's examples."""

import re


def block(page, language):
    return re.search(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())[1]


def test_the_readme_shows_the_real_report(uigen, root):
    readme = root / "README.md"
    uigen.write("menus.uigen.yaml", block(readme, "yaml"))
    uigen.write("run.jsonl", block(readme, "json"))
    assert uigen("validate", "run.jsonl", "--schema", "menus.uigen.yaml").stdout == block(readme, "text")


def test_the_example_settings_work(uigen, root):
    uigen("init")
    uigen.write("uigen.yaml", block(root / "docs/command-line.md", "yaml"))
    assert [uigen(*command).returncode for command in (["generate"], ["docs"], ["validate", "sample.jsonl"])] == [0] * 3
    assert (uigen.folder / "site/index.html").exists()
    assert "package nonisolated" in next(uigen.folder.glob("Generated/swift/*/*Types.swift")).read_text()
