import UIGenCore
import UIGenDiagnostics

/// Reads a channel's `envelope`.
struct EnvelopeReader {
  let faults: Faults

  /// Nil if it has a fault.
  func read(_ node: YAMLNode) -> EnvelopeLayout? {
    if node.isScalar, node.text == "jsonrpc" { return .jsonRPC(at: node.location) }
    guard node.kind == .mapping else {
      faults.wrongForm(
        node, of: "'envelope'", expected: "'jsonrpc' or a mapping of templates",
        hint: Spelling.hint(for: node.text, among: ["jsonrpc"]) ?? "leave it out for GBGBridge's envelope")
      return nil
    }
    let before = faults.all.count
    faults.checkKeys(of: node, as: .envelope, at: node.location)
    var templates: [Template] = []
    for side in Side.allCases {
      guard let own = node.value(side.rawValue), faults.isMapping(own, quoted(side.rawValue)) else { continue }
      faults.checkKeys(of: own, as: .templates, at: own.location)
      templates += self.templates(in: own, of: side)
    }
    for var shared in self.templates(in: node, of: nil) {
      let replacing = templates.filter { $0.kind == shared.kind }.compactMap(\.sender)
      guard replacing.count < Side.allCases.count else { continue }
      shared.sender = replacing.first?.other
      templates.append(shared)
    }
    let layout = EnvelopeLayout(
      idKind: faults.choice("id", in: node) ?? .string, templates: templates.sorted { $0.location < $1.location },
      location: node.location)
    return faults.hasError(since: before) ? nil : layout
  }

  private func templates(in node: YAMLNode, of sender: Side?) -> [Template] {
    Template.Kind.allCases.compactMap { kind in
      guard let body = node[kind.rawValue], let key = node.keyNode(kind.rawValue) else { return nil }
      var template = template(kind, body, at: key.location)
      template?.sender = sender
      return template
    }
  }

  private func template(_ kind: Template.Kind, _ node: YAMLNode, at location: SourceLocation) -> Template? {
    guard node.kind == .mapping else {
      faults.wrongForm(
        node, of: "a template", expected: "a mapping",
        hint: "show the record, as in '{ type: $action, payload: $data }'")
      return nil
    }
    let before = faults.all.count
    var reader = PartReader(faults: faults, kind: kind)
    let template = Template(kind, reader.object(node), at: location)
    let needed: [Template.Placeholder] = (kind == .event ? [] : [.id]) + (kind.isCall ? [.action] : [])
    let missing = needed.filter { template.path(of: $0) == nil }.map { quoted($0.spelling) }
    if !missing.isEmpty, !faults.hasError(since: before) {
      faults.add(
        .invalidValue,
        "the template of \(kind == .event ? "an" : "a") \(kind) needs \(listed(missing, joinedBy: "and"))",
        at: location, hint: "put it where the records have that value")
    }
    return template
  }
}

/// Reads the parts of one template.
private struct PartReader {
  let faults: Faults
  let kind: Template.Kind
  /// Where each placeholder stands. The data's forms count as one.
  private var used: [Template.Placeholder: SourceLocation] = [:]

  init(faults: Faults, kind: Template.Kind) {
    self.faults = faults
    self.kind = kind
  }

  mutating func object(_ node: YAMLNode) -> Template.Part {
    var members: [Template.Member] = []
    var spreads = false
    for (key, value) in faults.pairs(of: node, "a template") {
      faults.checkQuotes(of: key)
      guard key.text == "..." else {
        members.append(Template.Member(key: ExactString(key.text), part: part(value)))
        continue
      }
      spreads = true
      if value.text == Template.Placeholder.data.spelling {
        claim(.data, at: value.location)
      } else {
        faults.wrongForm(value, of: "what '...' spreads", expected: "'$data'")
      }
    }
    return .object(members, spreads: spreads)
  }

  private mutating func part(_ node: YAMLNode) -> Template.Part {
    switch node.kind {
    case .mapping:
      return node.items.isEmpty ? .constant([:]) : object(node)
    case .sequence:
      let items = node.items.map { part($0) }
      let constants = items.compactMap { if case .constant(let value) = $0 { value } else { nil } }
      return constants.count == items.count ? .constant(.array(constants)) : .list(items)
    case .plain, .quoted:
      return leaf(node)
    }
  }

  private mutating func leaf(_ node: YAMLNode) -> Template.Part {
    faults.checkQuotes(of: node)
    // Such as `$/cancelRequest` is no slip in a placeholder.
    let second = node.text.dropFirst().first
    guard node.text.first == "$", second == "$" || second?.isLetter == true else {
      let value = node.json(as: nil) ?? .null
      if value.doubleValue?.isFinite == false { faults.wrongForm(node, of: "a constant", expected: "a finite number") }
      return .constant(value)
    }
    let name = String(decoding: node.text.utf8.dropFirst(), as: UTF8.self)
    if name.utf8.first == UInt8(ascii: "$") { return .constant(.string(name)) }
    guard let placeholder = Template.Placeholder(rawValue: name) else {
      let spellings = Template.Placeholder.allCases.map(\.spelling)
      faults.add(
        .invalidValue, "there is no placeholder \(quoted(node.text))", at: node.location,
        hint: Spelling.hint(for: node.text, among: spellings)
          ?? "they are \(listed(spellings, joinedBy: "and", most: 10)); write \(quoted("$" + node.text)) for that very text"
      )
      return .constant(.null)
    }
    if kind != .failure, placeholder == .code || placeholder == .message {
      faults.add(.invalidValue, "only a failure has \(quoted(node.text))", at: node.location)
    }
    claim(placeholder, at: node.location)
    return .placeholder(placeholder)
  }

  private mutating func claim(_ placeholder: Template.Placeholder, at location: SourceLocation) {
    guard let first = used.updateValue(location, forKey: placeholder.isData ? .data : placeholder) else { return }
    faults.clash(
      .invalidValue, "this template has \(placeholder.isData ? "the data" : quoted(placeholder.spelling)) twice", first,
      location, label: "given again here", hint: "remove one")
  }
}
