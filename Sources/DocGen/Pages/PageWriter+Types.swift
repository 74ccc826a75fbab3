import UIGenSchemaModel

extension PageWriter {
  convenience init(_ reference: Reference, type id: TypeID) {
    let type = reference.schema[id]
    let path = reference.map.types[id.index]
    self.init(reference, type.heading, kind: type.isMessage ? .message : .type, in: type.module, path: path)
    switch type.kind {
    case .alias(let alias):
      page.tags = rules(of: alias.resolved) + page.tags
      page.body += [.paragraph("It is another name for \(code(alias.type)).")] + section("Example", examples.of(id))
    case .fields(let fields):
      page.body +=
        extending(type.bases) + section("Fields", members(fields, of: id)) + section("Example", examples.of(id))
    case .enumeration(let enumeration):
      let form = "On the wire it is one of these \(enumeration.isNumeric ? "numbers" : "strings")."
      page.body += section("Values", [.paragraph(Text(form + openness(enumeration.isOpen)))] + members(enumeration))
      page.body += section("Example", examples.of(id))
    case .oneOf(let branches):
      page.body += forms(branches) { examples.of(id, choice: $0) }
    case .cases(let cases):
      page.body += section("Cases", [.paragraph(form(of: cases))] + entries(cases, of: id))
    }
  }

  /// The branches of a `oneOf`, each with an example.
  func forms(_ branches: [Field], example: (Int) -> [Block]) -> [Block] {
    let entries = branches.enumerated().map { index, branch in
      entry(branch.heading, noun: "form") { describe(branch.type, as: "It", tags: rules(of: branch)) + example(index) }
    }
    return section("Forms", [.paragraph("The wire doesn't name the form: the first that fits is taken.")] + entries)
  }

  private func entries(_ cases: Cases, of id: TypeID) -> [Block] {
    cases.cases.enumerated().map { index, item in
      entry(item.heading, noun: "case") {
        var blocks = describe(item.payload)
        if let embedded = schema.embeddedMessage(of: item), schema[id].isMessage {
          blocks = [.paragraph("It embeds the message \(code(.named(embedded))).")]
        }
        if let sender = item.event {
          let event = schema[sender.component].events[sender.event].heading.key
          blocks.append(.paragraph("It is sent by the event \(code: event) of \(use(sender.component))."))
        }
        return blocks + examples.of(id, choice: index)
      }
    }
  }

  private func form(of cases: Cases) -> Text {
    guard let tag = cases.tag else {
      return
        "On the wire a case without data is its name, and any other is an object of one key.\(openness(cases.isOpen))"
    }
    return "On the wire it is an object that names its case under \(code: tag).\(openness(cases.isOpen))"
  }

  private func openness(_ isOpen: Bool) -> String {
    isOpen ? " The list is open: readers keep what they don't know." : ""
  }
}
