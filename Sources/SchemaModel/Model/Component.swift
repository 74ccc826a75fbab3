package struct Component: Sendable {
  package var heading: Heading
  package var module: ModuleID
  /// The structs that it extends. Their fields are among its properties.
  package var bases: [TypeID] = []
  package var properties: [Field] = []
  /// Each payload is made of fields, which the event adds to `context`.
  package var events: [Entry] = []
  /// On the wire as untagged cases. No payload holds nodes or messages.
  package var commands: [Entry] = []
  package var children = Children.none
  /// Only a flat node can have its children under another key.
  package var childrenKey = WireNode.childrenKey
  /// Whether it also sends messages that no attribute holds.
  package var emits = false

  package enum Children: Hashable, Sendable {
    case none, any
    case only([ComponentID])
  }
}

package struct Modifier: Sendable {
  package var field: Field
  package var module: ModuleID
  package var group: Group?
  /// The components that may carry it; nil for all.
  package var components: [ComponentID]?

  package enum Group: String, CaseIterable, Sendable {
    case style, layout
  }
}
