import UIGenCore
import UIGenSchemaModel

/// The values of an `int` or a `double` within its bounds.
package struct Numbers: Sendable {
  package static let double = Numbers(isWhole: false)

  package var isWhole: Bool
  package var min: Double?
  package var max: Double?

  /// The least and the greatest that JSON can hold as numbers.
  package var range: ClosedRange<Double> {
    let limit = isWhole ? _UIGen1.Rules.intLimit : .greatestFiniteMagnitude
    return (min ?? -limit)...(max ?? limit)
  }

  package func contains(_ value: WireValue) -> Bool {
    switch value {
    case .number(let number):
      return range.contains(number) && (!isWhole || _UIGen1.Rules.isWhole(number))
    case .string(let text) where !isWhole:
      guard let special = _UIGen1.Bytes.borrowing(text.utf8, _UIGen1.Rules.specialDouble) else { return false }
      return _UIGen1.Rules.isWithin(special, min: min, max: max)
    default:
      return false
    }
  }

  /// The strings that stand for numbers which aren't finite, as far as the bounds allow them.
  package var specialValues: [WireValue] { ["$infinity", "$-infinity", "$nan"].filter(contains) }
}

/// The strings of one format, within its bounds.
package struct Texts {
  package enum Format: String, CaseIterable {
    case date, url, uuid, bytes, string

    /// A text's length as bounds count it, or nil if it isn't of this format.
    package func length(of text: String) -> Int? {
      _UIGen1.Bytes.borrowing(text.utf8) { bytes in
        let isValid =
          switch self {
          case .date: _UIGen1.Rules.date(bytes) != nil
          case .url: _UIGen1.Rules.isURL(bytes)
          case .uuid: _UIGen1.Rules.isUUID(bytes)
          case .bytes, .string: true
          }
        return self == .bytes ? _UIGen1.Rules.base64ByteCount(bytes) : isValid ? _UIGen1.Rules.scalarCount(bytes) : nil
      }
    }
  }

  package var format = Format.string
  package var length = 0...Int.max
  /// The names that an open type lists, which have terms of their own.
  package var excluded: Set<ExactText> = []

  package func contains(_ text: String) -> Bool {
    format.length(of: text).map(length.contains) == true && !excluded.contains(ExactText(text))
  }
}
