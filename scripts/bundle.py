#!/usr/bin/env python3
"""Put builds of the plugins' tool into an artifact bundle, and lay out the package uigen-prebuilt around it.

It prints the package's folder.
"""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "uigen-prebuilt"
BUNDLE = "UIGenPrebuiltTool.artifactbundle"
TOOL = "UIGenPluginTool"
# The names by which the plugins ask for their tools. One binary serves both.
ARTIFACTS = ["UIGenBuildTool", TOOL]
TRIPLE = re.compile(r"\w+-apple-macosx|\w+-unknown-linux-(gnu|musl)")


def version() -> str:
    source = (ROOT / "Sources/UIGenRuntime/Namespace.swift").read_text(encoding="utf-8")
    return source.split('let version = "')[1].split('"')[0]


def host_triple() -> str:
    return str(json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["target"]["unversionedTriple"])


def variants(tools: list[list[str]]) -> list[tuple[Path, list[str]]]:
    """Each binary, with the systems that it runs on."""
    found = [(Path(path), triples or [host_triple()]) for path, *triples in tools]
    seen: set[str] = set()
    for path, triples in found:
        if not path.is_file():
            sys.exit(f"bundle: there is no file '{path}'")
        for triple in triples:
            if not TRIPLE.fullmatch(triple):
                sys.exit(f"bundle: '{triple}' is not a triple like arm64-apple-macosx or x86_64-unknown-linux-gnu")
            if triple in seen:
                sys.exit(f"bundle: '{path}' is a second tool for {triple}")
            seen.add(triple)
    return found


def write_bundle(folder: Path, tools: list[tuple[Path, list[str]]]) -> None:
    entries = []
    for binary, triples in tools:
        path = f"{'+'.join(triples)}/{TOOL}"
        (folder / path).parent.mkdir(parents=True)
        shutil.copyfile(binary, folder / path)
        # A workflow's artifacts lose their modes.
        (folder / path).chmod(0o755)
        entries.append({"path": path, "supportedTriples": triples})
    artifact = {"type": "executable", "version": version(), "variants": entries}
    info = {"schemaVersion": "1.0", "artifacts": dict.fromkeys(ARTIFACTS, artifact)}
    (folder / "info.json").write_text(json.dumps(info, indent=2) + "\n")
    shutil.copy(ROOT / "LICENSE", folder)


def move_bundle_to_archive(package: Path, base_url: str) -> None:
    """Zips the bundle beside the package, whose manifest then names the archive's address and checksum."""
    stem = package.parent / f"uigen-{version()}.artifactbundle"
    archive = Path(shutil.make_archive(str(stem), "zip", package, BUNDLE))
    shutil.rmtree(package / BUNDLE)
    url = f"{base_url.rstrip('/')}/{archive.name}"
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    manifest = package / "Package.swift"
    before, after = manifest.read_text(encoding="utf-8").split(f' path: "{BUNDLE}"')
    manifest.write_text(f'{before}\n      url: "{url}",\n      checksum: "{checksum}"{after}', encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tool",
        action="append",
        nargs="+",
        required=True,
        metavar=("BINARY", "TRIPLE"),
        help="a build of the tool, and the systems that it runs on; by default this machine's",
    )
    parser.add_argument("--out", type=Path, default=Path("dist"), help=f"the folder in which to replace {PACKAGE}")
    parser.add_argument("--url", help="the folder from which the bundle will be served; without it, the package has it")
    options = parser.parse_args()
    if options.url is not None and not re.fullmatch(r'https://[^\s"\\]+', options.url):
        sys.exit(f"bundle: SwiftPM takes a bundle only from a plain https address, which '{options.url}' is not")
    tools = variants(options.tool)

    package = options.out / PACKAGE
    if package.exists():
        shutil.rmtree(package)
    # Copying follows the links, so the package stands alone.
    shutil.copytree(ROOT / "Prebuilt", package, ignore=shutil.ignore_patterns(".*"))
    shutil.copy(ROOT / "LICENSE", package)
    write_bundle(package / BUNDLE, tools)
    if options.url:
        move_bundle_to_archive(package, options.url)
    print(package)


if __name__ == "__main__":
    main()
