package enum Platform: String, CaseIterable, Sendable {
  case ios, android

  /// As prose spells it.
  package var title: String {
    switch self {
    case .ios: "iOS"
    case .android: "Android"
    }
  }
}

/// The first version of the app that knows something.
package enum Since: Equatable, CustomStringConvertible, Sendable {
  case everywhere(AppVersion)
  /// A platform that isn't listed has always known it.
  case perPlatform([Platform: AppVersion])

  /// `2.3`, or `iOS 2.3, Android 1.9`.
  package var description: String {
    switch self {
    case .everywhere(let version): version.description
    case .perPlatform(let versions):
      Platform.allCases.compactMap { platform in versions[platform].map { "\(platform.title) \($0)" } }
        .joined(separator: ", ")
    }
  }
}

/// An app's version, compared number by number: 1.10 is after 1.9, and 2 equals 2.0.
package struct AppVersion: Comparable, CustomStringConvertible, Sendable {
  package let description: String
  /// Without trailing zeros.
  package let numbers: [Int]

  package init?(_ text: String) {
    let parts = text.split(separator: ".", omittingEmptySubsequences: false)
    var numbers = parts.compactMap { $0.utf8.allSatisfy { (0x30...0x39).contains($0) } ? Int($0) : nil }
    guard numbers.count == parts.count else { return nil }
    while numbers.last == 0 { numbers.removeLast() }
    self.description = text
    self.numbers = numbers
  }

  package static func == (left: Self, right: Self) -> Bool { left.numbers == right.numbers }
  package static func < (left: Self, right: Self) -> Bool { left.numbers.lexicographicallyPrecedes(right.numbers) }
}
