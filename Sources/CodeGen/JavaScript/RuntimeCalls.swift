import UIGenCodeGen

/// Spells a module's calls of the runtime so that a bundler can drop each declaration that a page doesn't use.
final class RuntimeCalls {
  /// There a bundler keeps any call that isn't marked as pure.
  private var isAtTopLevel = true
  private(set) var imported: Set<String> = []

  func name(_ name: String) -> String {
    imported.insert("$" + name)
    return "$" + name
  }

  /// - Parameter isPure: False where importing the module must have the call's effect.
  func call(_ function: String, _ arguments: [Phrase], isPure: Bool = true) -> Phrase {
    let head = (isPure && isAtTopLevel ? "/* @__PURE__ */ " : "") + name(function) + "("
    guard !arguments.isEmpty else { return Phrase(head + ")") }
    // One argument may take several lines, between the others.
    let broken = arguments.firstIndex(where: \.staysBroken)
    let index = broken ?? arguments.indices.max { arguments[$0].width < arguments[$1].width } ?? 0
    let before = arguments[..<index].map { $0.flat + ", " }.joined()
    let after = arguments[(index + 1)...].map { ", " + $0.flat }.joined()
    let main = arguments[index]
    let fits =
      (head + before + main.head).utf8.count <= Self.mostBesideItems
      && (main.tail + after).utf8.count <= Self.mostBesideItems
    return fits ? main.wrapped(head + before, after + ")") : Phrase(head, arguments, ")", .list)
  }

  /// At the top level, wraps an object in a function, in which nothing needs to be marked.
  func enclosing(_ object: () -> Phrase) -> Phrase {
    guard isAtTopLevel else { return object() }
    isAtTopLevel = false
    defer { isAtTopLevel = true }
    return object().wrapped("() => (", ")")
  }

  /// Leaves room in a line for the declaration's name.
  private static let mostBesideItems = 80
}

extension Phrase {
  fileprivate var width: Int { items.reduce(head.utf8.count + tail.utf8.count) { $0 + $1.width + 2 } }
}
