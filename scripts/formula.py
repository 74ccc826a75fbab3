#!/usr/bin/env python3
"""Print a Homebrew formula that installs the archives of `make dist`."""

import argparse
import hashlib
import re
import sys
from pathlib import Path

ARCHIVE = re.compile(r"uigen-(\d+\.\d+\.\d+)-(darwin|linux)-(arm64|aarch64|x86_64)\.tar\.gz")
SYSTEMS = {"darwin": "on_macos", "linux": "on_linux"}
CPUS = {"arm64": "on_arm", "aarch64": "on_arm", "x86_64": "on_intel"}

FORMULA = """\
class Uigen < Formula
  desc "Swift, Kotlin, JavaScript and docs from one schema of UI messages"
  homepage "{homepage}"
  version "{version}"
  license "MIT"

{downloads}
  def install
    prefix.install "bin", "share"
  end

  test do
    system bin/"uigen", "init"
    system bin/"uigen", "generate"
    assert_equal "uigen #{{version}}", shell_output("#{{bin}}/uigen --version").strip
  end
end
"""


def downloads(archives: list[Path], version: str, base_url: str) -> str:
    systems: dict[str, dict[str, str]] = {}
    for archive in archives:
        name = ARCHIVE.fullmatch(archive.name)
        if not name:
            sys.exit(f"formula: '{archive}' is not named uigen-VERSION-SYSTEM-CPU.tar.gz")
        if name[1] != version:
            sys.exit(f"formula: '{archive}' is of version {name[1]}, and the release is {version}")
        if not archive.is_file():
            sys.exit(f"formula: there is no file '{archive}'")
        cpu = CPUS[name[3]]
        systems.setdefault(SYSTEMS[name[2]], {})[cpu] = (
            f"    {cpu} do\n"
            f'      url "{base_url.rstrip("/")}/{archive.name}"\n'
            f'      sha256 "{hashlib.sha256(archive.read_bytes()).hexdigest()}"\n'
            "    end\n"
        )
    return "\n".join(f"  {system} do\n{''.join(cpus.values())}  end\n" for system, cpus in systems.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archives", type=Path, nargs="+")
    parser.add_argument("--version", required=True, help="the release, which each archive must be of")
    parser.add_argument("--homepage", required=True)
    parser.add_argument("--url", required=True, help="the folder from which the archives will be served")
    options = parser.parse_args()
    blocks = downloads(sorted(options.archives), options.version, options.url)
    print(FORMULA.format(homepage=options.homepage, version=options.version, downloads=blocks), end="")


if __name__ == "__main__":
    main()
