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
    if let unit = numbers.scalar.millisecondsPerUnit {
      let offset = isVaried ? Double(random.number(below: 100_000) * (random.isOne(in: 4) ? 250 : 1000)) : 0
      return .number((SampleData.now + offset) / unit)
    }
    var number = SampleData.number(for: names, isWhole: numbers.isWhole)
    if isVaried { number += Double(random.number(below: 8)) / (numbers.isWhole ? 1 : 4) }
    return .number(numbers.constraints.reduce(number) { numbers.adjusted($0, to: $1) })
  }

  func text(among texts: Texts, _ extent: VariantTracker.Extent?, names: [String]) -> String {
    if let spellings = texts.spellings { return respelt(random.pick(spellings.words) ?? "") }
    if let matching = texts.matching {
      let text = text(among: texts, matching, extent, names: names)
      allowance -= text.utf8.count
      return text
    }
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

  /// A natural text if one fits, and otherwise one that the patterns spell out.
  private func text(among texts: Texts, _ matching: MatchingTexts, _ extent: VariantTracker.Extent?, names: [String])
    -> String
  {
    let isLongest = extent == .most && texts.length.upperBound <= Self.edgeLimit
    if extent != .least, !isLongest {
      let natural = SampleData.texts(fitting: texts, for: names)
      if !natural.isEmpty, !isVaried || !random.isOne(in: 4) {
        return isVaried ? random.pick(natural) ?? "" : natural[0]
      }
    }
    let length =
      extent == .least ? 0 : isLongest ? texts.length.upperBound : isVaried ? 1 + random.number(below: 10) : 5
    return matching.text(near: length) { isVaried ? random.number(below: $0) : 0 } ?? ""
  }

  /// With its ASCII letters in another case.
  private func respelt(_ word: String) -> String {
    let flipsAll = random.isOne(in: 2)
    let bytes = word.utf8.enumerated().map { position, byte in
      (byte | 0x20) &- UInt8(ascii: "a") < 26 && (flipsAll || position == 0) ? byte ^ 0x20 : byte
    }
    return String(decoding: bytes, as: UTF8.self)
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
