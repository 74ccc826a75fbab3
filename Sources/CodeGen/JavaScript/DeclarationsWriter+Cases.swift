import UIGenSchemaModel

extension DeclarationsWriter {
  /// The tag on the wire, and the property that holds it.
  typealias Tag = (key: String, property: String)

  private struct Case {
    let entry: Entry
    let name: String
    /// The types of its payload, if it has one.
    let types: [Role: String]
  }

  /// Writes a union of cases. Each payload that is written in place gets a name, such as `AppMessage.LogIn`.
  func write(_ entries: [Entry], tag: Tag?, isOpen: Bool, as subject: Subject) {
    var namespace = PayloadNamespace(subject.name, titles: entries.map(\.heading.typeName))
    let cases = zip(entries, JavaScriptNames.cases(entries.map(\.heading))).map { entry, name in
      guard let payload = entry.payload else { return Case(entry: entry, name: name, types: [:]) }
      var types = [Role.reader: spell(payload, for: .reader).flat, .writer: spell(payload, for: .writer).flat]
      if case .fields = payload, let member = namespace.add(payload, as: entry.heading.typeName, scope.names) {
        let arguments = holdsMessages(payload) ? "<\(message)>" : ""
        types = [.reader: member.name, .writer: member.inputName].mapValues { "\(subject.name).\($0)\(arguments)" }
      }
      if let repeated = tag.flatMap({ propertyRepeating($0, in: payload) }) {
        types = types.mapValues { "\(global("Omit"))<\($0), \(JavaScriptSyntax.string(repeated))>" }
      }
      return Case(entry: entry, name: name, types: types)
    }
    write(subject, members: cases.map { maker($0, of: subject) } + [matchMethod(cases, of: subject)]) { name, role in
      let choices = cases.map { choice($0, tag: tag, for: role) } + (isOpen ? ["uigen.UnlistedCase"] : [])
      return union(name, choices.map(Phrase.init))
    }
    writeNamespace(namespace, withCodecs: false)
  }

  /// A case's value has the tag only once, so it lacks the payload's constant for it if that has another identifier.
  private func propertyRepeating(_ tag: Tag, in payload: Payload) -> String? {
    let headings = (schema.fields(of: payload) ?? []).map(\.heading)
    return zip(headings, JavaScriptNames.properties(headings)).first { heading, name in
      ExactString(heading.key) == ExactString(tag.key) && ExactString(name) != ExactString(tag.property)
    }?.1
  }

  private func choice(_ choice: Case, tag: Tag?, for role: Role) -> String {
    let (key, type) = (choice.entry.heading.key, choice.types[role] ?? "")
    let marker = "\(JavaScriptSyntax.key(tag?.property ?? "")): \(JavaScriptSyntax.string(key))"
    return switch schema.layout(of: choice.entry, tag: tag?.key) {
    case .name: JavaScriptSyntax.string(key)
    case .wrapped: "{ \(JavaScriptSyntax.key(key)): \(type) }"
    case .tagAlone: "{ \(marker) }"
    case .merged(_, _, let fields): fields.isEmpty ? "{ \(marker) }" : "({ \(marker) } & \(type))"
    case .beside(_, let key, _, _): "{ \(marker); \(key): \(type) }"
    }
  }

  /// A property rather than a method, so that it can be passed on, as to `mapMessages`.
  private func maker(_ choice: Case, of subject: Subject) -> Phrase {
    var type = subject.name
    if let payload = choice.entry.payload, let input = choice.types[.writer] {
      // Only a message's case fills in defaults at once.
      if !subject.isMessage, payload.fillsInValues(asking: { scope.names.fillsInValues[$0.index] }) {
        type = subject.input ?? type
      }
      let parameter = "(payload\(mayOmit(payload) ? "?" : ""): \(input))"
      type =
        holdsMessages(payload) ? "<\(message) = never>\(parameter) => \(type)<\(message)>" : "\(parameter) => \(type)"
    }
    return Phrase("readonly \(choice.name): \(type)").commented(JavaScriptSyntax.comment(choice.entry.heading))
  }

  private func matchMethod(_ cases: [Case], of subject: Subject) -> Phrase {
    let value = subject.name + (subject.isGeneric ? "<\(message)>" : "")
    let payloads = cases.map { Phrase("\($0.name): \($0.types[.reader] ?? "undefined")") }
    let handlers = Phrase("handlers: uigen.CaseHandlers<\(value), {", payloads, "}, \(newMessage)>", .members)
    let head = "match<\(subject.isGeneric ? message + ", " : "")\(newMessage)>("
    return Phrase(head, [Phrase("value: \(value)"), handlers], "): \(newMessage)", .list)
  }
}
