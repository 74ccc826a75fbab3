import UIGenCore
import UIGenDiagnostics

/// One kind of a channel's records, by example.
package struct Template: Sendable {
  /// In the order that breaks the last tie between templates that fit.
  package enum Kind: String, CaseIterable, Sendable {
    case request, event, cancel, failure, success

    package var isAnswer: Bool { self == .success || self == .failure }
    /// Whether it starts something, and so names an action.
    package var isCall: Bool { self == .request || self == .event }
  }

  package enum Placeholder: String, CaseIterable, Sendable {
    case id, action, data
    /// The data as JSON text.
    case json
    case code, message
    /// Milliseconds since 1970.
    case time

    package var spelling: String { "$" + rawValue }
    package var isData: Bool { self == .data || self == .json }
  }

  package indirect enum Part: Hashable, Sendable {
    /// Never a list or an object with a placeholder, nor an object with keys.
    case constant(WireValue)
    case placeholder(Placeholder)
    /// If it spreads, the data's fields lie beside its own keys.
    case object([Member], spreads: Bool)
    case list([Part])
  }

  package struct Member: Hashable, Sendable {
    package let key: ExactString
    package let part: Part
  }

  package enum Step: Hashable, Sendable {
    case key(ExactString)
    case index(Int)
  }

  /// A constant or a placeholder, and the way to it from the record.
  package struct Leaf: Hashable, Sendable {
    package let path: [Step]
    package let part: Part

    package var placeholder: Placeholder? { if case .placeholder(let placeholder) = part { placeholder } else { nil } }
    package var constant: WireValue? { if case .constant(let value) = part { value } else { nil } }
  }

  package let kind: Kind
  /// The only side that writes it; nil if both do.
  package internal(set) var sender: Side?
  /// An object.
  package let root: Part
  package let location: SourceLocation
  /// In the order of the record. No placeholder stands twice, and the data stands at most once.
  package let leaves: [Leaf]
  /// The object that takes the data's fields, and the keys of its own; nil if the data isn't spread.
  package let spread: (path: [Step], keys: [ExactString])?

  init(_ kind: Kind, _ root: Part, at location: SourceLocation) {
    var leaves: [Leaf] = []
    var spread: (path: [Step], keys: [ExactString])?
    func visit(_ part: Part, at path: [Step]) {
      switch part {
      case .constant, .placeholder:
        leaves.append(Leaf(path: path, part: part))
      case .object(let members, let spreads):
        if spreads { spread = (path, members.map(\.key)) }
        for member in members { visit(member.part, at: path + [.key(member.key)]) }
      case .list(let items):
        for (index, item) in items.enumerated() { visit(item, at: path + [.index(index)]) }
      }
    }
    visit(root, at: [])
    self.kind = kind
    self.root = root
    self.location = location
    self.leaves = leaves
    self.spread = spread
  }

  /// Equal for templates of the same records, in whatever order they give their keys.
  package var shape: Set<Leaf> {
    Set(leaves + (spread.map { [Leaf(path: $0.path, part: .object([], spreads: true))] } ?? []))
  }

  /// The template as a schema spells it.
  package var spelling: WireValue { root.spelling }

  package var constantCount: Int { leaves.count { $0.constant != nil } }

  package func path(of placeholder: Placeholder) -> [Step]? { leaves.first { $0.placeholder == placeholder }?.path }

  /// Where the data is, in any of its three forms; nil if the record has none.
  package var dataPath: [Step]? { spread?.path ?? path(of: .data) ?? path(of: .json) }

  /// Whether a record fits only if it has this, and not as `null`.
  package func requires(_ placeholder: Placeholder) -> Bool {
    switch placeholder {
    case .action, .message: true
    case .id: kind != .event
    case .data, .json, .code, .time: false
    }
  }

  package func isWritten(by side: Side?) -> Bool { side == nil || sender == nil || sender == side }
}

extension Template.Part {
  fileprivate var spelling: WireValue {
    switch self {
    case .constant(let value): value
    case .placeholder(let placeholder): .string(placeholder.spelling)
    case .list(let items): .array(items.map(\.spelling))
    case .object(let members, let spreads):
      .object(
        members.map { ($0.key.string, $0.part.spelling) }
          + (spreads ? [("...", .string(Template.Placeholder.data.spelling))] : []))
    }
  }
}

extension [Template.Step] {
  package var pointer: String {
    map { step in
      switch step {
      case .key(let key): "/" + key.string.pointerToken
      case .index(let index): "/\(index)"
      }
    }.joined()
  }

  /// As prose spells it: `error.code`.
  package var dotted: String {
    enumerated().map { position, step in
      switch step {
      case .key(let key): (position == 0 ? "" : ".") + key.string
      case .index(let index): "[\(index)]"
      }
    }.joined()
  }
}
