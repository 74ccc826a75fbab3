// swift-tools-version: 6.1
import PackageDescription

// A package of its own, so that the names of generated modules stay out of users' package graphs.
// `make test-consumer` fills Fixtures before it builds this.
let runtime = Target.Dependency.product(name: "UIGenRuntime", package: "uigen")

func module(_ name: String, in folder: String, importing imports: [Target.Dependency] = []) -> Target {
  .target(name: name, dependencies: [runtime] + imports, path: "\(folder)/\(name)")
}

let modules = [
  module("DemoBridges", in: "Generated"),
  module("IdentityJourney", in: "Generated"),
  module("Kiosk", in: "Generated"),
  module("Posts", in: "Generated"),
  module("Social", in: "Generated", importing: ["Posts", "Widgets"]),
  module("StandardViews", in: "Generated"),
  module("Widgets", in: "Generated"),
  module("Awkward", in: "Fixtures", importing: ["Kinds", "Result"]),
  module("Kinds", in: "Fixtures"),
  module("Result", in: "Fixtures"),
  module("Values", in: "Fixtures"),
]

let package = Package(
  name: "Consumer",
  platforms: [.macOS(.v13)],
  dependencies: [.package(name: "uigen", path: "../..")],
  targets: modules + [
    .target(name: "PostViews", dependencies: ["Posts", "Widgets"]),
    .executableTarget(name: "KioskApp", dependencies: ["DemoBridges", "Kiosk"]),
    .testTarget(name: "GeneratedTests", dependencies: ["PostViews"] + modules.map { .target(name: $0.name) }),
  ]
)
