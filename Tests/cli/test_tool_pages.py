"""Runs the examples of the pages on each command, in order and in one folder for each page."""

import pytest
from support.guides import check_transcripts


@pytest.mark.parametrize("name", ["compatibility", "html-report", "import", "inference", "json-schema", "validation"])
def test_the_examples_print_what_the_page_says(uigen, root, name):
    check_transcripts(root / f"docs/{name}.md", uigen)
