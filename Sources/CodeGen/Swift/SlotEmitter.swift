import UIGenCodeGen
import UIGenSchemaModel

/// One of the slots in which a wide struct or node keeps its fields.
struct Slot {
  let index: Int
  let isOptional: Bool

  /// An expression to read or assign to. It takes its type from where it stands.
  var expression: String { String(line: isOptional ? "_slots[optional: \(index)]" : "_slots[\(index)]") }
}

/// Writes what a type has because it keeps its fields in slots: those, and the list of the fields.
struct SlotEmitter {
  static let conformance = ", _UIGen1.Slotted"

  let access: String

  /// Writes a computed property on one line if it fits, so that the fields read as a list.
  static func emitProperty(_ opening: String, _ accessors: [String], to out: inout Printer) {
    let width = accessors.reduce(out.indentation + opening.utf8.count + 2) { $0 + $1.utf8.count + 1 }
    guard width <= Printer.lineWidth, accessors.count == 2 else {
      return out.block(opening) { out in for accessor in accessors { out.line(accessor) } }
    }
    out.line("\(opening) \(accessors[0]) \(accessors[1]) }")
  }

  func emitSlots(count: Int, to out: inout Printer) {
    out.blankLine()
    out.line("\(access)private(set) var _slots = _UIGen1.Slots(count: \(count))")
  }

  func emitList(to out: inout Printer, _ body: (inout Printer) -> Void) {
    out.blankLine()
    out.block("\(access)static func _list(_ fields: _UIGen1.FieldVisitor) {", body)
  }

  /// Lists a struct's fields, of which all but the constants have `storage`.
  func emitList(of fields: [SwiftField], storage: [Storage], to out: inout Printer) {
    var properties = storage.makeIterator()
    emitList(to: &out) { out in
      for field in fields {
        if let value = field.constant {
          out.list("fields.constant(", [field.key, value + field.layers.roleArgument], ")")
        } else if let property = properties.next() {
          emitEntry(for: property, to: &out)
        }
      }
    }
  }

  func emitEntry(for property: Storage, to out: inout Printer) {
    let (field, layers) = (property.field, property.layers)
    var arguments = [field.key, Self.metatype(property.type)]
    if let name = Self.nameArgument(field.name, key: field.field.heading.key) { arguments.append(name) }
    if layers.core == .message { arguments.append("as: .message") }
    if let form = layers.form { arguments.append("form: " + form) }
    if property.fallback == nil, let value = field.defaultValue { arguments.append("default: " + value) }
    let rules = layers.ruleArguments
    if !rules.isEmpty { arguments.append("rules: " + rules.dropFirst(2)) }
    out.list(property.isOptional ? "fields.optional(" : "fields.field(", arguments, ")")
  }

  func emitEntry(forEvent name: SwiftNames.Member, key: String, to out: inout Printer) {
    out.list("fields.event(", [SwiftText.quoted(key), Self.nameArgument(name, key: key)].compactMap(\.self), ")")
  }

  private static func nameArgument(_ name: SwiftNames.Member, key: String) -> String? {
    name.plain == key ? nil : "named: " + SwiftText.quoted(name.plain)
  }

  /// In an expression, a member hides a type or a module of its name. Between angle brackets it doesn't.
  private static func metatype(_ type: String) -> String {
    var isAtStart = true
    for byte in type.utf8 {
      switch Unicode.Scalar(byte) {
      case "[", "<", " ": isAtStart = true
      case "_": break
      case "A"..."Z": isAtStart = false
      default: if isAtStart { return "_UIGen1.Itself<\(type)>.self" }
      }
    }
    return type + ".self"
  }
}
