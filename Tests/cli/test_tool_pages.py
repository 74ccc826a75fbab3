"""Runs the examples of the pages on diff, infer, sample and export, in order and in one folder for each page.

A block after a line that ends in `NAME`: is a file. A console block holds commands and what they print.
"""

import os
import re
import subprocess
import sys

import pytest

BLOCK = re.compile(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```\n", re.DOTALL)


@pytest.mark.parametrize("page", ["compatibility.md", "import.md", "inference.md", "json-schema.md"])
def test_the_examples_print_what_the_page_says(uigen, root, page):
    path = os.pathsep.join([str(uigen.binary.parent), os.path.dirname(sys.executable), os.environ["PATH"]])
    commands = 0
    for name, language, text in BLOCK.findall((root / "docs" / page).read_text()):
        if language != "console":
            if name:
                uigen.write(name, text)
            continue
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
            options = {"cwd": uigen.folder, "env": {**os.environ, "PATH": path}, "encoding": "utf-8"}
            result = subprocess.run(command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
            assert result.stdout == expected, command
            commands += 1
    assert commands >= 2
