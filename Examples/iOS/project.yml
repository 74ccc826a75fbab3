# For XcodeGen. Run `make bundle` first.
name: Greeter
packages:
  uigen:
    path: ../..
  uigen-prebuilt:
    path: ../../dist/uigen-prebuilt
targets:
  Greeter:
    type: application
    platform: iOS
    deploymentTarget: "14.0"
    sources:
      - path: App
        excludes: ["*.yaml"]
      # The plugin sees only members of the target, and Compile Sources would warn of this one.
      - path: App/greeting.uigen.yaml
        buildPhase: resources
    dependencies:
      - package: uigen
        product: UIGenRuntime
    buildToolPlugins:
      - package: uigen-prebuilt
        plugin: UIGenPrebuiltPlugin
    info:
      path: Info.plist
      properties:
        UILaunchScreen: {}
        NSAppTransportSecurity: { NSAllowsLocalNetworking: true }
    settings:
      PRODUCT_BUNDLE_IDENTIFIER: com.example.greeter
      SWIFT_VERSION: "6.0"
      SUPPORTS_MACCATALYST: true
      # It has no icon.
      ASSETCATALOG_COMPILER_APPICON_NAME: ""
    scheme: {}
