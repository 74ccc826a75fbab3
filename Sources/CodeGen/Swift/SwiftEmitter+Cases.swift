import UIGenCodeGen
import UIGenSchemaModel

/// A case of a `cases` type, a message or a set of commands.
private struct SwiftCase {
  enum Shape {
    case bare
    /// Fields written in place, which become labelled associated values.
    case fields([SwiftField])
    case value(TypeExpression, TypeLayers)
  }

  let entry: Entry
  let name: SwiftNames.Member
  let key: String
  let shape: Shape
  let layout: CaseLayout

  var fields: [SwiftField] { if case .fields(let fields) = shape { fields } else { [] } }
  var variables: [SwiftField] { fields.variables }

  /// The case as a pattern that binds each associated value.
  var pattern: String {
    if case .value = shape { return "case .\(name.plain)(let value):" }
    if variables.isEmpty { return "case .\(name.plain):" }
    return "case .\(name.plain)(\(variables.map { "let " + Self.binding($0) }.joined(separator: ", "))):"
  }

  /// A name for a field's value that hides none of the enclosing method's parameters.
  static func binding(_ field: SwiftField) -> String {
    field.name.plain == "writer" || field.name.plain == "transform" ? "_" + field.name.plain : field.name.escaped
  }
}

extension SwiftEmitter {
  /// Writes an enum with payloads, after any documentation that the caller has written.
  func emitCases(
    _ name: String, _ entries: [Entry], tag: String? = nil, isOpen: Bool = false, id: TypeID? = nil,
    to out: inout Printer
  ) {
    let isGeneric = id.map { schema[$0].holdsMessages } ?? false
    let cases = entries.map { swiftCase($0, tag: tag) }
    let tag = tag.map { SwiftText.quoted($0) }
    let isRedacting = entries.contains { schema.holdsSensitive($0.payload) }

    out.block(enumOpening(name, id: id, isRedacting: isRedacting)) { out in
      for item in cases { emitDeclaration(of: item, isGeneric: isGeneric, to: &out) }
      if isOpen {
        out.line("/// A case that the schema doesn't list, as it is on the wire.")
        out.line("case unlisted(UIGenRuntime.WireValue)")
      }

      if isGeneric {
        emitMap(to: name, to: &out) { out in
          out.switch("self", caseCount: cases.count) { out in
            for item in cases { out.case(item.pattern, mappedValue(of: item)) }
            if isOpen { out.line("case .unlisted(let value): .unlisted(value)") }
          }
        }
      }

      emitReading(makesDeprecated: cases.contains { $0.entry.heading.deprecation != nil }, to: &out) { out in
        out.line("let choice = try reader.choice(\(tag.map { "tag: " + $0 } ?? ""))")
        out.switch("choice") { out in
          for item in cases {
            out.line("case \(item.key):")
            out.indented { emitReading(of: item, to: &$0) }
          }
          out.line("default:")
          out.indented {
            $0.line(isOpen ? "self = try .unlisted(reader.value())" : "throw choice.unknown(to: Self.self)")
          }
        }
      }

      emitWriting(to: &out) { out in
        out.switch("self", caseCount: cases.count) { out in
          for item in cases {
            out.line(item.pattern)
            out.indented { emitWriting(of: item, to: &$0) }
          }
          guard isOpen else { return }
          out.line("case .unlisted(let value):")
          // It may be a misspelt one of those that hold a secret.
          out.indented {
            $0.line(
              isRedacting
                ? "writer.writeUnlisted(value\(tag.map { ", tag: " + $0 } ?? ""))" : "writer.write(value: value)")
          }
        }
      }

      guard isRedacting else { return }
      emitMirror(to: &out) { out in
        out.switch("self", caseCount: cases.count) { out in
          for (label, statement) in cases.map(mirrorCase) { out.case(label, statement) }
          if isOpen { out.line(#"case .unlisted: _UIGen1.mirror(self, case: "unlisted", "$redacted")"#) }
        }
      }
    }
  }

  private func mirrorCase(of item: SwiftCase) -> (label: String, statement: String) {
    if case .value(_, let layers) = item.shape { return Self.mirrorCase(item.name, layers) }
    return Self.mirrorCase(item.name, fields: item.variables)
  }

  /// The `switch` case for an enum's case whose associated values have labels, or that has none.
  static func mirrorCase(_ name: SwiftNames.Member, fields: [SwiftField]) -> (label: String, statement: String) {
    let call = "_UIGen1.mirror(self, case: \(SwiftText.quoted(name.plain))"
    guard !fields.isEmpty else { return ("case .\(name.plain):", call + ")") }
    let bindings = fields.map { $0.layers.isSensitive ? "_" : "let " + SwiftCase.binding($0) }
    let shown = fields.map {
      "\(SwiftText.quoted($0.name.plain)): \(Self.shown(SwiftCase.binding($0), $0.layers))"
    }
    return (
      "case .\(name.plain)(\(bindings.joined(separator: ", "))):",
      call + ", fields: [\(shown.joined(separator: ", "))])"
    )
  }

  private func swiftCase(_ entry: Entry, tag: String?) -> SwiftCase {
    let layout = schema.layout(of: entry, tag: tag)
    let shape: SwiftCase.Shape =
      switch (entry.payload, layout) {
      case (nil, _): .bare
      case (.fields, .merged(_, _, let fields)), (.fields(let fields), _): .fields(swiftFields(fields))
      case (.type(let type, _), _): .value(type, layers(of: type))
      }
    return SwiftCase(
      entry: entry, name: SwiftNames.member(entry.heading, as: .enumCase), key: SwiftText.quoted(entry.heading.key),
      shape: shape, layout: layout)
  }

  private func emitDeclaration(of item: SwiftCase, isGeneric: Bool, to out: inout Printer) {
    let notes = item.entry.event.map { [note(about: $0)] } ?? []
    introduceCase(item.entry.heading, isGeneric: isGeneric, notes: notes, parameters: item.variables, to: &out)
    if case .value(let type, _) = item.shape { return out.line("case \(item.name.escaped)(\(spell(type)))") }
    if item.variables.isEmpty { return out.line("case \(item.name.escaped)") }
    out.list("case \(item.name.escaped)(", item.variables.map(\.parameter), ")")
  }

  private func note(about reference: EventReference) -> String {
    let component = schema[reference.component]
    let event = component.events[reference.event]
    let node = context.topLevelName(component.nodeName, in: component.module)
    let sender = "Sent by `\(node).\(SwiftNames.member(event.heading, as: .property).plain)`"
    return sender + (contextType(of: event, in: component).map { ", with the context `\($0)`." } ?? ".")
  }

  private func mappedValue(of item: SwiftCase) -> String {
    var arguments = item.variables.map { "\($0.name.label): \(mapped(SwiftCase.binding($0), of: $0.typeExpression))" }
    if case .value(let type, _) = item.shape { arguments = [mapped("value", of: type)] }
    let holdsMessages = item.entry.payload?.typeExpressions.contains(where: schema.holdsMessages) ?? false
    let payload = arguments.isEmpty ? "" : "(\(arguments.joined(separator: ", ")))"
    return "\(holdsMessages ? "try " : "").\(item.name.plain)\(payload)"
  }

  private func emitReading(of item: SwiftCase, to out: inout Printer) {
    switch item.layout {
    case .name:
      out.line("try choice.requireNoPayload()")
      emitReading(of: item, from: "choice", to: &out)
    case .wrapped(let payload):
      if payload.isEmpty { out.line("try choice.payload.requireObject()") }
      emitReading(of: item, from: "choice.payload", to: &out)
    case .merged(let tag, let payload, _) where schema.isClosed(payload) && !schema.holdsTag(payload, tag):
      emitReading(of: item, from: "reader", arguments: ", besides: " + SwiftText.quoted(tag), to: &out)
    case .tagAlone, .merged:
      emitReading(of: item, from: "reader", to: &out)
    case .beside(_, let key, let type, _):
      let layers = layers(of: type)
      let method = schema.presence(of: type).mayBeAbsent && layers.form == nil ? "readIfPresent" : "read"
      out.line("self = try .\(item.name.plain)(reader.\(method)(\(SwiftText.quoted(key))\(layers.readingArguments)))")
    }
  }

  /// Reads a payload that is the whole value at `source`.
  private func emitReading(of item: SwiftCase, from source: String, arguments: String = "", to out: inout Printer) {
    if case .value(_, let layers) = item.shape {
      let arguments = (arguments + layers.readingArguments).dropFirst(2)
      return out.line("self = try .\(item.name.plain)(\(source).value(\(arguments)))")
    }
    for field in item.fields where field.constant != nil { out.line("try " + field.reading(from: source)) }
    guard !item.variables.isEmpty else { return out.line("self = .\(item.name.plain)") }
    out.list(
      "self = try .\(item.name.plain)(", item.variables.map { "\($0.name.label): \($0.reading(from: source))" }, ")")
  }

  private func emitWriting(of item: SwiftCase, to out: inout Printer) {
    let fields = item.fields.map { $0.writing(SwiftCase.binding($0)) }
    var subject = "value"
    if case .merged(let tag, let payload, _) = item.layout, schema.holdsTag(payload, tag) {
      subject += ", besides: " + SwiftText.quoted(tag)
    }
    let value = if case .value(_, let layers) = item.shape { subject + layers.writingArguments } else { String?.none }
    func object(tag: String, _ members: [String]) -> [String] {
      ["writer.beginObject()", "writer.write(\(SwiftText.quoted(tag)), \(item.key))"] + members + ["writer.endObject()"]
    }
    let statements =
      switch item.layout {
      case .name: ["writer.writeCase(\(item.key))"]
      case .wrapped:
        value.map { ["writer.writeCase(\(item.key), \($0))"] } ?? ["writer.beginCase(\(item.key))"] + fields + [
          "writer.endCase()"
        ]
      case .tagAlone(let tag): object(tag: tag, [])
      case .merged(let tag, _, _): object(tag: tag, value.map { ["writer.writeFields(of: \($0))"] } ?? fields)
      case .beside(let tag, let key, _, _): object(tag: tag, ["writer.write(\(SwiftText.quoted(key)), \(value ?? ""))"])
      }
    for statement in statements { out.line(statement) }
  }
}
