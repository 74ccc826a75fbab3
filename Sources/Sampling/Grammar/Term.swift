import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// A set of JSON values. Structs, cases, enums and `?` all come down to a few forms of it.
package struct Term {
  /// An index into a grammar's terms.
  package typealias ID = Int

  package enum Form {
    case constant(WireValue)
    case bool
    case number(Numbers)
    case text(Texts)
    case list(Container)
    case object(Container)
    case union([ID])
    /// A node of one component, whose slots are its properties and events.
    case node(ComponentID, Container)
    case attributes
    /// A string that holds the JSON of a value.
    case embedded(ID)
  }

  package var form: Form
  package var label: Label
  /// For a case, an enum's value or what is unlisted: the type or the component that it belongs to.
  package var owner: Label?
  /// For a case: its key.
  package var caseKey: String?
  /// For a case: the type that is its payload, which other cases may have too.
  package var payload: Label?
  /// For a value of an enum of numbers: its name.
  package var numberName: String?
  /// For a message's case: the event that sends it.
  var event: EventReference?
  /// Whether it stands for the values that an open type doesn't list.
  package var isUnlisted = false
  var isDeprecated = false
  /// Whether it is a branch of a `oneOf` that readers try only after others.
  var isLaterBranch = false
  /// For an enum: whether it is an alias or another letter case, which generated code never writes.
  package var isOtherSpelling = false
  /// For a flat node: whether its place implies the component.
  package var omitsTag = false
  /// For a union: whether it is of the nodes that one place admits.
  var isNodePlace = false
  /// For a node: the list of its children, if the tour goes through them.
  var children: ID?

  package init(_ form: Form, _ label: Label) {
    self.form = form
    self.label = label
  }

  package var container: Container? {
    switch form {
    case .list(let container), .object(let container), .node(_, let container): container
    case .constant, .bool, .number, .text, .union, .attributes, .embedded: nil
    }
  }

  /// The terms that its values are made of: a union's options, or a container's slots and then its `rest` or children.
  var parts: [ID] {
    if case .union(let options) = form { return options }
    if case .embedded(let content) = form { return [content] }
    return container.map { $0.slots.map(\.written) + (($0.rest ?? children).map { [$0] } ?? []) } ?? []
  }
}

/// The part of a schema that a term comes from.
package struct Label {
  /// Such as `Post.replies[]`.
  package var name: String
  /// Nil for what is built in.
  package var location: SourceLocation?

  package init(_ name: String, at location: SourceLocation? = nil) {
    self.name = name
    self.location = location
  }
}

/// The members of an object, or the items of a list.
package struct Container {
  package let slots: [Slot]
  /// What the items are, or the values under other keys. Without it, writers add no key and readers ignore any.
  package let rest: Term.ID?
  package let count: ClosedRange<Int>
  /// Whether readers refuse a key that has no slot.
  package let isClosed: Bool
  private let positions: [ExactString: Int]

  package init(
    _ slots: [Slot] = [], rest: Term.ID? = nil, count: ClosedRange<Int> = 0...Int.max, isClosed: Bool = false
  ) {
    self.isClosed = isClosed
    self.slots = slots
    self.rest = rest
    self.count = count
    positions = Dictionary(zip(slots.map { ExactString($0.key) }, slots.indices)) { first, _ in first }
  }

  package subscript(key: String) -> Slot? { positions[ExactString(key)].map { slots[$0] } }

  /// What a reader takes under a key; nil if it doesn't look.
  package func accepted(under key: String) -> Term.ID? { self[key]?.accepted ?? (isClosed ? Grammar.nothing : rest) }
}

/// A key of an object. A default makes its two sides differ: writers write it, and readers can do without it.
package struct Slot {
  package var key: String
  package var location: SourceLocation?
  package var written: Term.ID
  package var accepted: Term.ID
  package var isAlwaysWritten = true
  package var isRequired = true
  var isDeprecated = false

  package init(_ key: String, _ term: Term.ID, at location: SourceLocation? = nil, isOptional: Bool = false) {
    self.key = key
    self.location = location
    (written, accepted) = (term, term)
    (isAlwaysWritten, isRequired) = (!isOptional, !isOptional)
  }
}
