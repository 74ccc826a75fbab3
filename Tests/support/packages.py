"""Swift packages outside the checkout, which use uigen's plugins."""

import re
import shutil
import subprocess

import pytest

CHEAP_BUILD = ["--disable-index-store", "-debug-info-format", "none"]


class Package:
    def __init__(self, folder, command="generate-ui", flags=(), environment=None):
        self.folder, self.command, self.flags, self.environment = folder, command, flags, environment
        # The compiler cannot create its temporary files under a path with a '%', whatever the package.
        self.scratch = folder.parent / ".build é"

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def replace(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def swift(self, verb, *arguments, status=0):
        command = ["swift", verb, "--scratch-path", self.scratch, *CHEAP_BUILD, *self.flags, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        result = subprocess.run(command, cwd=self.folder, env=self.environment, **pipes)
        if result.returncode != status:
            pytest.fail(re.sub(r"(?m)^\[\d+/\d+\].*\n", "", result.stdout)[-3000:], pytrace=False)
        return result.stdout

    def build(self, status=0):
        return self.swift("build", status=status)

    def generate(self, *arguments, status=0):
        return self.swift("package", "--allow-writing-to-package-directory", self.command, *arguments, status=status)

    def run(self, *arguments):
        return subprocess.check_output([self.scratch / "debug/Feed", *arguments], text=True)

    def generated(self, target):
        files = self.scratch.glob(f"plugins/outputs/*/{target}/**/*.swift")
        return "".join(path.read_text() for path in files)

    def own_files(self):
        return {path for path in self.folder.parent.rglob("*") if self.scratch.name not in path.parts}


def code_blocks(page):
    return re.findall(r"(?ms)^```\w+\n(.*?)^```", page.read_text())


def copy_sources(root, folder):
    """The uigen package, as the working tree has it."""
    for name in ("Sources", "Plugins"):
        shutil.copytree(root / name, folder / name, symlinks=True)
    shutil.copy(root / "Package.swift", folder)
    return folder


def publish(folder):
    """Makes a git repository of a package, as a host would serve it, and gives the dependency on it."""
    git = [
        "git",
        "-C",
        folder,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
    ]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "Release"], ["tag", "0.1.0"]):
        subprocess.run([*git, *arguments], check=True)
    return f'.package(url: "{folder.as_uri()}", from: "0.1.0")'
