"""Follows a guide as its reader would: saves each file that it shows, and runs each command."""

import os
import re
import subprocess

# A file is announced as "Take `NAME`", somewhere in the paragraph before it.
BLOCK = re.compile(
    r"(?:Take `(?P<file>[^`]+)`(?:.+\n)+\n)?^```(?P<language>\w+)\n(?P<text>(?s:.*?))^```$", re.MULTILINE
)


def follow(page, uigen):
    """The page, with what each command really prints."""
    uigen.write("package.json", '{ "type": "module" }')
    (uigen.folder / "bin").mkdir()
    (uigen.folder / "bin/uigen").symlink_to(uigen.binary)
    environment = {**os.environ, "PATH": f"{uigen.folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}

    def run(command):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        return subprocess.run(command, shell=True, cwd=uigen.folder, env=environment, timeout=60, **output).stdout

    def step(block):
        if block["file"]:
            uigen.write(block["file"], block["text"])
        if block["language"] != "console":
            return block[0]
        commands = re.findall(r"(?m)^\$ (.*)", block["text"])
        return "```console\n" + "".join(f"$ {command}\n{run(command)}" for command in commands) + "```"

    return BLOCK.sub(step, page)
