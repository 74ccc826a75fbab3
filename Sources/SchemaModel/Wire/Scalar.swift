import UIGenCore

/// A built-in type without parts.
package enum Scalar: CaseIterable, Sendable {
  case string, bool, int, double, date, url, uuid, bytes
  /// A `date` in the form that `as` gives it.
  case day, seconds, milliseconds

  /// What JSON has it as.
  package enum Kind: Sendable {
    case text, bool, wholeNumber
    /// A number, or one of the strings for those that aren't finite.
    case number
    /// A number that counts time from 1970.
    case time
  }

  package struct Row: Sendable {
    /// As a schema spells it.
    package let name: String
    package let kind: Kind
    /// What its length counts, if a schema may limit that.
    package var unit: String?
    /// What a value in a log must be, and how to mend one of the wrong format.
    package let noun: String
    package var hint: String?
    /// What a default must be.
    let nounInSchema: String
    /// Markdown.
    package let doc: String
    /// Of a text. The first is the most typical.
    package var examples: [String] = []
  }

  package var row: Row {
    switch self {
    case .string:
      Row(
        name: "string", kind: .text, unit: "character", noun: "a string", nounInSchema: "text",
        doc: "Text. Its length is counted in Unicode scalars.", examples: ["example", "alpha", "beta"])
    case .bool:
      Row(
        name: "bool", kind: .bool, noun: "true or false", nounInSchema: "true or false",
        doc: "`true` or `false`, never 0 or 1.")
    case .int:
      Row(
        name: "int", kind: .wholeNumber, noun: "a whole number",
        nounInSchema: "a whole decimal number within ±(2^53−1)",
        doc: "A whole number within ±(2⁵³−1).")
    case .double:
      Row(
        name: "double", kind: .number, noun: "a number", nounInSchema: "a number",
        doc: #"A number, or one of the strings `"$infinity"`, `"$-infinity"` and `"$nan"`."#)
    case .date:
      Row(
        name: "date", kind: .text, noun: "a date",
        hint: "write a real day and time with an offset, as in 2031-03-04T05:06:07Z or 2031-03-04T05:06:07.089+02:00",
        nounInSchema: "a date such as 2030-01-31T12:00:00Z",
        doc: #"An RFC 3339 time with an offset, such as `"2026-03-01T09:30:00.000Z"`."#,
        examples: ["2026-03-01T09:30:00.000Z", "2028-02-29T23:59:59Z", "1999-12-31T18:45:10.250+05:30"])
    case .url:
      Row(
        name: "url", kind: .text, noun: "a URL", hint: "a URL starts with a scheme, such as https:, and holds no space",
        nounInSchema: "a URL with a scheme",
        doc: #"An absolute URL with no spaces, such as `"https://example.com/a"`."#,
        examples: ["https://example.com/items/42", "https://example.org/search?q=a%20b#top", "myapp://settings"])
    case .uuid:
      Row(
        name: "uuid", kind: .text, noun: "a UUID", hint: "a UUID is hex digits in groups of 8-4-4-4-12",
        nounInSchema: "a UUID", doc: "A string of 8-4-4-4-12 hexadecimal digits, in either case.",
        examples: ["3f2b8c1e-7a4d-4e9b-b6c5-0d1e2f3a4b5c", "A1B2C3D4-0000-4FFF-8ABC-1234567890EF"])
    case .bytes:
      Row(
        name: "bytes", kind: .text, unit: "byte", noun: "base64",
        hint: "use the standard alphabet, with + and /, and no line break or data: prefix", nounInSchema: "base64",
        doc: "A string in standard base64. Its length is counted in bytes.", examples: ["SGVsbG8=", "AAECAw==", "+/+/"])
    case .day:
      Row(
        name: "date", kind: .text, noun: "a day", hint: "write a real day without a time, as in 2031-03-04",
        nounInSchema: "a day such as 2030-01-31", doc: #"A day without a time, such as `"2026-03-01"`."#,
        examples: ["2026-03-01", "2028-02-29", "1999-12-31"])
    case .seconds, .milliseconds:
      Row(
        name: "date", kind: .time, noun: "a number of \(self) since 1970",
        nounInSchema: "a number of \(self) since 1970, within the years 0000 to 9999",
        doc: "A number of \(self) since the start of 1970 in UTC.")
    }
  }

  /// The `as` that makes it of a `date`.
  package var form: WireForm? {
    switch self {
    case .day: .day
    case .seconds: .seconds
    case .milliseconds: .milliseconds
    case .string, .bool, .int, .double, .date, .url, .uuid, .bytes: nil
    }
  }

  /// Whether it is a date in code.
  package var isDate: Bool { self == .date || form != nil }

  /// How many milliseconds one of its units is, if it counts time.
  package var millisecondsPerUnit: Double? { self == .seconds ? 1000 : self == .milliseconds ? 1 : nil }

  /// The seconds since 1970 that a value of a date stands for, in any of its forms.
  package func secondsSince1970(_ value: WireValue) -> Double? {
    if let unit = millisecondsPerUnit {
      return value.doubleValue.flatMap { _UIGen1.Rules.epochMilliseconds($0 * unit) }.map { $0 / 1000 }
    }
    guard isDate, let text = value.stringValue else { return nil }
    return _UIGen1.Bytes.borrowing(text.utf8, self == .day ? _UIGen1.Rules.day : _UIGen1.Rules.date)
  }

  /// Whether it is a text that not every string fits.
  package var isFormat: Bool { self != .string && row.kind == .text }

  /// The length of a text, as constraints count it. Nil if the text is not of this type.
  package func length(of text: _UIGen1.Bytes) -> Int? {
    switch self {
    case .string: _UIGen1.Rules.scalarCount(text)
    case .date: _UIGen1.Rules.date(text).map { _ in text.count }
    case .url: _UIGen1.Rules.isURL(text) ? _UIGen1.Rules.scalarCount(text) : nil
    case .uuid: _UIGen1.Rules.isUUID(text) ? text.count : nil
    case .bytes: _UIGen1.Rules.base64ByteCount(text)
    case .day: _UIGen1.Rules.day(text).map { _ in text.count }
    case .bool, .int, .double, .seconds, .milliseconds: nil
    }
  }

  package func length(of text: String) -> Int? { _UIGen1.Bytes.borrowing(text.utf8) { length(of: $0) } }

  /// What constraints look at in a value. Nil if the value is not of this type.
  package func measure(_ value: WireValue) -> Measure? {
    switch row.kind {
    case .text where self == .string: value.stringValue.map(Measure.text)
    case .text: value.stringValue.flatMap(length(of:)).map(Measure.length)
    case .bool: value.boolValue.map(Measure.init)
    case .wholeNumber: value.intValue.map { .number(Double($0)) }
    case .number: Self.number(value).map(Measure.number)
    case .time: secondsSince1970(value).map(Measure.number)
    }
  }

  package func accepts(_ value: WireValue, within constraints: [Constraint] = []) -> Bool {
    measure(value).map { measure in constraints.allSatisfy { $0.admits(measure) } } ?? false
  }

  /// The `double` that a value stands for.
  package static func number(_ value: WireValue) -> Double? {
    guard let text = value.stringValue else { return value.doubleValue.flatMap { $0.isFinite ? $0 : nil } }
    return _UIGen1.Bytes.borrowing(text.utf8, _UIGen1.Rules.specialDouble)
  }

  /// The strings for the `double`s that aren't finite.
  package static let specialNumbers: [WireValue] = [Double.infinity, -.infinity, .nan].compactMap { number in
    _UIGen1.Rules.specialName(of: number).map { .string($0.description) }
  }
}
