import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

extension Term {
  /// What a reader of this term needs, such as `a whole number from 1 to 9`.
  var expectation: String {
    switch form {
    case .constant(let value): value.summary
    case .bool: "a bool"
    case .number(let numbers): numbers.scalar.row.noun + Self.describe(numbers.constraints, of: numbers.scalar)
    case .text(let texts): texts.format.row.noun + Self.describe(texts.constraints, of: texts.format)
    case .list(let list): "a list" + Self.limits(list.count, "item")
    case .object(let container):
      container.rest != nil ? "an object" + Self.limits(container.count, "key") : "an object like \(label.name)"
    case .node: "a node"
    case .attributes: "attributes"
    case .embedded: "a string of JSON"
    case .union: "any value"
    }
  }

  var isStruct: Bool { if case .object(let container) = form { container.rest == nil } else { false } }

  /// One of this term's values, in a few words.
  /// - Parameter isMisfit: Whether it fails a pattern, so that its letters matter.
  func describe(_ value: WireValue, byKind: Bool, isMisfit: Bool) -> String {
    guard case .string(let text) = value else { return byKind ? value.kind : value.summary }
    switch form {
    case .text(let texts) where !byKind && texts.format == .bytes:
      return counted(texts.format.length(of: text) ?? 0, "byte")
    case .text
    where !byKind && !isMisfit && text.utf8.allSatisfy { $0 == text.utf8.first } || !byKind && text.utf8.count > 60:
      return "a string of \(counted(text.unicodeScalars.count, "character"))"
    case .number: return value.summary
    default: return byKind ? value.kind : value.summary
    }
  }

  func isOfSameKind(as value: WireValue) -> Bool {
    switch (form, value) {
    case (.constant(let constant), _): constant.kind == value.kind
    case (.number(let numbers), .string): numbers.scalar == .double && Numbers.double.contains(value)
    case (.bool, .bool), (.number, .number), (.text, .string), (.list, .array), (.attributes, .array): true
    case (.object, .object), (.node, .object), (.embedded, .string): true
    default: false
    }
  }

  private static func describe(_ constraints: [Constraint], of scalar: Scalar) -> String {
    constraints.map { constraint in
      switch constraint {
      case .range(let range):
        limits(range.min.map { WireValue.number($0).description }, range.max.map { WireValue.number($0).description })
      case .length(let length): limits(length.counts, scalar.row.unit ?? "")
      case .pattern(let pattern): " that matches \(quoted(pattern.source))"
      }
    }.joined()
  }

  private static func limits(_ range: ClosedRange<Int>, _ noun: String) -> String {
    let (least, most) = (range.lowerBound, range.upperBound)
    if most == .max { return least == 0 ? "" : " of at least \(counted(least, noun))" }
    return " of \(least == most ? "" : least == 0 ? "at most " : "\(least) to ")\(counted(most, noun))"
  }

  private static func limits(_ min: String?, _ max: String?) -> String {
    guard let min else { return max.map { " of at most \($0)" } ?? "" }
    return max.map { " from \(min) to \($0)" } ?? " of at least \(min)"
  }
}

extension WireValue {
  var kind: String {
    switch self {
    case .null: "null"
    case .bool: "a bool"
    case .number: "a number"
    case .string: "a string"
    case .array: "a list"
    case .object: "an object"
    }
  }
}
