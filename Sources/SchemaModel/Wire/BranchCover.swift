import UIGenCore

/// Finds out whether a branch of a `oneOf` takes every value of a later one. In doubt, it says no.
struct BranchCover {
  private let schema: Schema
  private var stepsLeft = 1000

  static func covers(_ reader: Field, _ writer: Field, in schema: Schema) -> Bool {
    var cover = BranchCover(schema: schema)
    return cover.covers(schema.resolve(reader), schema.resolve(writer), depth: 0)
  }

  private mutating func covers(_ reader: ResolvedType, _ writer: ResolvedType, depth: Int) -> Bool {
    if reader.base == .any { return true }
    stepsLeft -= 1
    guard stepsLeft > 0, depth < 16, reader.takesNull || !writer.takesNull else { return false }
    let (read, written) = (schema.kind(of: reader), schema.kind(of: writer))
    let keepsConstraints = reader.constraints.narrowed(by: writer.constraints) == writer.constraints
    if reader.base == writer.base { return keepsConstraints }
    if case .oneOf(let branches) = written {
      return branches.allSatisfy { covers(reader, schema.resolve($0), depth: depth + 1) }
    }
    if case .oneOf(let branches) = read {
      return branches.contains { covers(schema.resolve($0), writer, depth: depth + 1) }
    }
    if case .enumeration(let enumeration) = written, !enumeration.isOpen, !enumeration.hasOtherSpellings {
      let listed = if case .enumeration(let own) = read { Set(own.values.map(\.wireValue)) } else { Set<WireValue>() }
      return enumeration.values.map(\.wireValue).allSatisfy {
        listed.contains($0) || scalar(of: reader)?.accepts($0, within: reader.constraints) == true
      }
    }
    if let own = scalar(of: reader), let other = scalar(of: writer) {
      let isWider = own == other || own == .double && other == .int
      return isWider ? keepsConstraints : own == .string && other.row.kind == .text && reader.constraints.isEmpty
    }
    switch (reader.base, writer.base, read, written) {
    case (.list(let own), .list(let other), _, _), (.map(let own), .map(let other), _, _):
      return keepsConstraints && covers(schema.resolve(own), schema.resolve(other), depth: depth + 1)
    case (.map(let own), _, _, .fields(let others)):
      return reader.constraints.isEmpty
        && others.allSatisfy { covers(schema.resolve(own), schema.resolve($0), depth: depth + 1) }
    case (_, _, .fields(let own), .fields(let others)):
      if reader.base.typeID.map({ schema[$0].isClosed }) == true {
        let keys = own.byKey
        guard writer.base.typeID.map({ schema[$0].isClosed }) == true,
          others.allSatisfy({ keys[ExactString($0.heading.key)] != nil })
        else { return false }
      }
      let others = others.byKey
      return own.allSatisfy { covers($0, others[ExactString($0.heading.key)], depth: depth + 1) }
    default: return false
    }
  }

  private mutating func covers(_ reader: Field, _ writer: Field?, depth: Int) -> Bool {
    let presence = schema.presence(of: reader)
    guard let writer else { return !presence.isRequired }
    if presence.isRequired, schema.presence(of: writer).mayStayAbsent, reader.type != .any { return false }
    if let constant = reader.constant { return constant.json == writer.constant?.json }
    var type = schema.resolve(reader)
    type.isOptional = presence.takesNull
    return covers(type, schema.resolve(writer), depth: depth)
  }

  /// The scalar that has just the type's values, if there is one.
  private func scalar(of type: ResolvedType) -> Scalar? {
    if case .scalar(let scalar) = type.base { return scalar }
    guard case .enumeration(let enumeration) = schema.kind(of: type), enumeration.isOpen else { return nil }
    return enumeration.scalar
  }
}

extension Schema {
  func kind(of type: ResolvedType) -> TypeDeclaration.Kind? { type.base.typeID.map { self[$0].kind } }
}

extension [Field] {
  var byKey: [ExactString: Field] { Dictionary(map { (ExactString($0.heading.key), $0) }) { first, _ in first } }
}
