"""The plugins' side for Xcode projects, against a double of the module that only Xcode has."""

import json
import subprocess

import pytest

DOUBLE = """
import Foundation
import PackagePlugin

public protocol XcodeBuildToolPlugin {
  func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command]
}
public protocol XcodeCommandPlugin {
  func performCommand(context: XcodePluginContext, arguments: [String]) throws
}
public struct XcodePluginContext {
  public var xcodeProject: XcodeProject
  public var pluginWorkDirectoryURL: URL
  public func tool(named name: String) throws -> PluginContext.Tool { fatalError() }
}
public struct XcodeProject {
  public var displayName: String
  public var directoryURL: URL
  public var targets: [XcodeTarget]
}
public struct XcodeProduct { public var name: String }
public enum XcodeTargetDependency { case target(XcodeTarget), product(any Product) }
public struct XcodeTarget {
  public var id: String
  public var displayName: String
  public var product: XcodeProduct?
  public var dependencies: [XcodeTargetDependency]
  public var inputFiles: FileList
}
"""


@pytest.mark.parametrize(
    ("plugin", "protocol"), [("UIGenPlugin", "XcodeBuildToolPlugin"), ("UIGenCommand", "XcodeCommandPlugin")]
)
def test_it_type_checks(root, tmp_path, plugin, protocol):
    paths = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["paths"]
    compiler = ["swiftc", "-I", f"{paths['runtimeResourcePath']}/pm/PluginAPI", "-package-description-version", "6.1"]
    compiler += ["-swift-version", "6"]
    (tmp_path / "Double.swift").write_text(DOUBLE)
    subprocess.run(
        [*compiler, "-emit-module", "-module-name", "XcodeProjectPlugin", "Double.swift"], cwd=tmp_path, check=True
    )
    use = f"import XcodeProjectPlugin\nfunc plugin() -> any {protocol}.Type {{ {plugin}.self }}\n"
    (tmp_path / "Use.swift").write_text(use)
    sources = [*(root / "Plugins" / plugin).glob("*.swift"), tmp_path / "Use.swift"]
    subprocess.run(
        [*compiler, "-I", tmp_path, "-typecheck", "-parse-as-library", "-warnings-as-errors", *sources], check=True
    )
