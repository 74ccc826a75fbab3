"""Follows a page as its reader would: saves each file that it shows, and runs each command."""

import os
import re
import subprocess
import sys

# A file is announced by the paragraph before it, which says "Take `NAME`" or ends in "`NAME`:".
BLOCK = re.compile(
    r"(?:Take\s`(?P<file>[^`]+)`(?:.+\n)+\n|`(?P<last>[\w/-]+\.[\w.]+)`:\n\n)?"
    r"^```(?P<language>\w+)\n(?P<text>(?s:.*?))^```$",
    re.MULTILINE,
)


def follow(page, uigen):
    """The page, with what each command really prints."""
    (uigen.folder / "bin").mkdir()
    (uigen.folder / "bin/uigen").symlink_to(uigen.binary)
    path = [str(uigen.folder / "bin"), os.path.dirname(sys.executable), os.environ["PATH"]]
    environment = {**os.environ, "PATH": os.pathsep.join(path)}

    def run(command):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        return subprocess.run(command, shell=True, cwd=uigen.folder, env=environment, timeout=60, **output).stdout

    def step(block):
        if name := block["file"] or block["last"]:
            uigen.write(name, block["text"])
        if block["language"] != "console":
            return block[0]
        commands = re.findall(r"(?m)^\$ (.*)", block["text"])
        before = block[0][: block.start("text") - block.start()]
        return before + "".join(f"$ {command}\n{run(command)}" for command in commands) + "```"

    return BLOCK.sub(step, page)


def check_transcripts(path, uigen):
    """Fails if a command prints other than the page shows. UPDATE_SNAPSHOTS=1 writes what they print into it."""
    page = path.read_text(encoding="utf-8")
    followed = follow(page, uigen)
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(followed, encoding="utf-8")
    assert "```console\n$ " in page
    assert followed == page
