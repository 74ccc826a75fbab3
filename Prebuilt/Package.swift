// swift-tools-version: 6.1
import PackageDescription

// uigen's plugins, with their tool already built. Use it beside the uigen package, which has the runtime.
// Both are then in one package graph, so no target and no verb may have a name that uigen uses.
let package = Package(
  name: "uigen-prebuilt",
  products: [
    .plugin(name: "UIGenPrebuiltPlugin", targets: ["UIGenPrebuiltPlugin"]),
    .plugin(name: "UIGenPrebuiltCommand", targets: ["UIGenPrebuiltCommand"]),
  ],
  targets: [
    .binaryTarget(name: "UIGenPrebuiltTool", path: "UIGenPrebuiltTool.artifactbundle"),
    .plugin(name: "UIGenPrebuiltPlugin", capability: .buildTool(), dependencies: ["UIGenPrebuiltTool"]),
    .plugin(
      name: "UIGenPrebuiltCommand",
      capability: .command(
        intent: .custom(
          verb: "generate-ui-prebuilt", description: "Write Swift, Kotlin, JavaScript or stubs from uigen schemas"),
        permissions: [.writeToPackageDirectory(reason: "It writes generated code into the package.")]),
      dependencies: ["UIGenPrebuiltTool"]),
  ]
)
