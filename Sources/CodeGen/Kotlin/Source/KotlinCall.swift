import UIGenCodeGen

/// A call whose arguments take a line each if it doesn't fit on one.
struct KotlinCall {
  let opening: String
  var arguments: [String] = []
  var closing = ""

  init(_ text: String) {
    opening = text
  }

  init(_ opening: String, _ arguments: [String], _ closing: String = ")") {
    (self.opening, self.arguments, self.closing) = (opening, arguments, closing)
  }

  var flat: String { opening + arguments.joined(separator: ", ") + closing }
  var width: Int { arguments.reduce(opening.utf8.count + closing.utf8.count) { $0 + $1.utf8.count + 2 } }
}

/// Keeps generated methods under the JVM's 64 KB.
enum KotlinMethodSize {
  /// A byte of source compiles to less than four.
  private static let sourceLimit = 16_000

  /// Cuts items into runs that fit one method each, given the bytes of source that each takes.
  static func runs(of widths: [Int]) -> [Range<Int>] {
    var runs: [Range<Int>] = []
    var (start, total) = (0, 0)
    for (index, width) in widths.enumerated() {
      if total + width > sourceLimit, index > start {
        runs.append(start..<index)
        (start, total) = (index, 0)
      }
      total += width
    }
    return runs + [start..<widths.count]
  }
}

extension Printer {
  /// Writes `override fun name(): type`, which gives a list or a map of the items. Many are spread over several methods.
  ///
  /// - Parameter isFilled: Whether the items are short, so that several share a line.
  mutating func collection(
    _ name: String, type: String, builder: String = "listOf", _ items: [KotlinCall], isFilled: Bool = false
  ) {
    func function(_ head: String, _ items: ArraySlice<KotlinCall>) {
      let opening = "\(head)(): \(type) = \(builder)("
      blankLine()
      if isFilled || items.isEmpty { return filledList(opening, items.map(\.flat), ")") }
      if items.count == 1, indentation + opening.utf8.count + items[items.startIndex].width < Self.lineWidth {
        return line("\(opening)\(items[items.startIndex].flat))")
      }
      block(opening, closing: ")") { out in
        for item in items { out.arguments(item.opening, item.arguments, item.closing + ",") }
      }
    }
    let runs = KotlinMethodSize.runs(of: items.map { $0.width + 4 })
    guard runs.count > 1 else { return function("override fun " + name, items[...]) }
    blankLine()
    let parts = runs.indices.map { "\(name)\($0 + 1)()" }
    filledList("override fun \(name)(): \(type) = listOf(", parts, ").reduce { all, part -> all + part }")
    for (index, run) in runs.enumerated() { function("private fun \(name)\(index + 1)", items[run]) }
  }

  /// Writes parts of one expression, as many to a line as fit. Each later line starts with `restart`.
  mutating func filled(_ start: String, _ parts: [String], restart: String, lineEnd: String = "") {
    var (text, isFresh) = (start, true)
    for part in parts {
      if !isFresh, indentation + text.utf8.count + part.utf8.count + lineEnd.utf8.count > Self.lineWidth {
        line(text + lineEnd)
        text = restart
      }
      (text, isFresh) = (text + part, false)
    }
    line(text)
  }
}
