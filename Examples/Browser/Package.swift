// swift-tools-version: 6.1
import PackageDescription

// Generated is a link to the output of schemas/. Run this with `make browser-demo`, from the top of the repository.
let runtime = Target.Dependency.product(name: "UIGenRuntime", package: "uigen")

let package = Package(
  name: "Browser",
  platforms: [.macOS(.v13)],
  dependencies: [.package(name: "uigen", path: "../..")],
  targets: [
    .target(name: "DemoBridges", dependencies: [runtime], path: "Generated/swift/DemoBridges"),
    .target(name: "Kiosk", dependencies: [runtime], path: "Generated/swift/Kiosk"),
    .executableTarget(name: "KioskApp", dependencies: [runtime, "DemoBridges", "Kiosk"]),
  ]
)
