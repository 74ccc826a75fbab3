"""A Swift package's targets, for scripts that call the compiler themselves."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SETTING_FLAGS = {
    "define": "-D",
    "enableExperimentalFeature": "-enable-experimental-feature",
    "enableUpcomingFeature": "-enable-upcoming-feature",
    "swiftLanguageMode": "-swift-version",
}


@dataclass(frozen=True)
class Target:
    name: str
    kind: str
    folder: Path
    sources: list[Path]
    # The targets of the same package, and the products of others.
    dependencies: list[str]
    flags: list[str]


def targets(package: Path) -> dict[str, Target]:
    """Reads the manifest alone, so nothing is resolved and sources may be missing."""
    command = ["swift", "package", "dump-package", "--package-path", str(package)]
    manifest = json.loads(subprocess.check_output(command))
    return {entry["name"]: _target(package, entry) for entry in manifest["targets"]}


def _target(package: Path, entry: dict[str, Any]) -> Target:
    parent = "Tests" if entry["type"] == "test" else "Sources"
    folder = (package / (entry.get("path") or f"{parent}/{entry['name']}")).resolve()
    excluded = [folder / path for path in entry["exclude"]]
    sources = sorted(path for path in _swift_files(folder) if not any(map(path.is_relative_to, excluded)))
    dependencies = [value[0] for dependency in entry["dependencies"] for value in dependency.values()]
    flags = [flag for setting in entry["settings"] if setting["tool"] == "swift" for flag in _flags(setting["kind"])]
    return Target(entry["name"], entry["type"], folder, sources, dependencies, flags)


def _swift_files(folder: Path) -> list[Path]:
    # SwiftPM follows links to folders, and rglob doesn't.
    return [*folder.glob("*.swift"), *(file for path in folder.glob("*/") for file in _swift_files(path))]


def _flags(setting: dict[str, Any]) -> list[str]:
    [(kind, values)] = setting.items()
    return list(values["_0"]) if kind == "unsafeFlags" else [SETTING_FLAGS[kind], values["_0"]]
