/// One fault, complete enough to print without the file that it came from.
package struct Diagnostic: Hashable, Sendable {
  package var code: Code
  package var severity: Severity
  package var message: String
  package var location: Location
  /// Other places that take part, such as the first of two clashing names.
  package var related: [Location]
  package var hint: String?
  /// A JSON pointer into a log record's body.
  package var pointer: String?
  /// For a break between two schemas. The pointer then leads into its body.
  package var witness: Witness?
  /// For a change between two schemas: what `--accept` calls it.
  package var name: String?
  /// Later faults of the same kind that this one stands for, where a report groups them.
  package var repeats = Repeats()

  package struct Repeats: Hashable, Sendable {
    package var count = 0
    /// Where the first few are.
    package var locations: [Location] = []

    /// `3 more like it, on lines 4, 7 and 9`.
    package func summary(in file: String) -> String {
      var seen: Set<String> = []
      let isInOneFile = locations.allSatisfy { $0.file == file }
      let places = locations.map { isInOneFile ? "\($0.line)" : "\(printable($0.file)):\($0.line)" }
        .filter { seen.insert($0).inserted }
      let list = locations.count < count ? places.joined(separator: ", ") + ", …" : listed(places, joinedBy: "and")
      let lead = !isInOneFile ? "at" : places.count == 1 ? "on line" : "on lines"
      return "\(grouped(count)) more like it" + (places.isEmpty ? "" : ", \(lead) \(list)")
    }
  }

  package init(
    _ code: Code, _ message: String, at location: Location, related: [Location] = [], hint: String? = nil,
    pointer: String? = nil
  ) {
    self.code = code
    self.severity = code.severity
    self.message = message
    self.location = location
    self.related = related
    self.hint = hint
    self.pointer = pointer
  }

  /// The flag that lets it pass, ready for a shell.
  package var acceptance: String? {
    guard let name, severity == .error else { return nil }
    guard name.contains(where: { !$0.isLetter && !$0.isNumber && !"-_.:".contains($0) }) else {
      return "--accept " + name
    }
    return "--accept '" + name.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
  }
}

/// A location as a report shows it. Lines and columns start at 1, and columns count Unicode scalars.
package struct Location: Hashable, Sendable {
  package var file: String
  package var line: Int
  package var column: Int
  package var excerpt: Excerpt?
  /// A few words to print beside the underline.
  package var label: String?

  package init(file: String, line: Int, column: Int, excerpt: Excerpt? = nil, label: String? = nil) {
    self.file = file
    self.line = line
    self.column = column
    self.excerpt = excerpt
    self.label = label
  }
}

/// A line of a file, cut around the part to underline.
package struct Excerpt: Hashable, Sendable {
  package var before: String
  package var marked: String
  package var after: String

  package init(before: String, marked: String, after: String) {
    self.before = before
    self.marked = marked
    self.after = after
  }

  /// Keeps only what fits a terminal's line.
  package init(line: some BidirectionalCollection<UInt8>, marking range: Range<Int>) {
    let reach = 400
    let before = String(decoding: line.prefix(range.lowerBound).suffix(reach), as: UTF8.self)
    let marked = String(decoding: line.dropFirst(range.lowerBound).prefix(min(range.count, reach)), as: UTF8.self)
    let after = String(decoding: line.dropFirst(range.upperBound).prefix(reach), as: UTF8.self)
    self.before = before.count > 64 ? "…" + before.suffix(48) : before
    self.marked = marked.count > 48 ? marked.prefix(40) + "…" : marked
    self.after = after.count > 48 ? after.prefix(32) + "…" : after
  }
}
