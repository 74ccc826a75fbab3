"""Every relative link and anchor in the repository's Markdown leads somewhere, and every page can be found."""

import os
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest


def tracked(root, *patterns):
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *patterns]
    return [root / name for name in subprocess.check_output(command, cwd=root, text=True).split("\0") if name]


def without_blocks(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """The headings' anchors as GitHub makes them, with a number after a repeated one."""
    headings = [re.sub(r"\]\(.*?\)", "", text) for text in re.findall(r"(?m)^#+ (.*)", without_blocks(page))]
    counts = Counter(re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-") for text in headings)
    return {f"{name}-{index}" if index else name for name, count in counts.items() for index in range(count)}


def links(page):
    """The file and the anchor of each relative link or image, in Markdown or in HTML."""
    prose = re.sub(r"``.*?``|`[^`\n]*`", "", without_blocks(page))
    for address in re.findall(r'(?:\]\(|\b(?:src|srcset|href)=")(?!\w+:)([^)"\s]+)', prose):
        path, _, anchor = address.partition("#")
        yield Path(os.path.normpath(page.parent / path)) if path else page, anchor


def is_dead(target, anchor):
    # A Mac finds a file under any letter case, and GitHub doesn't.
    is_there = target.exists() and target.name in os.listdir(target.parent)
    return not is_there or bool(anchor) and anchor not in anchors(target)


@pytest.mark.parametrize("address", ["b.md", "A.md", "#two", "#one-1", "a.md#comment"])
def test_a_dead_link_is_found(tmp_path, address):
    page = tmp_path / "a.md"
    page.write_text(f"# One\n```sh\n# comment\n```\n[sound](a.md#one) `[code](c.md)` [dead]({address})\n")
    assert [is_dead(*link) for link in links(page)] == [False, True]


def test_no_link_is_dead(root):
    pages = tracked(root, "*.md")
    assert root / "docs/guides/rails.md" in pages
    assert [(page.name, *link) for page in pages for link in links(page) if is_dead(*link)] == []


def test_the_readme_links_to_every_page(root):
    linked = {target for target, _ in links(root / "README.md")}
    assert [page.name for page in tracked(root, "docs/*.md") if page not in linked] == []


def test_the_pages_that_source_code_names_are_there(root):
    sources = [path for path in tracked(root, "Sources", "Plugins", "Generated", "schemas") if path.is_file()]
    texts = (path.read_text(encoding="utf-8", errors="replace") for path in sources)
    named = {link for text in texts for link in re.findall(r"\b(docs/[\w/-]+\.md)#?([\w-]*)", text)}
    assert named
    assert [(path, anchor) for path, anchor in named if is_dead(root / path, anchor)] == []
