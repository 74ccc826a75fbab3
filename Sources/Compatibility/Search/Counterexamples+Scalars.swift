import UIGenCore
import UIGenSampling
import UIGenSchemaModel

extension Counterexamples {
  /// Readers' verdicts change only at their bounds and constants, so trying the values around those tries them all.
  func firstCandidate(of option: Term.ID, refusedBy readers: Readers) throws(TooHard) -> WireValue? {
    func refused(_ values: some Sequence<WireValue>) -> WireValue? { values.first { !readers.accept($0) } }
    let term = writer[option]
    let typical = { (try? self.sampler.value(of: option)).map { [$0] } ?? [] }
    switch term.form {
    case .text(let texts) where term.isUnlisted && readers.hasPatterns:
      if let value = refused([unlistedValue(of: option)]) { return value }
      return try find(texts, refusedBy: readers)
    case _ where term.isUnlisted: return refused([unlistedValue(of: option)])
    case .constant(let value): return refused([value])
    case .bool: return refused([true, false])
    case .number(let numbers):
      return refused((typical() + edges(of: numbers, readers)).filter(numbers.contains) + numbers.specialValues)
    case .text(let texts):
      if readers.ranges.contains(where: { reader[$0].takesAll(of: texts) }) { return nil }
      if texts.spellings == nil, let value = refused(typical()) { return value }
      if texts.spellings != nil || !texts.constraints.patterns.isEmpty || readers.hasPatterns {
        return try find(texts, refusedBy: readers)
      }
      return refused(edges(of: texts, readers).lazy.filter(texts.contains).map(WireValue.string))
    case .attributes:
      if readers.forms.contains(where: { if case .attributes = $0 { true } else { false } }) { return nil }
      let pairs: Members = ["a1", 1, true].map { (BuiltInAttribute.id.key, $0) }
      return refused([[]] + pairs.map { .attributes([$0]) } + [.attributes(pairs)])
    case .list, .object, .union, .node, .embedded: return refused(typical())
    }
  }

  /// An open type's writer only passes on names that it doesn't know. It doesn't guess those that a later version adds.
  private func unlistedValue(of option: Term.ID) -> WireValue {
    switch writer[option].form {
    case .number: return 987_654_321
    case .object(let container):
      if let tag = container.slots.first(where: \.isRequired) { return [tag.key: unlistedValue(of: tag.written)] }
      return [Self.unlistedName { container[$0] == nil }: [:]]
    case .text(let texts): return .string(Self.unlistedName(where: texts.contains))
    case .constant, .bool, .list, .union, .node, .attributes, .embedded: return .null
    }
  }

  private static func unlistedName(where isFree: (String) -> Bool) -> String {
    sequence(first: "not-listed") { $0 + "2" }.first(where: isFree) ?? ""
  }

  private func edges(of numbers: Numbers, _ readers: Readers) -> [WireValue] {
    let points = readers.forms.flatMap { form -> [Double] in
      switch form {
      case .constant(.number(let number)): [number]
      case .number(let others) where others.scalar.isDate: [others.range.upperBound, others.range.lowerBound]
      case .number(let others): others.constraints.flatMap(Self.turningPoints)
      case .constant, .bool, .text, .list, .object, .union, .node, .attributes, .embedded: []
      }
    }
    let range = numbers.range
    func around(_ points: [Double]) -> [Double] {
      points.flatMap { [$0.rounded(.down) + 1, $0.rounded(.up) - 1] } + points.flatMap { [$0 + 0.5, $0 - 0.5] } + points
    }
    // The rounder a witness is, the better it reads.
    let ends = [range.lowerBound, range.upperBound]
    let extremes = [
      range.lowerBound / 2 + range.upperBound / 2, _UIGen1.Rules.intLimit + 1, -_UIGen1.Rules.intLimit - 1,
    ]
    let neighbours = (points + ends).flatMap { [$0.nextUp, $0.nextDown] }
    return (around(points + [0]) + around(ends) + extremes + neighbours).map(WireValue.number)
  }

  /// The numbers near which a constraint's verdict changes.
  private static func turningPoints(of constraint: Constraint) -> [Double] {
    switch constraint {
    case .range(let limits): [limits.max, limits.min].compactMap(\.self)
    case .length, .pattern: []
    }
  }

  private func edges(of texts: Texts, _ readers: Readers) -> some Sequence<String> {
    var lengths = [0, 1, 2, 3, texts.length.lowerBound]
    for case .text(let others) in readers.forms {
      for bound in [others.length.lowerBound, others.length.upperBound] where bound < Assembly.byteLimit {
        // Four characters of base64 are three bytes, and either side may be counting either.
        let sameUnit = (texts.format == .bytes) == (others.format == .bytes)
        let centre = sameUnit ? bound : texts.format == .bytes ? bound * 3 / 4 : bound * 4 / 3
        lengths += sameUnit ? [centre - 1, centre + 1] : Array(centre - 3...centre + 4)
      }
    }
    let most = texts.format == .bytes ? Assembly.byteLimit / 4 * 3 : Assembly.byteLimit
    let longestConstant = readers.forms.map { if case .constant(.string(let text)) = $0 { text.utf8.count } else { 0 } }
    lengths.append((longestConstant.max() ?? 0) + 1)
    return Set(lengths).filter { (0...most).contains($0) && texts.length.contains($0) }.sorted().lazy
      .flatMap { Self.texts(like: texts, ofLength: $0) }
  }

  /// Texts that are as unlike those of other formats, and any constant, as they can be.
  private static func texts(like texts: Texts, ofLength length: Int) -> [String] {
    switch texts.format {
    case .bool, .int, .double, .seconds, .milliseconds: return []
    case .day: return ["2031-03-04"]
    case .string: return ["x", "?", "é"].map { String(repeating: $0, count: length) }
    case .bytes:
      let padded = texts.resized("", to: length)
      return [padded, String(padded.dropLast(padded.utf8.suffix(2).count { $0 == UInt8(ascii: "=") }))]
    case .url: return ["a:" + String(repeating: "x", count: max(1, length - 2))]
    case .uuid: return ["00000000-0000-4000-8000-000000000000"]
    case .date:
      return [
        "2031-03-04T05:06:07" + (length < 21 ? "" : "." + String(repeating: "0", count: max(1, length - 21))) + "Z"
      ]
    }
  }
}

extension Term {
  fileprivate func takesAll(of texts: Texts) -> Bool {
    guard case .text(let own) = form, own.excluded.isEmpty, own.spellings == nil else { return false }
    guard own.constraints.patterns.allSatisfy(texts.constraints.patterns.contains) else { return false }
    return own.format == texts.format && texts.length.clamped(to: own.length) == texts.length
  }

  /// Whether it is a union of nothing.
  var isEmpty: Bool { if case .union(let options) = form { options.isEmpty } else { false } }
}
