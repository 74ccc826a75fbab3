// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.
// swift-format-ignore-file

enum EmbeddedKotlinRuntime {
  static let values: StaticString = ###"""

"""###

  static let messaging: StaticString = ###"""

"""###

  static let trees: StaticString = ###"""

"""###

  static let bridges: StaticString = ###"""

"""###

  static let channels: StaticString = ###"""

"""###

  static let android: StaticString = ###"""

"""###

  static let webview: StaticString = ###"""

"""###
}
