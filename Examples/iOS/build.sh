#!/usr/bin/env bash
# Builds or archives the app, unsigned, into .build/xcode.  Usage: build.sh DESTINATION ACTION
set -euo pipefail
cd "$(dirname "$0")/../.."

# There is no -sdk, with which Xcode would build a plugin's tool for that SDK too.
xcodebuild -project Examples/iOS/Greeter.xcodeproj -scheme Greeter -derivedDataPath .build/xcode \
  -skipPackagePluginValidation -destination "${1:?name a destination}" "${2:?name an action: build or archive}" \
  CODE_SIGNING_ALLOWED=NO
