# The example app's schemas with their SwiftUI views, as one module.
schemas: [../../../schemas/social]
swift-out: Output/SocialViews
single-module: true
host: [swiftui]
