/// Finds out whether a branch of a `oneOf` may take a later one's secret for a value of its own. In doubt, it says yes.
///
/// A key that the branch doesn't declare needs no care here: readers drop it, and recorders hide it.
struct BranchExposure {
  private enum Outline: Hashable {
    case text, number, bool, list, object
  }

  private let schema: Schema
  private var compared: Set<[TypeExpression]> = []

  static func exposes(_ reader: Field, _ writer: Field, in schema: Schema) -> Bool {
    var exposure = BranchExposure(schema: schema)
    return exposure.exposes(schema.resolve(reader), schema.resolve(writer), depth: 0)
  }

  private mutating func exposes(_ reader: ResolvedType, _ writer: ResolvedType, depth: Int) -> Bool {
    guard !reader.isSensitive, schema.holdsSensitive(writer) else { return false }
    guard depth < 64, reader.base != .any else { return true }
    if case .oneOf(let branches) = schema.kind(of: reader) {
      return isNew(reader, writer) && branches.contains { exposes(schema.resolve($0), writer, depth: depth + 1) }
    }
    if !writer.isSensitive, case .oneOf(let branches) = schema.kind(of: writer) {
      return isNew(reader, writer) && branches.contains { exposes(reader, schema.resolve($0), depth: depth + 1) }
    }
    guard !outlines(of: reader).isDisjoint(with: outlines(of: writer)), !areToldApart(reader, writer) else {
      return false
    }
    // Another type that takes the text of a secret's JSON takes all of it.
    if writer.isSensitive || schema.content(of: writer) != nil && reader.base != writer.base { return true }
    guard reader.base != writer.base, isNew(reader, writer) else { return false }

    let (read, written) = (parts(of: reader), parts(of: writer))
    return written.contains { key, type in
      schema.holdsSensitive(type)
        && read.contains { ($0.key == nil || key == nil || $0.key == key) && exposes($0.type, type, depth: depth + 1) }
    }
  }

  private mutating func isNew(_ reader: ResolvedType, _ writer: ResolvedType) -> Bool {
    compared.insert([reader.base, writer.base] + (writer.isSensitive ? [.any] : [])).inserted
  }

  /// Whether a struct requires a key that another lacks, or has another constant under it.
  private func areToldApart(_ reader: ResolvedType, _ writer: ResolvedType) -> Bool {
    guard case .fields(let own) = schema.kind(of: reader), case .fields(let fields) = schema.kind(of: writer) else {
      return false
    }
    let others = fields.byKey
    return own.contains { field in
      guard let other = others[ExactString(field.heading.key)] else { return schema.presence(of: field).isRequired }
      guard let constant = field.constant, let another = other.constant else { return false }
      return constant.json != another.json && schema.presence(of: other).isRequired
    }
  }

  /// What stands directly inside a value. The key is nil where it may be any, or lies under a case's name.
  private func parts(of type: ResolvedType) -> [(key: String?, type: ResolvedType)] {
    func parts(_ fields: [Field]) -> [(key: String?, type: ResolvedType)] {
      fields.map { ($0.heading.key, schema.resolve($0)) }
    }
    switch (type.base, schema.kind(of: type)) {
    case (.list(let element), _), (.map(let element), _): return [(nil, schema.resolve(element))]
    case (_, .fields(let fields)): return parts(fields)
    case (_, .cases(let cases)):
      let listed = cases.cases.flatMap { entry -> [(key: String?, type: ResolvedType)] in
        switch schema.layout(of: entry, tag: cases.tag) {
        case .name, .tagAlone: []
        case .beside(_, let key, let type, _): [(key, schema.resolve(type))]
        case .wrapped(.type(let type, _)): [(entry.heading.key, schema.resolve(type))]
        case .wrapped(.fields(let fields)):
          [
            (
              entry.heading.key,
              ResolvedType(base: .any, isSensitive: parts(fields).contains { schema.holdsSensitive($1) })
            )
          ]
        case .merged(_, let payload, let fields):
          payload.typeExpressions.count == 1 && schema.resolve(payload.typeExpressions[0]).isSensitive
            ? fields.map { ($0.heading.key, ResolvedType(base: schema.resolve($0.type).base, isSensitive: true)) }
            : parts(fields)
        }
      }
      return listed + (cases.isOpen ? [(nil, ResolvedType(base: .any))] : [])
    default: return []
    }
  }

  private func outlines(of type: ResolvedType) -> Set<Outline> {
    func outline(_ scalar: Scalar) -> Outline {
      scalar.row.kind == .text ? .text : scalar.row.kind == .bool ? .bool : .number
    }
    switch (type.base, schema.kind(of: type)) {
    case (.scalar(let scalar), _): return [outline(scalar)]
    case (_, .enumeration(let enumeration)): return [outline(enumeration.scalar)]
    case (.embedded, _): return [.text]
    case (.list, _), (.attributes, _): return [.list]
    case (.map, _), (.node, _), (_, .fields): return [.object]
    case (.message, _), (_, .cases): return [.text, .object]
    default: return [.text, .number, .bool, .list, .object]
    }
  }
}
