import UIGenCore
import UIGenSchemaModel

/// A type expression with the keys that stand beside it.
struct TypeUse: Hashable {
  indirect enum Term: Hashable {
    case scalar(Scalar)
    case any
    case list(Term)
    case map(Term)
    case nullable(Term)
    case declared(Declaration)
    case node([Declaration])

    /// Those that it names.
    var declarations: [Declaration] {
      switch self {
      case .list(let inner), .map(let inner), .nullable(let inner): inner.declarations
      case .declared(let declaration): [declaration]
      case .node(let components): components
      case .scalar, .any: []
      }
    }
  }

  /// A key such as `min` or `as`, with its value as YAML.
  struct Facet: Hashable {
    var key: String
    var text: String
    var comment: String?
  }

  var term: Term
  var facets: [Facet] = []

  init(_ term: Term, _ facets: [Facet] = []) {
    (self.term, self.facets) = (term, facets)
  }

  /// The declaration that it names, if it says no more than that.
  var declaration: Declaration? {
    if case .declared(let declaration) = term, facets.isEmpty { declaration } else { nil }
  }
}

struct Notes {
  var doc: String?
  /// Empty if there is no advice.
  var deprecation: String?
  /// Its name in code, where the key won't do.
  var name: String?
}

/// A field, a property, a branch, a case, or a value of an enum.
final class Member {
  let key: String
  let place: JSONNode
  var type: TypeUse?
  var isOptional = false
  var defaultValue: JSONNode?
  var constant: WireValue?
  var notes = Notes()

  init(_ key: String, _ type: TypeUse? = nil, at place: JSONNode) {
    (self.key, self.type, self.place) = (key, type, place)
  }
}

/// A type or a component of the result.
final class Declaration: Hashable {
  enum Kind {
    case alias(TypeUse)
    case structure(isClosed: Bool)
    case component
    case enumeration(isNumeric: Bool, ignoresCase: Bool)
    case oneOf
    case cases(tag: String?)
  }

  let name: String
  let place: JSONNode
  /// Whether the JSON Schema has a name for it. If not, it may be declared in place.
  var isNamed: Bool
  var kind = Kind.alias(TypeUse(.any))
  var members: [Member] = []
  var bases: [Declaration] = []
  var isOpen = false
  /// Of a component.
  var children: Member?
  var notes = Notes()

  init(_ name: String, at place: JSONNode, isNamed: Bool = false) {
    (self.name, self.place, self.isNamed) = (name, place, isNamed)
  }

  /// What the names of its types in place start with.
  var nameInCode: String { notes.name ?? Names.typeName(name) }

  var isComponent: Bool { if case .component = kind { true } else { false } }

  var isAlias: Bool { if case .alias = kind { true } else { false } }
  var hasFields: Bool { if case .structure = kind { true } else { isComponent } }

  /// Makes it an alias of `any`.
  func clear() {
    (kind, members, bases, children) = (.alias(TypeUse(.any)), [], [], nil)
  }

  static func == (left: Declaration, right: Declaration) -> Bool { left === right }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
