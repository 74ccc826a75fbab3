import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  /// The shape of a value that is a node. With `isBare`, a pair node has no wrapper.
  func row(for node: NodeType, isBare: Bool = false, _ label: Label) -> Shape {
    let admitted = node.components.map { list(label, $0.map(reference)) } ?? .none
    if case .flat(let layout) = node.layout {
      var shape = Shape(.flatNode, members: admitted)
      shape.detail = Link(place(in: layout, admitting: admitted, implying: node.impliedComponent))
      return shape
    }
    let bare = Shape(.node, members: admitted)
    let (tag, word, key) = WireNode.wrapper
    guard !isBare else { return bare }
    return Shape(.fields, members: list(label, [field(tag, row(for: .words([word]), named: tag)), field(key, bare)]))
  }

  /// Gives each flat layout its row and the names of its components.
  /// - Parameter names: Of every component.
  func addLayouts(naming names: [Draft]) {
    let layouts = schema.components.indices.map { schema.layout(of: ComponentID($0)) }
    func components(in layout: NodeLayout) -> ListID {
      list(Label(name: "component"), zip(names, layouts).filter { $1 == layout }.map(\.0))
    }
    compiled.tables.builtIn.componentNames = components(in: .pairs)
    let rows = flatLayouts.map { layout in
      LayoutRow(
        tag: compiled.arena.bytes(layout.tag), tagField: add(field(layout.tag, Shape(scalar: .string))),
        names: components(in: .flat(layout)), root: place(in: layout, admitting: .none, implying: nil))
    }
    compiled.tables.layouts = compiled.arena.table(rows)
  }

  /// Lists the keys of a flat component's node.
  func describe(_ id: ComponentID, in row: inout ComponentRow, as layout: FlatLayout, attributes: [Draft]) {
    let component = schema[id]
    let label = Label(name: component.heading.key, location: component.heading.location)
    func key(_ name: String, _ role: Member.Role, _ shape: Shape) -> Draft {
      var draft = field(name, shape, isOptional: true)
      draft.member.role = role
      return draft
    }
    var outline = [key(layout.tag, .tag, Shape(scalar: .string))]
    if let children = schema.childType(of: id) {
      // The parent's row says which children it takes.
      row.childPlace = place(in: layout, admitting: .none, implying: children.impliedComponent)
      outline.append(key(component.childrenKey, .children, Shape(.list)))
    }
    row.layout = self.id(of: layout)
    if let properties = layout.propertiesKey {
      row.attributes = list(label, attributes)
      row.keys = list(label, outline + [key(properties, .properties, Shape(.map))])
    } else {
      row.attributes = list(label, outline + attributes)
      row.keys = row.attributes
    }
  }

  /// A component's name, in a list of those that may stand somewhere.
  func reference(to id: ComponentID) -> Draft {
    draft(schema[id].heading.key, link: Link(ComponentRowID(id.index)))
  }

  private func place(in layout: FlatLayout, admitting admitted: ListID, implying implied: ComponentID?) -> PlaceID {
    places.append(
      PlaceRow(layout: id(of: layout), admitted: admitted, implied: implied.map { ComponentRowID($0.index) } ?? .none))
    return PlaceID(places.count - 1)
  }

  private func id(of layout: FlatLayout) -> LayoutID {
    LayoutID(flatLayouts.firstIndex(of: layout) ?? 0)
  }
}
