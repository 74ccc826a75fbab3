"""The scripts that write a release's bundle, packages and formula, on stand-ins for each system's builds."""

import hashlib
import json
import re
import subprocess
import sys
import tarfile
import zipfile

import pytest

URL = "https://example.com/download"
BUNDLE = "UIGenPrebuiltTool.artifactbundle"
SYSTEMS = {
    "darwin-arm64": ("on_macos", "on_arm"),
    "darwin-x86_64": ("on_macos", "on_intel"),
    "linux-aarch64": ("on_linux", "on_arm"),
    "linux-x86_64": ("on_linux", "on_intel"),
}
TOOLS = {
    "arm64-apple-macosx": "tool-macos",
    "x86_64-apple-macosx": "tool-macos",
    "aarch64-unknown-linux-gnu": "tool-linux-aarch64",
    "x86_64-unknown-linux-gnu": "tool-linux-x86_64",
}


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@pytest.fixture
def version(uigen):
    return uigen("--version").stdout.split()[1]


@pytest.fixture
def release(uigen, root, version):
    for name in [*TOOLS.values(), *(f"uigen-{version}-{system}.tar.gz" for system in SYSTEMS)]:
        uigen.write(f"dist/{name}", name)
    command = [root / "scripts/release.sh", version, "dist", "https://example.com", URL]
    subprocess.run(command, cwd=uigen.folder, check=True)
    return uigen.folder / "dist/release"


def test_the_formula_gives_each_system_its_archive(release, version):
    formula = (release / "uigen.rb").read_text()
    found = {
        (system, cpu): (url, checksum)
        for system, block in re.findall(r"(?ms)^  (on_\w+) do\n(.*?)^  end", formula)
        for cpu, url, checksum in re.findall(r'(on_\w+) do\n +url "(.*)"\n +sha256 "(.*)"\n +end', block)
    }
    archives = {place: release / f"uigen-{version}-{system}.tar.gz" for system, place in SYSTEMS.items()}
    assert found == {place: (f"{URL}/{path.name}", sha256(path)) for place, path in archives.items()}
    assert f'version "{version}"' in formula


def test_the_formulas_own_test_would_pass(release, uigen):
    commands = re.findall(r'system bin/"uigen", "(\w+)"', (release / "uigen.rb").read_text())
    assert [uigen(command).returncode for command in commands] == [0, 0]


def test_the_bundle_gives_each_system_its_tool(release, version):
    with zipfile.ZipFile(release / f"uigen-{version}.artifactbundle.zip") as archive:
        artifact = json.loads(archive.read(f"{BUNDLE}/info.json"))["artifacts"]["UIGenPluginTool"]
        paths = {
            triple: f"{BUNDLE}/{one['path']}" for one in artifact["variants"] for triple in one["supportedTriples"]
        }
        assert {triple: archive.read(path).decode() for triple, path in paths.items()} == TOOLS
        assert {archive.getinfo(path).external_attr >> 16 & 0o777 for path in paths.values()} == {0o755}
    assert artifact["version"] == version


@pytest.mark.parametrize("kind", ["vendored", "repository"])
def test_a_package_stands_alone(release, version, kind):
    with tarfile.open(release / f"uigen-prebuilt-{version}-{kind}.tar.gz") as archive:
        assert not any(member.issym() for member in archive)
        names = archive.getnames()
        manifest = archive.extractfile("uigen-prebuilt/Package.swift").read().decode()
    assert "uigen-prebuilt/Plugins/UIGenPrebuiltCommand/TargetSchemas.swift" in names
    assert (f"uigen-prebuilt/{BUNDLE}/info.json" in names) == (kind == "vendored")
    bundle = release / f"uigen-{version}.artifactbundle.zip"
    assert (f'url: "{URL}/{bundle.name}",\n      checksum: "{sha256(bundle)}"' in manifest) == (kind == "repository")


FORMULA = f"formula.py --homepage {URL} --url {URL} --version 1.0.0"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("bundle.py --tool missing arm64-apple-macosx", "there is no file 'missing'"),
        ("bundle.py --tool tool arm64-apple-macosx14.0", "'arm64-apple-macosx14.0' is not a triple"),
        ("bundle.py --tool tool --tool tool", "'tool' is a second tool for"),
        ("bundle.py --tool tool --url http://example.com", "only from a plain https address"),
        (f"{FORMULA} tool", "'tool' is not named uigen-VERSION-SYSTEM-CPU.tar.gz"),
        (f"{FORMULA} uigen-0.9.0-linux-x86_64.tar.gz", "is of version 0.9.0, and the release is 1.0.0"),
        (f"{FORMULA} uigen-1.0.0-linux-x86_64.tar.gz", "there is no file 'uigen-1.0.0-linux-x86_64.tar.gz'"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(uigen, root, command, message):
    tool = uigen.write("tool", "")
    script, *arguments = command.split()
    command = [sys.executable, root / "scripts" / script, *arguments]
    result = subprocess.run(command, cwd=uigen.folder, capture_output=True, text=True)
    assert (result.returncode, result.stdout, list(uigen.folder.iterdir())) == (1, "", [tool])
    assert message in result.stderr
