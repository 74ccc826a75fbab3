name: App
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  app:
    name: Xcode ${{ matrix.xcode }}, iOS ${{ matrix.ios }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Swift 6.1, and a simulator that lacks libswiftWebKit.dylib: an app that needs it crashes at launch.
          - { runner: macos-15, xcode: "16.4", ios: "18.5", device: iPhone 16 }
          - { runner: macos-26, xcode: "26.6", ios: "26.5", device: iPhone 17 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      DEVELOPER_DIR: /Applications/Xcode_${{ matrix.xcode }}.app/Contents/Developer
      DEVICE: ${{ matrix.device }}
      IOS: ${{ matrix.ios }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: make build bundle
      - name: Write the Xcode project
        run: brew install xcodegen && xcodegen --spec Examples/iOS/project.yml

      - name: Launch in a simulator
        run: |
          device=$(xcrun simctl create Greeter "$DEVICE" "com.apple.CoreSimulator.SimRuntime.iOS-${IOS/./-}")
          xcrun simctl bootstatus "$device" -b
          Examples/iOS/build.sh "platform=iOS Simulator,id=$device" build
          app=.build/xcode/Build/Products/Debug-iphonesimulator/Greeter.app
          Examples/iOS/launch.py .build/debug/uigen "$device" "$app"
      - name: Archive for iOS
        run: Examples/iOS/build.sh generic/platform=iOS archive
      - name: Archive for Mac Catalyst
        run: Examples/iOS/build.sh 'generic/platform=macOS,variant=Mac Catalyst' archive

      - name: See the plugin refuse an older runtime
        run: |
          sed -i '' '/let version/d' Sources/UIGenRuntime/Namespace.swift
          if Examples/iOS/build.sh generic/platform=iOS build 2>&1 | tee "$RUNNER_TEMP/refusal.log"; then exit 1; fi
          grep 'UIGenRuntime 0.1.0 is too old' "$RUNNER_TEMP/refusal.log"
