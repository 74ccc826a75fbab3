"""The guides that need only a terminal."""

import pytest
from support.guides import check_transcripts


@pytest.mark.parametrize("name", ["server-driven-ui", "own-protocol"])
def test_each_command_prints_what_the_guide_shows(uigen, root, name):
    check_transcripts(root / f"docs/guides/{name}.md", uigen)
