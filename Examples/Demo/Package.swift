// swift-tools-version: 6.1
import PackageDescription

// Generated is a link to the output of schemas/. Run this with `make demo`, from the top of the repository.
let runtime = Target.Dependency.product(name: "UIGenRuntime", package: "uigen")

let package = Package(
  name: "Demo",
  platforms: [.macOS(.v11)],
  dependencies: [.package(name: "uigen", path: "../..")],
  targets: [
    .target(name: "Widgets", dependencies: [runtime], path: "Generated/Widgets"),
    .target(name: "Posts", dependencies: [runtime], path: "Generated/Posts"),
    .target(name: "Social", dependencies: [runtime, "Posts", "Widgets"], path: "Generated/Social"),
    .target(name: "PostViews", dependencies: [runtime, "Posts", "Widgets"]),
    .executableTarget(name: "Demo", dependencies: [runtime, "PostViews", "Posts", "Social", "Widgets"]),
  ]
)
