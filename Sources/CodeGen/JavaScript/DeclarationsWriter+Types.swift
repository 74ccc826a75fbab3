import UIGenSchemaModel

extension DeclarationsWriter {
  /// A type, what writers give for it, and its codec.
  struct Subject {
    var name: String
    var input: String?
    var isGeneric = false
    var isMessage = false
    var comment: [String] = []
  }

  func writeType(_ id: TypeID) {
    let type = schema[id]
    let subject = Subject(
      name: scope.names.types[id.index], input: scope.names.inputTypes[id.index], isGeneric: type.holdsMessages,
      isMessage: type.isMessage, comment: JavaScriptSyntax.comment(type.heading, remarks: schema.remarks(on: type)))
    switch type.kind {
    case .alias(let alias):
      write(subject) { Phrase("export type \($0) = \(spell(alias.type, for: $1));") }
    case .fields(let fields):
      write(subject) { declaration($0, of: .fields(fields), for: $1) }
    case .oneOf(let branches):
      write(subject) { name, role in
        union(name, branches.map { Phrase(spell($0.type, for: role)).commented(comment($0)) })
      }
    case .enumeration(let enumeration):
      write(enumeration, as: subject)
    case .cases(let cases):
      write(
        cases.cases, tag: cases.tag.map { ($0, scope.tagProperty(of: cases) ?? $0) }, isOpen: cases.isOpen, as: subject)
    }
  }

  func write(_ subject: Subject, members: [Phrase] = [], declaration: (String, Role) -> Phrase) {
    let parameters = subject.isGeneric ? "<\(message) = never>" : ""
    var phrases = [declaration(subject.name + parameters, .reader).commented(subject.comment)]
    if let input = subject.input {
      phrases.append(declaration(input + parameters, .writer).commented(inputComment(subject.name)))
    }
    let members = (subject.isGeneric ? genericMethods(subject) : []) + members
    let codec =
      subject.isGeneric
      ? "uigen.Encoder<\(subject.input ?? subject.name)<unknown>>" : codecType(subject.name, input: subject.input)
    let head = "export const \(subject.name): \(codec)"
    let value = members.isEmpty ? Phrase(head + ";") : Phrase(head + " & {", members, "};", .members, broken: true)
    printer.paragraph(phrases + [value])
  }

  private func genericMethods(_ subject: Subject) -> [Phrase] {
    let (name, options) = (subject.name, "options?: uigen.CodingOptions<\(message)>")
    let transform = "transform: (message: \(message)) => \(newMessage)"
    return [
      Phrase("decode<\(message) = unknown>(json: unknown, \(options)): \(name)<\(message)>"),
      Phrase("parse<\(message) = unknown>(text: string, \(options)): \(name)<\(message)>"),
      Phrase(
        "mapMessages<\(message), \(newMessage)>(value: \(name)<\(message)>, \(transform)): \(name)<\(newMessage)>"),
    ]
  }

  private func write(_ enumeration: Enumeration, as subject: Subject) {
    let members = zip(enumeration.values, JavaScriptNames.cases(enumeration.values.map(\.heading))).map {
      Phrase("readonly \($1): \($0.javaScriptLiteral)").commented(JavaScriptSyntax.comment($0.heading))
    }
    // The intersection keeps editors offering the listed values.
    let unlisted = enumeration.isOpen ? [enumeration.isNumeric ? "(number & {})" : "(string & {})"] : []
    let choices = (enumeration.values.map(\.javaScriptLiteral) + unlisted).map(Phrase.init)
    write(subject, members: members) { name, _ in union(name, choices) }
  }

  func union(_ name: String, _ choices: [Phrase]) -> Phrase {
    Phrase("export type \(name) =", choices.isEmpty ? [Phrase("never")] : choices, ";", .union)
  }
}
