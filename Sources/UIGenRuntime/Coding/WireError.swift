/// Why some JSON doesn't fit its type, or why a value can't be written.
public struct WireError: Error, Hashable, CustomStringConvertible {
  /// The kind of fault. No case is ever added, since apps switch over them all.
  public enum Code: String, Sendable {
    case invalidJSON = "invalid-json"
    case limitExceeded = "limit-exceeded"
    case missingField = "missing-field"
    case wrongType = "wrong-type"
    case unknownValue = "unknown-value"
    case outOfRange = "out-of-range"
    case invalidFormat = "invalid-format"
    case noMatch = "no-match"
    case badChild = "bad-child"
  }

  public var code: Code
  /// The JSON pointer to the faulty value, or to the object that lacks a field. It is empty for the whole value.
  public var pointer: String
  /// What the schema asks for, such as `a string`.
  public var expected: String
  /// What was there, such as `the number 7`. It never shows a `sensitive` value.
  public var found: String
  var isForbiddenField = false

  /// The code under which `uigen validate` reports the fault. It is the raw value of `code`, except that a key which a
  /// `closed` struct refuses is a `wrongType` there and `forbidden-field` here.
  public var diagnosticCode: String { isForbiddenField && code == .wrongType ? "forbidden-field" : code.rawValue }

  public init(_ code: Code, pointer: String = "", expected: String, found: String) {
    self.code = code
    self.pointer = pointer
    self.expected = expected
    self.found = found
  }

  public var description: String {
    "expected \(expected)\(pointer.isEmpty ? "" : " at " + pointer), found \(found) [\(diagnosticCode)]"
  }
}

extension WireError {
  static let tooDeep = WireError(
    .limitExceeded, expected: "JSON nested at most \(_UIGen1.Scanner.depthLimit) deep", found: "a deeper value")
  static let tooManyEmbeddings = WireError(
    .limitExceeded, expected: "JSON text in at most \(Document.embeddingLimit) strings", found: "a deeper value")

  init(_ error: _UIGen1.SyntaxError) {
    self =
      error.reason == .tooDeep
      ? .tooDeep : WireError(.invalidJSON, expected: "JSON", found: "a fault at byte \(error.offset): \(error)")
  }

  /// The same fault, seen from a value that holds this one at `prefix`.
  func prefixed(by prefix: String) -> WireError {
    var error = self
    error.pointer = prefix + pointer
    return error
  }

  /// The part of a JSON pointer that leads to a key.
  static func pointerStep(_ key: String) -> String {
    "/" + key.unicodeScalars.map { $0 == "~" ? "~0" : $0 == "/" ? "~1" : String($0) }.joined()
  }

  /// Text in quotes, escaped as JSON and cut short if it is long.
  static func quoting(_ text: String) -> String {
    let head = text.unicodeScalars.prefix(41)
    return Fragment(head.count > 40 ? String(Substring(head.prefix(37))) + "…" : text).json
  }
}

/// A fault on its way out of a decoder. Its wording waits until it is known that no `oneOf` has another branch.
struct Failure: Error {
  var code: WireError.Code
  /// The index of the faulty value's token.
  var token: Int
  var expected: @Sendable () -> String
  /// Set where the value at `token` isn't to be described.
  var found: String?
  /// The way on from a string into the JSON that it holds.
  var innerPointer = ""
  var isForbiddenField = false

  /// Whether the value at `token` is `sensitive`.
  var isSecret: Bool { found == Self.secret }

  static let secret = "a sensitive value that doesn't fit"
}

extension Failure {
  /// A fault that has its words already, at or inside a token.
  init(_ error: WireError, token: Int) {
    self.init(code: error.code, token: token, expected: { error.expected }, found: error.found)
    innerPointer = error.pointer
    isForbiddenField = error.isForbiddenField
  }
}
