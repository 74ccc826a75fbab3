import UIGenCore

/// What the text of a JSON number says that its double doesn't.
package enum NumberSpelling {
  /// Whether it is written with digits alone, and would have other digits after a trip through a double.
  package static func isRounded(_ text: _UIGen1.Bytes, to number: Double) -> Bool {
    guard number.magnitude > _UIGen1.Rules.intLimit, number.isFinite, !hasFraction(text) else { return false }
    func significantDigits(_ text: some Sequence<UInt8>) -> [UInt8] {
      let digits = text.prefix { $0 != UInt8(ascii: "e") }.filter { $0 >= UInt8(ascii: "0") }
      return digits.reversed().drop { $0 == UInt8(ascii: "0") }.reversed()
    }
    return significantDigits(text) != significantDigits(number.description.utf8)
  }

  /// Whether it has a point or an exponent, as no writer of whole numbers would give it.
  package static func hasFraction(_ text: _UIGen1.Bytes) -> Bool {
    text.contains { $0 == UInt8(ascii: ".") || $0 | 0x20 == UInt8(ascii: "e") }
  }
}
