import UIGenCore
import UIGenLogCheck
import UIGenSchemaModel

/// What the spelling of a record's numbers tells, which is lost once they are doubles.
struct Numerals {
  private struct Place: Hashable {
    var key: String
    var number: Double
  }

  /// Whole numbers that were written with a fraction, under the two nearest keys.
  private var fractional: Set<Place> = []
  private(set) var hasRounded = false

  init() {}

  /// - Parameter json: Sound JSON.
  init(in json: Bytes) {
    var scanner = _UIGen1.Scanner(json)
    try? visit(&scanner, under: (nil, nil))
  }

  func wasWrittenWithFraction(_ number: Double, under key: String) -> Bool {
    !fractional.isEmpty && fractional.contains(Place(key: key, number: number))
  }

  private mutating func visit(_ scanner: inout _UIGen1.Scanner, under keys: (_UIGen1.Text?, _UIGen1.Text?)) throws {
    switch try scanner.peek() {
    case .number:
      let start = scanner.offset
      let number = try scanner.readNumber()
      let text = scanner.bytes.part(from: start, to: scanner.offset)
      hasRounded = hasRounded || NumberSpelling.isRounded(text, to: number)
      guard _UIGen1.Rules.isWhole(number), NumberSpelling.hasFraction(text) else { return }
      for case let key? in [keys.0, keys.1] { fractional.insert(Place(key: key.string, number: number)) }
    case .object:
      try scanner.enter()
      while let key = try scanner.nextKey() { try visit(&scanner, under: (key, keys.0)) }
    case .array:
      var keys = keys
      try scanner.enter()
      // An attribute's key is the first item of its pair.
      while try scanner.nextElement() {
        if try scanner.peek() == .string {
          keys = (try scanner.readString(), keys.0)
        } else {
          try visit(&scanner, under: keys)
        }
      }
    case .null, .bool, .string: try scanner.skipValue()
    }
  }
}
