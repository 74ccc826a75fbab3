import UIGenCore

/// Walks a body to find JSON pointers. Offsets that ascend cost one walk in all.
struct PathCursor {
  private enum Step {
    case key(Text?)
    case index(Int)
  }

  private let body: Int
  private let masks: Masks
  /// At the start of the value that `steps` lead to.
  private var scanner: Scanner
  private var steps: [Step] = []
  private var lastTarget = 0
  private var isPastBody = false

  init(_ text: Bytes, body: Int, masks: Masks) {
    (self.body, self.masks, scanner) = (body, masks, Scanner(text, offset: body))
  }

  /// The pointer of the value or key at an offset, which stops at a hidden value. Nil outside the body.
  mutating func pointer(to offset: Int) -> String? {
    if masks.hidesEverything { return nil }
    let target = masks.range(holding: offset)?.lowerBound ?? offset
    guard target >= body else { return nil }
    if target < lastTarget { self = PathCursor(scanner.bytes, body: body, masks: masks) }
    lastTarget = target
    do {
      while scanner.offset < target, !isPastBody { try advance() }
    } catch {
      isPastBody = true
    }
    return isPastBody ? nil : steps.map { "/" + Self.spell($0) }.joined()
  }

  /// Moves to the next value in the order of the text.
  private mutating func advance() throws(SyntaxError) {
    let kind = try scanner.peek()
    if kind == .array || kind == .object {
      try scanner.enter()
      steps.append(kind == .array ? .index(-1) : .key(nil))
    } else {
      try scanner.skipValue()
    }
    while let step = steps.popLast() {
      if case .index(let index) = step {
        guard try scanner.nextElement() else { continue }
        steps.append(.index(index + 1))
      } else {
        guard let key = try scanner.nextKey() else { continue }
        steps.append(.key(key))
      }
      scanner.skipWhitespace()
      return
    }
    isPastBody = true
  }

  private static func spell(_ step: Step) -> String {
    switch step {
    case .index(let index): "\(index)"
    case .key(let key): (key?.string ?? "").pointerToken
    }
  }
}
