/// What a node must remember of its JSON, to be written back as it came.
enum NodeOrigin: Sendable {
  case pairs
  /// It came with `"children": []`.
  case pairsListingNoChildren
  case flat(_UIGen1.FlatShape)
  case placeholder(Placeholder)
  /// It lives only while its properties are checked.
  case skimmed(SkimmedNode)

  var shape: _UIGen1.FlatShape? { if case .flat(let shape) = self { shape } else { nil } }
  var placeholder: Placeholder? { if case .placeholder(let placeholder) = self { placeholder } else { nil } }

  /// Whether two nodes of the same attributes and children are equal.
  func addsTheSame(as other: NodeOrigin) -> Bool {
    switch (self, other) {
    case (.flat(let left), .flat(let right)):
      left === right || left.layout.hasSameKeys(as: right.layout) && left.unknownMembers == right.unknownMembers
    case (.placeholder(let left), .placeholder(let right)): left.json == right.json
    case (.flat, _), (_, .flat), (.placeholder, _), (_, .placeholder): false
    default: true
    }
  }
}
