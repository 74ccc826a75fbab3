import UIGenDiagnostics

/// Reads the plain forms of the language: text, flags, lists and mappings. What has another form is reported.
extension Faults {
  func wrongForm(_ node: YAMLNode, of what: String, expected: String, hint: String? = nil) {
    add(.invalidValue, "\(what) must be \(expected), not \(node.summary)", at: node.location, hint: hint)
  }

  /// The scalar under `key`, converted; nil if it is absent, null or at fault.
  func scalar<Value>(
    _ key: String, in node: YAMLNode, expected: @autoclosure () -> String, convert: (YAMLNode) -> Value?
  ) -> Value? {
    guard let value = node.value(key) else { return nil }
    if value.isScalar, let converted = convert(value) { return converted }
    wrongForm(value, of: quoted(key), expected: expected())
    return nil
  }

  func text(_ key: String, in node: YAMLNode) -> String? {
    scalar(key, in: node, expected: "text") { $0.text }
  }

  func word(_ key: String, in node: YAMLNode) -> String? {
    if let value = node.value(key) { checkQuotes(of: value) }
    return scalar(key, in: node, expected: "a name") { $0.text.isEmpty ? nil : $0.text }
  }

  /// For text that goes on the wire. YAML takes only straight quotes for its own.
  func checkQuotes(of node: YAMLNode) {
    for item in node.items { checkQuotes(of: item) }
    guard node.kind == .plain, node.text.utf8.first == 0xE2, let first = node.text.first, "“”„‘’‚".contains(first)
    else { return }
    add(
      .curlyQuotes, "the curly quotes of \(node.text) are part of the text, and go on the wire", at: node.location,
      hint: "make them straight; if they are meant, put straight ones around them")
  }

  func flag(_ key: String, in node: YAMLNode) -> Bool {
    scalar(key, in: node, expected: "true or false") { $0.boolValue } ?? false
  }

  func choice<Choice: RawRepresentable<String> & CaseIterable>(_ key: String, in node: YAMLNode) -> Choice? {
    scalar(key, in: node, expected: listed(Choice.allCases.map { quoted($0.rawValue) })) { Choice(rawValue: $0.text) }
  }

  /// Milliseconds. JavaScript's timers overflow past 32 bits.
  func timeout(in node: YAMLNode) -> Int? {
    scalar("timeout", in: node, expected: "a number of milliseconds from 1 to \(Int32.max)") {
      $0.intValue.flatMap { (1...Int(Int32.max)).contains($0) ? $0 : nil }
    }
  }

  /// The scalars of the list under `key`.
  func names(_ key: String, in node: YAMLNode) -> [YAMLNode]? {
    node.value(key).flatMap { names($0, quoted(key)) }
  }

  func names(_ list: YAMLNode, _ what: String) -> [YAMLNode]? {
    guard list.kind == .sequence else {
      wrongForm(list, of: what, expected: "a list of names", hint: list.isScalar ? "write [\(list.text)]" : nil)
      return nil
    }
    return list.items.filter { item in
      if !item.isScalar { wrongForm(item, of: "an item of \(what)", expected: "a name") }
      return item.isScalar
    }
  }

  /// The pairs of a mapping whose keys are the user's own names. Null has none.
  func pairs(of node: YAMLNode?, _ what: @autoclosure () -> String) -> YAMLNode.Pairs {
    guard let node, isMapping(node, what()) else { return YAMLNode.Pairs() }
    let pairs = node.pairs
    guard let first = pairs.firstIndex(where: { !$0.key.isScalar }) else { return pairs }
    wrongForm(pairs[first].key, of: "a key", expected: "text")
    return YAMLNode.Pairs(items: node.items.first(2 * first))
  }

  func pairs(_ key: String, in node: YAMLNode) -> YAMLNode.Pairs {
    pairs(of: node[key], quoted(key))
  }

  /// Null passes, as a mapping with nothing in it.
  func isMapping(_ node: YAMLNode, _ what: @autoclosure () -> String) -> Bool {
    if node.kind == .mapping || node.isNull { return true }
    let dashes = node.items.first?.kind == .mapping ? "remove the '- ' before each key" : nil
    wrongForm(node, of: what(), expected: "a mapping", hint: dashes)
    return false
  }

