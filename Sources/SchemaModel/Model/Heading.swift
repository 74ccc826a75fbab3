import UIGenDiagnostics

/// What every declaration, field, entry and enum value has: its names, its place and its notes.
package struct Heading: Sendable {
  /// The name in the schema and on the wire. Compare its bytes: `String` equality would normalise it.
  package var key: String
  /// The key's words, or its `name`, joined for a type: `OverflowMenu`.
  ///
  /// It holds only letters, digits, combining marks and `_`, and is never empty. It is unique among its siblings,
  /// but may start with a digit or be a keyword: each output language escapes it in its own way.
  package var typeName: String
  /// The same for a property, case or method: `overflowMenu`.
  package var memberName: String
  /// Where the key is.
  package var location: SourceLocation
  var notes: Notes?

  /// Whether it has a `doc`, a `since`, `platforms` or a deprecation.
  package var hasNotes: Bool { notes != nil && (doc != nil || since != nil || platforms != nil || deprecation != nil) }
  /// Markdown.
  package var doc: String? { notes?.doc }
  package var since: Since? { notes?.since }
  /// The only platforms that have it, in their own order; nil for all.
  package var platforms: [Platform]? { notes?.platforms }
  /// The advice to show; empty if it is deprecated without any.
  package var deprecation: String? { notes?.deprecation }

  /// True if the platform isn't known.
  package func isAvailable(on platform: Platform?) -> Bool {
    guard let platform, let platforms else { return true }
    return platforms.contains(platform)
  }

  /// Nil if that platform has always had it, or if it depends on a platform that isn't known.
  package func since(on platform: Platform?) -> AppVersion? {
    switch since {
    case nil: nil
    case .everywhere(let version): version
    case .perPlatform(let versions): platform.flatMap { versions[$0] }
    }
  }

  /// Kept out of line, since most headings have none.
  final class Notes: Sendable {
    let doc: String?
    let since: Since?
    let platforms: [Platform]?
    let deprecation: String?

    init(doc: String?, since: Since?, platforms: [Platform]?, deprecation: String?) {
      self.doc = doc
      self.since = since
      self.platforms = platforms
      self.deprecation = deprecation
    }
  }
}
