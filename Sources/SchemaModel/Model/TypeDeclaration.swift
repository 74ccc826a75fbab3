/// A declaration under `types` or `messages`.
package struct TypeDeclaration: Sendable {
  package var heading: Heading
  package var module: ModuleID
  package var kind: Kind
  /// Whether it stands under `messages`. Its kind is then `cases`.
  package var isMessage = false
  /// Of a struct: whether readers refuse a key that it doesn't list.
  package var isClosed = false
  /// The structs that it extends. Their fields are among its own.
  package var bases: [TypeID] = []
  /// Whether it holds `node`, `message` or `attributes` at any depth, and so is generic over the message.
  package var holdsMessages = false
  /// Whether it holds a `sensitive` value at any depth, nodes and messages aside.
  package var holdsSensitive = false
  /// Types that hold each other by value, with no list or map between them, share a number here. Such a field or
  /// case needs a box in Swift. Nil for a type that never holds itself so.
  package var inlineCycle: Int?
  /// Whether a value can hold another of this type, by any way.
  package var isRecursive = false

  package enum Kind: Sendable {
    case alias(Alias)
    case fields([Field])
    case enumeration(Enumeration)
    /// The first branch that fits wins. A branch may have constraints, but no default or constant.
    case oneOf([Field])
    case cases(Cases)
  }
}

package struct Alias: Sendable {
  package var type: TypeExpression { source.type }
  /// Its own constraints.
  package var constraints: [Constraint] { source.constraints }
  package var isSensitive: Bool { source.isSensitive }
  /// The end of the chain of aliases that starts here, with all their constraints.
  package var resolved: ResolvedType
  /// An alias is written as a field is.
  var source: Field
}

package struct Enumeration: Sendable {
  package var values: [Value]
  /// Whether the wire holds each value's `number` and not its key.
  package var isNumeric: Bool
  package var isOpen: Bool
  /// Whether readers take a value, or one of its aliases, in any case of its ASCII letters.
  package var ignoresCase = false

  /// The type of its values on the wire.
  package var scalar: Scalar { isNumeric ? .int : .string }

  package struct Value: Sendable {
    package var heading: Heading
    package var number: Int?
    /// Other spellings that readers take.
    package var aliases: [String] = []
  }
}

package struct Cases: Sendable {
  package var cases: [Entry]
  package var tag: String?
  package var isOpen: Bool
}
