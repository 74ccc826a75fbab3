"""The package uigen-prebuilt, used by the guide's package on a machine whose pkg-config knows no libyaml.

The bundle holds the debug tool, so that no optimised build is needed. The tests share a package, and run in order.
"""

import os
import re
import shutil
import socket
import subprocess
import sys

import pytest
from conftest import ROOT
from support.packages import Package, code_blocks, copy_sources, publish

TOOL = ROOT / ".build/debug/UIGenPluginTool"
NAMESPACE = "../uigen/Sources/UIGenRuntime/Namespace.swift"
VERSION = re.search(r'let version = "(.*)"', (ROOT / "Sources/UIGenRuntime/Namespace.swift").read_text())[1]


def bundle(folder, *flags):
    subprocess.run([sys.executable, ROOT / "scripts/bundle.py", "--tool", TOOL, "--out", folder, *flags], check=True)
    return folder / "uigen-prebuilt"


def hide_libyaml(folder):
    """SwiftPM searches the system's folders whatever the environment says, so these stand in front of them."""
    folder.mkdir()
    (folder / "yaml.h").write_text("#error libyaml is not installed\n")
    (folder / "yaml-0.1.pc").write_text("Name: libyaml\nVersion: 0\nRequires: not-installed\n")
    return {**os.environ, "CPATH": str(folder), "PKG_CONFIG_PATH": str(folder), "PKG_CONFIG_LIBDIR": str(folder)}


@pytest.fixture(scope="module")
def package(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("prebuilt")
    copy_sources(root, folder / "uigen")
    bundle(folder)
    flags = ["--cache-path", folder / "cache"]
    package = Package(folder / "My App é", "generate-ui-prebuilt", flags, hide_libyaml(folder / "system"))
    _, schema, main, package.guide_output, manifest, _ = code_blocks(root / "docs/guides/swift-package.md")
    package.write("Package.swift", manifest)
    package.write("Sources/Hello/hello.uigen.yaml", schema)
    package.write("Sources/Hello/main.swift", main)
    package.first_log = package.build()
    return package


def output_of_hello(package):
    return subprocess.check_output([package.scratch / "debug/Hello"], text=True)


def warnings(log):
    """All but one: SwiftPM asks pkg-config about every system library in the graph, even one that nothing uses."""
    hint = "warning: you may be able to install yaml-0.1 using your system-packager:"
    return [line for line in log.splitlines() if "warning" in line and line != hint]


def test_it_builds_with_no_warning_but_swiftpms_hint_and_runs(package):
    assert warnings(package.first_log) == []
    assert output_of_hello(package) == package.guide_output


def test_it_compiles_no_tool_and_no_libyaml(package):
    assert {path.stem for path in package.scratch.glob("*/debug/Modules*/*.swiftmodule")} == {"Hello", "UIGenRuntime"}
    assert not list(package.scratch.rglob("UIGenCYAML*.pcm"))


def test_the_command_writes_into_the_package(package):
    assert warnings(package.generate("--js-out", "Web")) == []
    assert "Greeting" in (package.folder / "Web/Hello.js").read_text()


def test_it_serves_from_a_repository_that_names_the_bundles_address(package, tmp_path):
    # SwiftPM downloads only by https, so the archive waits in its cache. It checks the checksum all the same.
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        base = f"https://127.0.0.1:{reserved.getsockname()[1]}/releases"
        repository = bundle(tmp_path, "--url", base)
        assert not list(repository.glob("*.artifactbundle"))
        archive = tmp_path / f"uigen-{VERSION}.artifactbundle.zip"
        cache = package.folder.parent / "cache/artifacts"
        cache.mkdir(parents=True, exist_ok=True)
        shutil.copy(archive, cache / re.sub(r"\W", "_", f"{base}/{archive.name}"))
        package.replace("Package.swift", '.package(path: "../uigen-prebuilt")', publish(repository))
        shutil.rmtree(package.folder.parent / "uigen-prebuilt")
        package.replace("Sources/Hello/hello.uigen.yaml", "wave:", "waved:\n        name: wave")
        assert warnings(package.build()) == []
    assert output_of_hello(package) == package.guide_output.replace('"wave"', '"waved"')


def test_both_plugins_refuse_a_runtime_that_has_gone_back_to_the_first_release(package):
    package.replace(NAMESPACE, f'public static let version = "{VERSION}"', "")
    message = (
        f"error: uigen-prebuilt {VERSION} writes code that UIGenRuntime 0.1.0 is too old for; "
        f"update the uigen package to {VERSION}\n"
    )
    log = package.build(status=1)
    assert message in log and message in code_blocks(ROOT / "docs/plugins.md")[0].replace("0.2.0", VERSION)
    assert not re.search(r"\.swift:\d+:\d+: error", log)
    assert message in package.generate("--out", "Refused", status=1)
    assert message in package.generate(status=1)
    assert not list(package.folder.rglob("Generated")) and not (package.folder / "Refused").exists()


def runtime(version, *contracts):
    declarations = "".join(f"public enum {name} {{\n" for name in contracts)
    return f'/// Not public enum _UIGen1 {{}}\n{declarations}  public static let version = "{version}"\n}}\n'


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (runtime(VERSION, "_UIGen1"), None),
        (runtime(VERSION, "_UIGen1").replace("\n", "\r\n"), None),
        (runtime("0.1000.0", "_UIGen1"), None),
        (runtime("90.0.0", "_UIGen1", "_UIGen2"), None),
        ("public enum _UIGen1 {}\n", "UIGenRuntime 0.1.0 is too old"),
        (runtime("0.1.99", "_UIGen1"), "UIGenRuntime 0.1.99 is too old"),
        (
            runtime("90.0.0", "_UIGen10"),
            f"uigen-prebuilt {VERSION} writes code for _UIGen1, which UIGenRuntime 90.0.0 doesn't have; "
            f"update the uigen-prebuilt package to 90.0.0, or hold the uigen package at {VERSION}",
        ),
        (runtime("1.x", "_UIGen1"), "Namespace.swift gives the version '1.x', which is not of the form 1.2.3"),
    ],
)
def test_which_runtimes_serve_the_tool(uigen, source, message):
    uigen.write("Namespace.swift", source)
    uigen.write("a.uigen.yaml", "uigen: 1\nmodule: A\ntypes: { Id: int }\n")
    command = [TOOL, "generate", "a.uigen.yaml", "--out", "out", "--runtime", "Namespace.swift"]
    result = subprocess.run(command, cwd=uigen.folder, capture_output=True, text=True)
    assert (result.returncode, (uigen.folder / "out").exists()) == ((2, False) if message else (0, True))
    assert message in result.stderr if message else result.stderr == ""


@pytest.mark.parametrize("settings", ["acces: internal", "lang: cobol", "generate: { kotlin-outt: K }", "watch: often"])
def test_the_build_plugins_own_tool_refuses_the_same_settings(uigen, settings):
    uigen.write("uigen.yaml", settings)
    uigen.write("a.uigen.yaml", "uigen: 1\nmodule: A\ntypes: { Id: int }\n")
    arguments = ["generate-target", "--target=A", "--target-schema=a.uigen.yaml", "--output-file=out/A1.swift"]
    prebuilt, own = (
        subprocess.run([tool, *arguments], cwd=uigen.folder, capture_output=True, text=True)
        for tool in (TOOL, TOOL.with_name("UIGenBuildTool"))
    )
    assert (own.returncode, own.stderr) == (2, prebuilt.stderr)
    assert "uigen.yaml:1:" in own.stderr
