// All that the runtime takes from Foundation. Where only its essentials are needed, a program links no ICU.
#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Date: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    self.init(timeIntervalSince1970: try reader.formatted(as: "an RFC 3339 date with an offset", _UIGen1.Rules.date))
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    var text: [UInt8] = []
    text.reserveCapacity(24)
    guard _UIGen1.Rules.appendDate(timeIntervalSince1970, to: &text) else {
      writer.fault = writer.fault ?? .dateOutOfRange
      return writer.writeNull()
    }
    _UIGen1.Bytes.borrowing(text) { writer.output.append(quoting: $0) }
  }
}

extension _UIGen1.Form<Date> {
  /// `"2026-03-01"`: midnight in UTC to a reader, and the day in UTC from a writer.
  public static var day: Self {
    Self(
      read: { Date(timeIntervalSince1970: try $0.formatted(as: "a day, such as 2026-03-01", _UIGen1.Rules.day)) },
      write: { $1.write(date: _UIGen1.Rules.dayText($0.timeIntervalSince1970)) })
  }

  public static var seconds: Self { time(inUnitsOf: 1000, "a number of seconds since 1970") }
  public static var milliseconds: Self { time(inUnitsOf: 1, "a number of milliseconds since 1970") }

  private static func time(inUnitsOf unit: Double, _ expected: StaticString) -> Self {
    Self(
      read: { reader in
        try reader.require(.number, expected)
        guard let milliseconds = _UIGen1.Rules.epochMilliseconds(reader.token.number * unit) else {
          throw reader.failure(.outOfRange, expected: "a date in the years 0 to 9999")
        }
        return Date(timeIntervalSince1970: milliseconds / 1000)
      },
      write: { $1.write(date: _UIGen1.Rules.epochMilliseconds($0.timeIntervalSince1970 * 1000).map { $0 / unit }) })
  }
}

extension _UIGen1.Writer {
  /// Nil stands for a date that is out of range.
  fileprivate mutating func write(date: (some WireConvertible)?) {
    if let date { return date._write(to: &self) }
    fault = fault ?? .dateOutOfRange
    writeNull()
  }
}

extension URL: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    self = try reader.formatted(as: "an absolute URL") { text in
      guard _UIGen1.Rules.isURL(text) else { return nil }
      return reader.document.isDefault ? _UIGen1.url(text.string) : URL(escaping: text.string)
    }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    absoluteString._write(to: &writer)
  }

  /// Given text with one character that needs an escape, `URL` escapes its `%` signs too, or before iOS 17 refuses it.
  fileprivate init?(escaping text: String) {
    guard
      let url = URL(string: URLEscaping.escaped(text, includingHost: false))
        ?? URL(string: URLEscaping.escaped(text, includingHost: true))
    else { return nil }
    self = url
  }
}

extension UUID: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    self = try reader.formatted(as: "a UUID") { _UIGen1.Rules.isUUID($0) ? UUID(uuidString: $0.string) : nil }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    // As JavaScript, Kotlin and Rails write it, so that the page's `===` holds.
    uuidString.lowercased()._write(to: &writer)
  }
}

extension Data: WireConvertible {
  public init(_from reader: _UIGen1.Reader) throws {
    self.init(try reader.formatted(as: "standard base64", _UIGen1.Rules.decodeBase64))
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    var text: [UInt8] = []
    _UIGen1.Bytes.borrowing(self) { _UIGen1.Rules.appendBase64($0, to: &text) }
    _UIGen1.Bytes.borrowing(text) { writer.output.append(quoting: $0) }
  }
}

extension _UIGen1 {
  /// A default that the schema's checker has accepted and that Swift has no literal for.
  public static func constant<Value: WireConvertible>(_ json: String) -> Value {
    constant(json, form: .plain)
  }

  public static func constant<Value>(_ json: String, form: Form<Value>) -> Value {
    do {
      return try json.withBytes { bytes in
        try Document.read(bytes) { reader in
          reader.document.isDefault = true
          return try reader.value(form: form)
        }
      }
    } catch {
      preconditionFailure("The schema's default \(json) can't be read: \(error)")
    }
  }

  /// A `url` default. The few that `URL` can't hold as they are written are percent-encoded after their scheme.
  public static func url(_ text: String) -> URL {
    if let url = URL(escaping: text) { return url }
    let scheme = text.utf8.prefix { $0 != UInt8(ascii: ":") }
    let rest = text.utf8.dropFirst(scheme.count + 1).map { ($0 < 16 ? "%0" : "%") + String($0, radix: 16) }
    return URL(string: String(decoding: scheme, as: UTF8.self) + ":" + rest.joined()) ?? URL(fileURLWithPath: text)
  }
}

extension WireCodable {
  /// The value as compact JSON.
  ///
  /// - Throws: A `WireError`, for nesting over 512 deep, an `Int` past ±(2^53 − 1) or a year outside 0 to 9999.
  public func jsonData() throws -> Data {
    try _UIGen1.Writer.run(_write) { writer in
      try writer.throwIfFailed()
      return Data(buffer: writer.output.contents)
    }
  }

  init(encodedByFoundation value: some Encodable, using catalogs: [NodeCatalog]) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    try self.init(json: encoder.encode(value), using: catalogs)
  }

  func decodedByFoundation<Value: Decodable>() throws -> Value {
    try JSONDecoder().decode(Value.self, from: jsonData())
  }
}

extension ComponentNode {
  /// The node's tree as compact JSON.
  public func jsonData() throws -> Data { try node.jsonData() }
}

/// The program that the runtime is a part of.
enum App {
  static var nowInMilliseconds: Double { (Date().timeIntervalSince1970 * 1000).rounded(.down) }
  static var environment: [String: String] { ProcessInfo.processInfo.environment }

  static var version: String {
    #if canImport(Darwin)
      Bundle.main.object(forInfoDictionaryKey: "CFBundleShortVersionString") as? String ?? "1.0"
    #else
      "1.0"
    #endif
  }

  static func newUUID() -> String { UUID().uuidString }
}
