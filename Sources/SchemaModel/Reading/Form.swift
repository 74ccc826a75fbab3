import UIGenDiagnostics

/// The keys that one kind of mapping in the language takes.
struct Form {
  /// With its article, for messages.
  let name: String
  let keys: [String]
  var required: [String] = []
  /// The key that fields belong under, where people tend to write them straight into this mapping.
  var homeOfFields: String?
  var allowsExtensions = false
  /// Whether it may declare its type in place.
  var mayDeclareType = false

  private static let notes = ["doc", "name", "since", "platforms", "deprecated"]
  private static let constraints = Constraint.Kind.allCases.flatMap(\.keys)
  private static let constrained = ["type"] + constraints + ["as", "sensitive"] + notes
  private static let valued = constrained + ["default", "const"]

  static let file = Form(
    name: "a schema",
    keys: ["uigen", "module", "prefix", "doc", "imports", "nodes"] + Section.allCases.map(\.rawValue),
    required: ["uigen", "module"], allowsExtensions: true)

  static let nodes = Form(name: "'nodes'", keys: ["tag", "properties"], required: ["tag"])

  static let alias = Form(name: "an alias", keys: constrained, required: ["type"])
  static let structure = Form(name: "a type with 'fields'", keys: ["fields", "extends", "closed"] + notes)
  static let enumeration = Form(name: "an enum", keys: ["enum", "type", "open", "ignoreCase"] + notes)
  static let enumValue = Form(name: "an enum's value", keys: notes + ["aliases"])
  static let errorCode = Form(name: "an error code", keys: notes)
  static let oneOf = Form(name: "a 'oneOf' type", keys: ["oneOf"] + notes)
  static let cases = Form(name: "a type with 'cases'", keys: ["cases", "tag", "open"] + notes)
  static let kindless = Form(
    name: "a type", keys: ["fields", "enum", "oneOf", "cases", "extends", "tag", "open"] + constrained,
    homeOfFields: "fields")
  static let message = Form(name: "a message", keys: cases.keys, required: ["cases"])

  static let field = Form(name: "a field", keys: valued, required: ["type"], mayDeclareType: true)
  static let branch = Form(name: "a branch of a 'oneOf'", keys: constrained, required: ["type"], mayDeclareType: true)
  static let property = Form(
    name: "a property", keys: valued + ["positional"], required: ["type"], mayDeclareType: true)
  static let modifier = Form(
    name: "a modifier", keys: valued + ["group", "for"], required: ["type"], mayDeclareType: true)

  static let component = Form(
    name: "a component", keys: ["properties", "events", "commands", "children", "emits", "extends"] + notes)
  static let children = Form(name: "'children'", keys: ["key", "of"])
  static let bridge = Form(name: "a bridge", keys: ["events"] + notes)
  static let channel = Form(
    name: "a channel", keys: ["requests", "events", "envelope", "transport", "handler", "global"] + notes)
  static let templates = Form(name: "a side of an envelope", keys: Template.Kind.allCases.map(\.rawValue))
  static let envelope = Form(name: "an envelope", keys: templates.keys + ["id"] + Side.allCases.map(\.rawValue))
  static let transport = Form(name: "'transport'", keys: Platform.allCases.map(\.rawValue))
  static let androidRoute = Form(name: "Android's transport", keys: ["post", "as", "receive"], required: ["post"])
  static let iosRoute = Form(name: "iOS's transport", keys: androidRoute.keys + ["replies"], required: ["post"])
  static let eventReceiver = Form(name: "'receive'", keys: ["event"], required: ["event"])

  static let typeCase = entry("a case")
  static let messageCase = entry("a case", "event")
  static let componentEvent = entry("an event")
  static let command = entry("a command")
  static let bridgeEvent = entry("an event", "reply", "replies", "after", "once", "timeout")
  static let reply = entry("a reply")
  static let channelEvent = entry("an event", "from")
  static let request = entry(
    "a request", "result", "errors", "capability", "timeout", "acknowledgement", "completion", "from")

  private static func entry(_ name: String, _ keys: String...) -> Form {
    Form(name: name, keys: ["data"] + keys + notes, homeOfFields: "data")
  }

