import UIGenCore
import UIGenSchemaModel

/// Roughly how many bytes a value takes, and how deep it nests. Building the smallest value is what ends recursion.
package struct Size: Comparable {
  /// Both leave room for an envelope within the limits of a record.
  package static let (byteLimit, depthLimit) = (4 << 20, 500)
  private static let endless = Size(bytes: 1 << 30, depth: 1 << 30)

  private(set) var bytes: Int
  private(set) var depth = 0

  func fits(atDepth start: Int) -> Bool { bytes <= Self.byteLimit && start + depth <= Self.depthLimit }

  package static func < (left: Size, right: Size) -> Bool { (left.bytes, left.depth) < (right.bytes, right.depth) }
}

extension Size {
  /// The smallest value of each term. Each cycle is relaxed until nothing in it shrinks.
  static func ofEach(_ terms: [Term]) -> [Size] {
    let graph = Graph(edges: terms.map(\.parts))
    var sizes = Array(repeating: endless, count: terms.count)
    var users = Array(repeating: [Term.ID](), count: terms.count)
    for id in terms.indices {
      for part in graph.edges[id] where graph.group[part] == graph.group[id] { users[part].append(id) }
    }
    var isQueued = Array(repeating: true, count: terms.count)
    for group in graph.groups {
      var queue = group[...]
      while let id = queue.popFirst() {
        isQueued[id] = false
        guard case let size = Size(of: terms[id], given: sizes), size < sizes[id] else { continue }
        sizes[id] = size
        for user in users[id] where !isQueued[user] {
          isQueued[user] = true
          queue.append(user)
        }
      }
    }
    return sizes
  }

  init(of term: Term, given sizes: [Size]) {
    switch term.form {
    case .constant, .bool, .number: self.init(bytes: 4)
    case .attributes: self.init(bytes: 4, depth: 1)
    case .text(let texts):
      let length = texts.matching.map { $0.shortest?.unicodeScalars.count ?? .max } ?? texts.length.lowerBound
      self.init(bytes: 4 + min(length, Self.endless.bytes))
    // Escaping can double it.
    case .embedded(let content): self.init(bytes: sizes[content].bytes * 2, depth: term.levels + sizes[content].depth)
    case .union(let options): self = options.lazy.map { sizes[$0] }.min() ?? Self.endless
    case .list(let container), .object(let container), .node(_, let container):
      self.init(bytes: 4, depth: term.levels)
      for slot in container.slots where slot.isAlwaysWritten {
        include(sizes[slot.written], times: 1, below: term.levels)
      }
      if let rest = container.rest, container.count.lowerBound > 0 {
        include(sizes[rest], times: container.count.lowerBound, below: term.levels)
      }
    }
    // One size for all that is too large keeps the search short, and makes a shallow option win over a deep one.
    if !fits(atDepth: 0) { self = Self.endless }
  }

  private mutating func include(_ part: Size, times: Int, below levels: Int) {
    bytes = min(bytes + (part.bytes + 4) * min(times, Self.endless.bytes), Self.endless.bytes)
    depth = max(depth, levels + part.depth)
  }
}

extension Term {
  /// How much deeper than itself its parts lie.
  package var levels: Int {
    switch form {
    // Readers take far fewer texts than containers inside one another.
    case .embedded: 32
    case .node: 3
    case .list, .object: 1
    case .constant, .bool, .number, .text, .union, .attributes: 0
    }
  }
}
