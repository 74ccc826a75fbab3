// swift-tools-version: 6.1
import PackageDescription

// A target lists every module that it imports: an incremental build doesn't follow a change through a module between.
let model: [Target.Dependency] = ["UIGenCore", "UIGenDiagnostics", "UIGenSchemaModel"]
let codeGen = model + ["UIGenCodeGen"]
let languages = codeGen + ["UIGenJavaScriptGen", "UIGenKotlinGen", "UIGenSwiftGen"]

// Target names share one namespace with every package that depends on this one, hence the UIGen prefix.
let package = Package(
  name: "uigen",
  platforms: [.macOS(.v11), .iOS(.v14)],
  products: [
    .library(name: "UIGenRuntime", targets: ["UIGenRuntime"]),
    .executable(name: "uigen", targets: ["uigen"]),
    .plugin(name: "UIGenPlugin", targets: ["UIGenPlugin"]),
    .plugin(name: "UIGenCommand", targets: ["UIGenCommand"]),
  ],
  targets: [
    .target(name: "UIGenRuntime"),
    .testTarget(name: "UIGenScannerTests", dependencies: ["UIGenRuntime"]),

    .systemLibrary(
      name: "UIGenCYAML", path: "Sources/CYAML", pkgConfig: "yaml-0.1",
      providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
    // Xcode can't archive for Mac Catalyst if a plugin's tool shares a target with the app. So the tool compiles the
    // sources that both need a second time, through links.
    .target(name: "UIGenCore", dependencies: ["UIGenLibC"], path: "Sources/Core"),
    .target(name: "UIGenLibC", path: "Sources/LibC"),
    .target(name: "UIGenDiagnostics", path: "Sources/Diagnostics"),
    .target(name: "UIGenReports", dependencies: ["UIGenDiagnostics"], path: "Sources/Reports"),
    .target(
      name: "UIGenSchemaModel", dependencies: ["UIGenCYAML", "UIGenCore", "UIGenDiagnostics"],
      path: "Sources/SchemaModel"),
    .target(name: "UIGenCodeGen", dependencies: model, path: "Sources/CodeGen/Common"),
    .target(name: "UIGenSwiftGen", dependencies: codeGen, path: "Sources/CodeGen/Swift"),
    .target(name: "UIGenKotlinGen", dependencies: codeGen, path: "Sources/CodeGen/Kotlin"),
    .target(name: "UIGenJavaScriptGen", dependencies: codeGen, path: "Sources/CodeGen/JavaScript"),
    .target(name: "UIGenJSONSchemaGen", dependencies: codeGen, path: "Sources/CodeGen/JSONSchema"),
    .target(name: "UIGenLogCheck", dependencies: model, path: "Sources/LogCheck"),
    .target(
      name: "UIGenHTMLReport", dependencies: model + ["UIGenLogCheck", "UIGenReports"], path: "Sources/HTMLReport",
      exclude: ["Assets"]),
    .target(name: "UIGenYAMLWriter", dependencies: model, path: "Sources/YAMLWriter"),
    .target(
      name: "UIGenInference", dependencies: model + ["UIGenLogCheck", "UIGenYAMLWriter"], path: "Sources/Inference"),
    .target(name: "UIGenImport", dependencies: model + ["UIGenYAMLWriter"], path: "Sources/Import"),
    .target(name: "UIGenSampling", dependencies: model, path: "Sources/Sampling"),
    .target(
      name: "UIGenDocGen", dependencies: languages + ["UIGenSampling"], path: "Sources/DocGen",
      exclude: ["Assets"]),
    .target(name: "UIGenCompatibility", dependencies: model + ["UIGenSampling"], path: "Sources/Compatibility"),
    .target(name: "UIGenCommandKit", dependencies: codeGen + ["UIGenLibC"], path: "Sources/CommandKit"),
    .target(name: "UIGenGenerate", dependencies: languages + ["UIGenCommandKit"], path: "Sources/Generate"),
    .executableTarget(
      name: "uigen",
      dependencies: languages + [
        "UIGenCommandKit", "UIGenCompatibility", "UIGenDocGen", "UIGenGenerate", "UIGenHTMLReport", "UIGenImport",
        "UIGenInference", "UIGenJSONSchemaGen", "UIGenLibC", "UIGenLogCheck", "UIGenReports", "UIGenSampling",
      ]),

    .executableTarget(
      name: "UIGenBuildTool", dependencies: codeGen + ["UIGenCommandKit", "UIGenSwiftGen"], path: "Sources/BuildTool"),
    .plugin(name: "UIGenPlugin", capability: .buildTool(), dependencies: ["UIGenBuildTool"]),
    .executableTarget(
      name: "UIGenPluginTool", dependencies: codeGen + ["UIGenCommandKit", "UIGenGenerate", "UIGenSwiftGen"],
      path: "Sources/PluginTool"),
    .plugin(
      name: "UIGenCommand",
      capability: .command(
        intent: .custom(
          verb: "generate-ui", description: "Write Swift, Kotlin, JavaScript or stubs from uigen schemas"),
        permissions: [.writeToPackageDirectory(reason: "It writes generated code into the package.")]),
      dependencies: ["UIGenPluginTool"]),

    .testTarget(name: "UIGenToolTests", dependencies: ["uigen"], plugins: ["UIGenCaseTests"]),
    .plugin(name: "UIGenCaseTests", capability: .buildTool(), dependencies: ["UIGenCaseTestWriter"]),
    .executableTarget(name: "UIGenCaseTestWriter", path: "Sources/CaseTestWriter"),
  ]
)
