"""The guides that need only a terminal. UPDATE_SNAPSHOTS=1 writes what their commands print into them."""

import os

import pytest
from support.guides import follow


@pytest.mark.parametrize("name", ["server-driven-ui", "own-protocol"])
def test_each_command_prints_what_the_guide_shows(uigen, root, name):
    path = root / f"docs/guides/{name}.md"
    page = path.read_text(encoding="utf-8")
    followed = follow(page, uigen)
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(followed, encoding="utf-8")
    assert "```console\n$ uigen" in page
    assert followed == page
