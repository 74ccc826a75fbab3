import UIGenCore

extension YAMLNode {
  package var boolValue: Bool? {
    guard isScalar else { return nil }
    return switch text.lowercased() {
    case "true", "yes", "on": true
    case "false", "no", "off": false
    default: nil
    }
  }

  /// A finite decimal number.
  var numberValue: Double? {
    guard isScalar, text.utf8.allSatisfy({ "0123456789+-.eE".utf8.contains($0) }) else { return nil }
    return Double(text).flatMap { $0.isFinite ? $0 : nil }
  }

  /// A whole number that the wire can carry.
  var intValue: Int? {
    numberValue.flatMap(_UIGen1.Rules.int)
  }

  /// Whether it is plain and spelt as JSON spells a number.
  var isJSONNumber: Bool {
    kind == .plain
      && _UIGen1.Bytes.borrowing(text.utf8) { bytes in
        var scanner = _UIGen1.Scanner(bytes)
        return (try? scanner.peek()) == .number && (try? scanner.readNumber()) != nil && (try? scanner.finish()) != nil
      }
  }

  var isJSONBool: Bool { kind == .plain && (text == "true" || text == "false") }
}
