// swift-tools-version: 6.1
import PackageDescription

let package = Package(
  name: "Feed",
  platforms: [.macOS(.v13)],
  dependencies: [
    .package(name: "uigen", path: "../..")
  ],
  targets: [
    .target(
      name: "Posts",
      dependencies: [.product(name: "UIGenRuntime", package: "uigen")],
      plugins: [.plugin(name: "UIGenPlugin", package: "uigen")]),
    .executableTarget(
      name: "Feed",
      dependencies: ["Posts", .product(name: "UIGenRuntime", package: "uigen")],
      plugins: [.plugin(name: "UIGenPlugin", package: "uigen")]),
  ]
)
