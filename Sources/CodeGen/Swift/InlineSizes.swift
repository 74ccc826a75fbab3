import UIGenSchemaModel

/// Decides which types keep their contents out of line, by how many values they would otherwise hold in place.
///
/// The compiler's code to copy and destroy a type grows with that number, and is repeated in each type that holds it.
/// Out of line a type counts as one value, but costs an allocation and slower reads. So small types stay as they are.
struct InlineSizes {
  /// From this size on, a struct keeps its fields in slots.
  private static let slottedSize = 12
  /// A node gains less, since it has no code to compare it, and no type holds it in place.
  private static let slottedNodeSize = 20
  /// From this size of any case on, an enum is `indirect`.
  private static let indirectSize = 4

  private var sizes: [Int]
  private var indirect: [Bool]

  init(schema: Schema) {
    sizes = Array(repeating: 1, count: schema.types.count)
    indirect = schema.types.map { $0.inlineCycle != nil }
    let held = schema.types.map { $0.typeExpressions.compactMap { $0.directlyNamedType?.index } }
    for index in Graph(edges: held).groups.joined() {
      switch schema.types[index].kind {
      case .enumeration: break
      case .alias(let alias): sizes[index] = size(of: alias.type)
      case .fields(let fields): sizes[index] = isSlotted(fields) ? 1 : max(1, size(of: fields))
      case .oneOf(let branches): addUnion(at: index, of: branches.map { size(of: $0.type) })
      case .cases(let cases): addUnion(at: index, of: cases.cases.map { $0.payload.map(size) ?? 0 })
      }
    }
  }

  func isSlotted(_ fields: [Field]) -> Bool { size(of: fields) >= Self.slottedSize }

  func isSlotted(_ component: Component) -> Bool {
    size(of: component.properties) + component.events.count >= Self.slottedNodeSize
  }

  func isIndirect(_ id: TypeID) -> Bool { indirect[id.index] }

  private mutating func addUnion(at index: Int, of cases: [Int]) {
    if cases.contains(where: { $0 >= Self.indirectSize }) { indirect[index] = true }
    sizes[index] = indirect[index] ? 1 : max(1, cases.max() ?? 0)
  }

  private func size(of type: TypeExpression) -> Int { type.directlyNamedType.map { sizes[$0.index] } ?? 1 }

  private func size(of fields: [Field]) -> Int {
    fields.reduce(0) { $0 + ($1.constant == nil ? size(of: $1.type) : 0) }
  }

  private func size(of payload: Payload) -> Int {
    switch payload {
    case .fields(let fields): size(of: fields)
    case .type(let type, _): size(of: type)
    }
  }
}
