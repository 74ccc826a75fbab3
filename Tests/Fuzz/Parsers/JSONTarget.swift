import Foundation
import UIGenRuntime

/// The scanner, the rules for strings, and the runtime's readers and writers of untyped values.
enum JSONTarget {
  private typealias Bytes = _UIGen1.Bytes
  private typealias Rules = _UIGen1.Rules

  static func run(_ input: [UInt8]) {
    Bytes.borrowing(input, checkNumber)
    let isSound = isJSON(input.dropFirst(input.starts(with: "\u{FEFF}".utf8) ? 3 : 0))
    do {
      let value = try WireValue(json: input)
      require(isSound, "read what skipping refuses")
      checkRoundTrip(of: value)
      checkStrings(in: value)
    } catch {
      require(!isSound || (error as? WireError)?.code == .outOfRange, "skipped what reading refuses: \(error)")
    }
    if let node = try? RawNode(json: input) { checkRoundTrip(of: node) }
  }

  private static func checkRoundTrip<Value: WireCodable>(of value: Value) {
    guard let text = try? value.jsonString(), let copy = try? Value(json: text) else {
      fatalError("a \(Value.self) that was read can't be written and read again")
    }
    require(copy == value && copy.hashValue == value.hashValue, "a round trip changed \(text)")
    require((try? copy.jsonString())?.utf8.elementsEqual(text.utf8) == true, "written in two ways: \(text)")
  }

  /// The scanner's short cuts must round as the C library does.
  private static func checkNumber(at bytes: Bytes) {
    var scanner = _UIGen1.Scanner(bytes)
    guard (try? scanner.peek()) == .number, case let start = scanner.offset, let number = try? scanner.readNumber()
    else { return }
    let literal = bytes.part(from: start, to: scanner.offset).string
    require(number.bitPattern == strtod(literal, nil).bitPattern, "\(literal) was read as \(number)")
  }

  private static func checkStrings(in value: WireValue) {
    switch value {
    case .string(let text): Bytes.borrowing(text.utf8, checkRules)
    case .array(let values): for value in values { checkStrings(in: value) }
    case .object(let object): for member in object { checkStrings(in: member.value) }
    default: break
    }
  }

  private static func checkRules(on text: Bytes) {
    require(Rules.scalarCount(text) == text.string.unicodeScalars.count, "miscounted \(text.string)")
    require(!Rules.isUUID(text) || UUID(uuidString: text.string) != nil, "\(text.string) passed as a UUID")
    require(!Rules.isURL(text) || text.contains(UInt8(ascii: ":")), "\(text.string) passed as a URL")

    let data = Rules.decodeBase64(text)
    require(data?.count == Rules.base64ByteCount(text), "two lengths for \(text.string)")
    if let data {
      var written: [UInt8] = []
      Bytes.borrowing(data) { Rules.appendBase64($0, to: &written) }
      require(Bytes.borrowing(written, Rules.decodeBase64) == data, "a round trip changed \(text.string)")
    }

    var written: [UInt8] = []
    if let date = Rules.date(text), Rules.appendDate(date, to: &written) {
      require(abs((Bytes.borrowing(written, Rules.date) ?? .nan) - date) < 0.0011, "a round trip moved \(text.string)")
      let digits = text[19] == UInt8(ascii: ".") ? text[20...].prefix { $0 &- 0x30 < 10 }.prefix(3) : text[..<0]
      require(written[20...].starts(with: digits), "a round trip changed the millisecond of \(text.string)")
    }
  }
}
