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
  module("HomeAssistant", in: "Generated"),
  module("IdentityJourney", in: "Generated"),
  module("Kiosk", in: "Generated"),
  module("Notes", in: "Generated"),
  module("Posts", in: "Generated"),
  module("Social", in: "Generated", importing: ["Posts", "Widgets"]),
  module("StandardViews", in: "Generated"),
  module("Widgets", in: "Generated"),
  module("Agenda", in: "Fixtures"),
  module("Awkward", in: "Fixtures", importing: ["Kinds", "Result"]),
  module("Boxes", in: "Fixtures"),
  module("Feed", in: "Fixtures", importing: ["Agenda"]),
  module("Forms", in: "Fixtures"),
  module("Kinds", in: "Fixtures"),
  module("Panels", in: "Fixtures"),
  module("Result", in: "Fixtures"),
  module("Rows", in: "Fixtures"),
  module("Shelves", in: "Fixtures"),
  module("Values", in: "Fixtures"),
]

/// Bridges, channels and their adapters, against doubles of the hosts. The files in Hosts say what is generated.
func conversationTargets() -> [Target] {
  #if os(Linux)
    let swiftUI: [Target.Dependency] = ["SwiftUI"]
  #else
    let swiftUI: [Target.Dependency] = []
  #endif
  let hosts: [Target.Dependency] = ["HotwireNative", "Strada", "GBGBridge", "SwiftUIMLCore"] + swiftUI
  var strict = ["InternalImportsByDefault", "MemberImportVisibility", "ExistentialAny"].map {
    SwiftSetting.enableUpcomingFeature($0)
  }
  #if compiler(>=6.2)
    strict.append(.unsafeFlags(["-default-isolation", "MainActor"]))
  #endif
  func stubs(_ name: String, for modules: [Target.Dependency]) -> Target {
    .target(name: name + "Stubs", dependencies: modules, path: "Hosts/Output/Stubs/" + name)
  }
  var targets: [Target] = [
    .target(name: "HotwireNative", path: "Doubles/HotwireNative"),
    .target(name: "Strada", path: "Doubles/Strada", swiftSettings: [.define("STRADA")]),
    .target(name: "GBGBridge", path: "Doubles/GBGBridge"),
    .target(name: "SwiftUIMLCore", path: "Doubles/SwiftUIMLCore"),
    module("Bridges", in: "Hosts/Output/Public", importing: hosts),
    module("Cards", in: "Hosts/Output/Public", importing: hosts),
    module("Device", in: "Hosts/Output/Public", importing: hosts),
    module("Onboarding", in: "Hosts/Output/Public", importing: hosts),
    module("Studio", in: "Hosts/Output/Public", importing: hosts),
    module("Vault", in: "Hosts/Output/Public", importing: hosts),
    module("SocialViews", in: "Hosts/Output", importing: hosts),
    module("AwkwardTalk", in: "Hosts/Output/Package", importing: hosts),
    stubs("Hotwire", for: ["Bridges", "Device", "Onboarding", "Studio", "Vault"]),
    stubs("Package", for: ["AwkwardTalk"]),
    stubs("Hostless", for: ["DemoBridges", "IdentityJourney"]),
    .executableTarget(name: "StradaApp", dependencies: [runtime] + hosts, swiftSettings: strict),
  ]
  #if os(Linux)
    targets += [
      .target(name: "SwiftUI", path: "Doubles/SwiftUI"),
      .target(name: "WebKit", path: "Doubles/WebKit"),
      .target(
        name: "WebViewDouble", dependencies: [runtime, "WebKit"], swiftSettings: [.define("UIGEN_WEBKIT_DOUBLE")]),
    ]
  #endif
  return targets + [.testTarget(name: "ConversationTests", dependencies: targets.map { .target(name: $0.name) })]
}

let package = Package(
  name: "Consumer",
  platforms: [.macOS(.v13)],
  dependencies: [.package(name: "uigen", path: "../..")],
  targets: modules + [
    .target(name: "PostViews", dependencies: ["Posts", "Widgets"]),
    .executableTarget(name: "KioskApp", dependencies: ["DemoBridges", "Kiosk"]),
    .executableTarget(name: "NotesApp", dependencies: ["Notes"]),
    .testTarget(name: "GeneratedTests", dependencies: ["PostViews"] + modules.map { .target(name: $0.name) }),
    // Each file must see the modifiers of its own imports alone, as an app that has only those would.
    .testTarget(
      name: "SiteExampleTests", dependencies: modules.map { .target(name: $0.name) },
      swiftSettings: [.enableUpcomingFeature("MemberImportVisibility")]),
  ] + conversationTargets()
)