  /// This form, where it declares its type in place.
  func declaring(_ keyword: TypeKeyword) -> Form {
    let typeKeys = keyword.form.keys.filter { !Self.notes.contains($0) }
    let ownKeys = keys.filter { $0 != "type" && !Self.constraints.contains($0) }
    return Form(name: "\(name) with '\(keyword)'", keys: typeKeys + ["optional"] + ownKeys)
  }

  static let examples = [
    "post": "name the message handler on iOS, or the function on Android",
    "event": "name the DOM event, as in '{ event: message }'",
    "tag": "name the key that holds a node's component, as in 'tag: type'",
    "uigen": "start the file with 'uigen: 1', the language's version",
    "module": "name the Swift module and JavaScript file, as in 'module: Posts'",
    "type": "give it one, as in 'type: string'",
    "cases": "list what it can say, as in 'cases: { logOut: ~ }'",
  ]

  /// For a key that this form doesn't have.
  func hint(for key: YAMLNode, _ value: YAMLNode, nearest: String?) -> String {
    let list = "its keys are \(listed(keys.map(quoted), joinedBy: "and", most: 20))"
    if let nearest {
      return "did you mean \(quoted(nearest))?" + (homeOfFields == "data" ? " I" + list.dropFirst() : "")
    }
    return Self.advice(on: key, value) ?? list
  }

  /// For a key that another kind of entry has, and that could also be a field.
  static func adviceInEntry(on key: YAMLNode, in entry: YAMLNode) -> String? {
    guard let value = entry[key.text] else { return nil }
    if key.text == "type" { return value.isScalar ? "a payload's type is written 'data: \(value.text)'" : nil }
    guard !value.isBuiltInType else { return nil }
    let owners = [
      (messageCase, "a message's case"), (bridgeEvent, "a bridge's event"), (channelEvent, "a channel's event"),
      (request, "a channel's request"),
    ]
    let names = owners.filter { $0.0.keys.contains(key.text) }.map(\.1)
    return names.isEmpty ? nil : "only \(listed(names)) has it"
  }

  /// For keys that people bring from other schema languages, or from another part of this one.
  private static func advice(on key: YAMLNode, _ value: YAMLNode) -> String? {
    if key.text.unicodeScalars.first?.properties.isWhitespace == true {
      return "the line is indented with no-break spaces; use plain ones"
    }
    switch key.text {
    case "description", "summary", "comment": return "write 'doc'"
    case "required", "optional": return "a field is required unless its type ends in '?'"
    case "nullable": return "write 'nullable<T>' for a key that must be there, or 'T?' for one that may be left out"
    case "regex", "regexp": return "write 'pattern'"
    case "additionalProperties": return "write 'closed: true' to refuse other keys, or 'map<T>' to take any"
    case "allOf", "inherits": return "write 'extends'"
    case "minimum", "maximum": return "write '\(key.text.prefix(3))'"
    case "minItems", "maxItems": return "write '\(key.text.prefix(3))Length'"
    case "items": return "a list's type is written 'list<T>'"
    case "positional": return "only a component's property can be positional"
    case _ where key.text.starts(with: "x-"): return "'x-' keys are allowed only at the top level"
    case "default", "const": return "only a field can have one; for a fixed word, use an enum of one value"
    case "enum", "fields", "oneOf", "cases":
      return "a type has just one of 'fields', 'enum', 'oneOf' and 'cases'"
    default:
      guard value.isNull else { return nil }
      if key.text.contains(":") { return "put a space after the colon" }
      return key.text.contains(" ") ? "inside { }, put text that holds a comma in quotes" : nil
    }
  }
}

/// The key that says what kind of type a mapping declares.
enum TypeKeyword: String {
  case fields, `enum`, oneOf, cases

  /// The first in the mapping. A struct that only extends others needs no `fields`.
  init?(in body: YAMLNode) {
    guard
      let keyword = body.pairs.lazy.compactMap({ TypeKeyword(rawValue: $0.key.text) }).first
        ?? (body["extends"] != nil && body["type"] == nil ? .fields : nil)
    else { return nil }
    self = keyword
  }

  var form: Form {
    switch self {
    case .fields: .structure
    case .enum: .enumeration
    case .oneOf: .oneOf
    case .cases: .cases
    }
  }
}

/// The top-level keys that hold declarations.
enum Section: String, CaseIterable {
  case types, messages, components, modifiers, bridges, channels

  var noun: Substring { rawValue.dropLast() }
}