  /// Reports the keys that `form` doesn't have, and those that it needs. A misspelt key is not also missing.
  @discardableResult
  func checkKeys(of node: YAMLNode, as form: Form, at owner: SourceLocation) -> Bool {
    let before = all.count
    var strays: [YAMLNode] = []
    var meant: [String] = []
    let takesStrays = form.homeOfFields.map { node[$0] == nil } ?? false
    for (index, (key, value)) in node.pairs.enumerated() {
      if form.keys.contains(key.text) {
        if takesStrays, key.text == "name" || key.text == "doc", value.isBuiltInType { strays.append(key) }
        continue
      }
      if form.allowsExtensions, key.text.starts(with: "x-") { continue }
      if let text = node.textCutAtComma(before: index) {
        add(
          .unknownKey, "a comma ends \(quoted(text.text)) early, and makes \(key.summary) a key", at: key.location,
          hint: "inside { }, put text that holds a comma in quotes")
        continue
      }
      let nearest = Spelling.nearest(to: key.text, among: form.keys.filter { node[$0] == nil })
      let mayBeField = value.mayBeType || Form.adviceInEntry(on: key, in: node) != nil && form.homeOfFields == "data"
      if takesStrays, nearest == nil && mayBeField || value.isBuiltInType {
        strays.append(key)
        continue
      }
      meant += nearest.map { [$0] } ?? []
      add(
        .unknownKey, "\(form.name) has no key \(key.isScalar ? quoted(key.text) : "that is \(key.summary)")",
        at: key.location,
        hint: form.hint(for: key, value, nearest: nearest))
    }
    if strays.count == 1, form.homeOfFields == "data", let advice = Form.adviceInEntry(on: strays[0], in: node) {
      add(
        .unknownKey, "\(form.name) has no key \(strays[0].summary)", at: strays[0].location,
        hint: "\(advice); if this is a field, put it under 'data'")
    } else if let first = strays.first, let home = form.homeOfFields {
      let example = strays.prefix(3).map {
        "\($0.text): \(node[$0.text].flatMap { $0.isScalar ? $0.text : nil } ?? "…")"
      }
      add(
        .unknownKey, "the field \(quoted(first.text)) is written straight into \(form.name)", at: first.location,
        hint: "put fields under '\(home)', as in '\(home): { \(example.joined(separator: ", ")) }'")
    }
    for key in form.required where strays.isEmpty && node[key] == nil && !meant.contains(key) {
      add(.missingKey, "\(form.name) needs the key '\(key)'", at: owner, hint: Form.examples[key])
    }
    return all.count == before
  }
}

extension YAMLNode {
  /// The key of the prose that a pair seems to be the rest of, as in `{ doc: One, two }`.
  fileprivate func textCutAtComma(before index: Int) -> YAMLNode? {
    guard index > 0, pairs[index].value.text.isEmpty, pairs[index].value.isNull else { return nil }
    let (key, value) = pairs[index - 1]
    let isProse = (key.text == "doc" || key.text == "deprecated") && value.kind == .plain
    return isProse && value.location.line == pairs[index].key.location.line ? key : nil
  }

  /// Whether it could be the body of a field: a built-in type, a declared one's name, or the long form.
  fileprivate var mayBeType: Bool {
    guard isScalar else { return self["type"] != nil || items.count == 1 && items[0].mayBeType }
    return isBuiltInType || boolValue == nil && text.first?.isUppercase == true && !text.contains(" ")
  }

  /// Whether it reads as a built-in type, such as `string`, `int?` or `list<Post>`.
  var isBuiltInType: Bool {
    guard isScalar else { return false }
    let name = text.last == "?" ? String(text.dropLast()) : text
    return TypeExpression.builtIns.contains { $0.name == name }
      || name.last == ">" && ["list<", "map<", "nullable<", "node<"].contains { name.starts(with: $0) }
  }
}
