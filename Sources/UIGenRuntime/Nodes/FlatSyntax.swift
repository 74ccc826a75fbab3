/// The members of a flat node's object, sorted by what they are.
struct FlatParts {
  typealias Member = (key: String, value: _UIGen1.Reader)

  private(set) var attributes: [Member] = []
  /// An array that isn't empty.
  private(set) var children: _UIGen1.Reader?
  private(set) var leftovers: [Member] = []

  init(_ node: _UIGen1.Reader, shape: _UIGen1.FlatShape) throws {
    let layout = shape.layout
    var hasProperties = false
    for member in node.members {
      let (key, value) = (member.key.string, member.value)
      if key.hasSameBytes(as: layout.tag) {
        if value.kind == .null { leftovers.append((key, value)) }
      } else if shape.declaration?.children?.key.hasSameBytes(as: key) == true {
        if value.kind != .null { try value.require(.array, "an array of nodes") }
        if value.token.span == 1 { leftovers.append((key, value)) } else { children = children ?? value }
      } else if layout.propertiesKey?.hasSameBytes(as: key) == true {
        if value.kind != .null, shape.declaration != nil { try value.require(.object, "an object of properties") }
        if value.kind != .object || value.token.span == 1 {
          leftovers.append((key, value))
        } else if !hasProperties {
          attributes = value.members.map { ($0.key.string, $0.value) }
        }
        hasProperties = true
      } else if layout.propertiesKey == nil {
        attributes.append((key, value))
      } else {
        leftovers.append((key, value))
      }
    }
  }
}

extension _UIGen1.FlatShape {
  /// A tag that was left out stays out, wherever it isn't needed.
  func omitsTag(of component: String, in place: NodePlace, isRoot: Bool) -> Bool {
    guard let omission else { return false }
    if isRoot, case .atRoot(let implied) = omission { return implied.hasSameBytes(as: component) }
    return place.impliedComponent?.hasSameBytes(as: component) == true
  }
}

extension ViewNode {
  /// The tree, with a tag on its root even if that came without one.
  var withTag: ViewNode {
    guard let shape = origin.shape, case .atRoot = shape.omission else { return self }
    var node = self
    node.origin = .flat(.init(layout: shape.layout, declaration: shape.declaration, leftovers: shape.leftovers))
    return node
  }

  /// Of the members that have one key, the first is written.
  func writeFlat(_ shape: _UIGen1.FlatShape, to writer: inout _UIGen1.Writer, hasTag: Bool) {
    let layout = shape.layout
    var taken: Set<ExactString> = [ExactString(layout.tag)]
    if !children.isEmpty { taken.insert(ExactString(shape.childrenKey)) }

    writer.mark(.node(origin))
    writer.beginObject()
    if hasTag {
      writer.write(key: layout.tag)
      type._write(to: &writer)
    } else if shape.leftovers.contains(where: { $0.key.hasSameBytes(as: layout.tag) }) {
      writer.write(key: layout.tag)
      writer.writeNull()
    }
    if let key = layout.propertiesKey, !attributes.all.isEmpty {
      var takenInside: Set<ExactString> = []
      taken.insert(ExactString(key))
      writer.write(key: key)
      writer.beginObject()
      for attribute in attributes.all { writer.write(attribute.key, attribute.fragment, unlessIn: &takenInside) }
      writer.endObject()
    } else {
      for attribute in attributes.all { writer.write(attribute.key, attribute.fragment, unlessIn: &taken) }
    }
    if !children.isEmpty {
      let place = NodePlace(layout: layout, components: shape.declaration?.children?.components)
      writer.isRoot = false
      writer.write(key: shape.childrenKey)
      writer.writeNodes(children) { writer, child in
        if child.origin.shape == nil { child.writeBody(to: &writer) } else { child.write(to: &writer, in: place) }
      }
    }
    for (key, value) in shape.leftovers { writer.write(key, value, unlessIn: &taken) }
    writer.endObject()
  }
}

extension _UIGen1.Writer {
  fileprivate mutating func write(key: String) {
    key.withBytes { write(key: $0) }
  }

  fileprivate mutating func write(_ key: String, _ value: Fragment, unlessIn taken: inout Set<ExactString>) {
    guard taken.insert(ExactString(key)).inserted else { return }
    write(key: key)
    write(fragment: value)
  }
}
