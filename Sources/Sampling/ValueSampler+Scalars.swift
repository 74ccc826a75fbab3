import UIGenCore
import UIGenSchemaModel

extension ValueSampler {
  /// The longest string, and the most bytes of a list, with which to show an upper bound.
  static let edgeLimit = 1 << 20

  func number(among numbers: Numbers, _ extent: VariantTracker.Extent?, names: [String]) -> WireValue {
    let range = numbers.range
    if extent == .least, let min = numbers.constraints.range.min { return .number(min) }
    if extent == .most, let max = numbers.constraints.range.max { return .number(max) }
    if isVaried, extent == nil, random.isOne(in: 10) {
      let edges = [range.lowerBound, range.upperBound, 0, -1, 0.001].map(WireValue.number) + numbers.specialValues
      if let edge = random.pick(edges.filter(numbers.contains)) { return edge }
    }
    var number = SampleData.number(for: names, isWhole: numbers.isWhole)
    if isVaried { number += Double(random.number(below: 8)) / (numbers.isWhole ? 1 : 4) }
    return .number(numbers.constraints.reduce(number) { numbers.adjusted($0, to: $1) })
  }

  func text(among texts: Texts, _ extent: VariantTracker.Extent?, names: [String]) -> String {
    let isAwkward = isVaried && texts.format == .string && random.isOne(in: extent == .most ? 2 : 12)
    let choices = isAwkward ? SampleData.awkwardTexts : SampleData.texts(of: texts.format, for: names)
    var text = (isVaried ? random.pick(choices) : choices.first(where: texts.contains)) ?? choices[0]
    if extent == .least {
      text = texts.resized(text, to: texts.length.lowerBound)
    } else if extent == .most, texts.length.upperBound <= Self.edgeLimit {
      text = texts.resized(text, to: texts.length.upperBound)
    } else {
      text = texts.constraints.reduce(text) { texts.adjusted($0, to: $1) }
    }
    while !texts.excluded.isEmpty, !texts.contains(text) { text += "2" }
    allowance -= text.utf8.count
    return text
  }
}

extension Numbers {
  /// The number if it keeps the constraint, and else one that does.
  fileprivate func adjusted(_ number: Double, to constraint: Constraint) -> Double {
    guard !constraint.admits(.number(number)) else { return number }
    switch constraint {
    case .range(let limits):
      guard let min = limits.min, let max = limits.max else { return limits.min ?? limits.max ?? number }
      let middle = min / 2 + max / 2
      return Swift.min(Swift.max(isWhole ? middle.rounded() : middle, min), max)
    case .length, .pattern: return number
    }
  }
}

extension Texts {
  /// The text if it keeps the constraint, and else one that does.
  fileprivate func adjusted(_ text: String, to constraint: Constraint) -> String {
    guard let length = format.length(of: text), !constraint.admits(.length(length)) else { return text }
    return switch constraint {
    case .length(let limits): resized(text, to: min(max(length, limits.counts.lowerBound), limits.counts.upperBound))
    case .range, .pattern: text
    }
  }

  /// A string or bytes of this length, made by repeating or cutting `text`.
  package func resized(_ text: String, to length: Int) -> String {
    guard format == .bytes else {
      let scalars = Array((text + " ").unicodeScalars)
      return String(String.UnicodeScalarView((0..<length).lazy.map { scalars[$0 % scalars.count] }))
    }
    var encoded: [UInt8] = []
    let bytes = (0..<length).map { UInt8(truncatingIfNeeded: $0 &* 37 &+ 72) }
    _UIGen1.Bytes.borrowing(bytes) { _UIGen1.Rules.appendBase64($0, to: &encoded) }
    return String(decoding: encoded, as: UTF8.self)
  }
}
