// swift-tools-version: 6.1
import PackageDescription

// Generated is a link to the output of schemas/. Run this with `make notes-demo`, from the top of the repository.
let runtime = Target.Dependency.product(name: "UIGenRuntime", package: "uigen")

let package = Package(
  name: "NotesExample",
  platforms: [.macOS(.v13)],
  dependencies: [.package(name: "uigen", path: "../..")],
  targets: [
    .target(name: "Notes", dependencies: [runtime], path: "Generated/swift/Notes"),
    .executableTarget(name: "NotesApp", dependencies: [runtime, "Notes"]),
  ]
)
