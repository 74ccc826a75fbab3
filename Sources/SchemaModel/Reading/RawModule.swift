import UIGenDiagnostics

/// A module whose declarations are still YAML.
struct RawModule {
  var module: Module
  var documents: [YAMLNode] = []
  /// Whether part of it could not be read, so that a name which seems missing may well be declared.
  var isIncomplete = false
  /// Where it says `nodes`.
  var nodesLocation: SourceLocation?
  /// Each module that it imports, with the place that says so. Those that were not found are here too.
  var imports: [(name: String, location: SourceLocation)] = []

  /// Takes in one document's top-level keys.
  mutating func add(_ document: YAMLNode, faults: Faults) {
    documents.append(document)
    if module.files.last != Int(document.location.file) { module.files.append(Int(document.location.file)) }
    faults.checkKeys(of: document, as: .file, at: document.items.first?.location ?? document.location)
    isIncomplete = isIncomplete || Self.hidesDeclarations(document)
    imports += (faults.names("imports", in: document) ?? []).map { ($0.text, $0.location) }
  }

  /// Joins the documents' `doc`, `prefix` and `nodes`, once they are in their final order.
  mutating func readHeader(faults: Faults) {
    let docs = documents.compactMap { faults.text("doc", in: $0)?.trimmed }.filter { !$0.isEmpty }
    module.doc = docs.isEmpty ? nil : docs.joined(separator: "\n\n")

    var first: YAMLNode?
    for document in documents.sorted(by: { $0.location < $1.location }) {
      let expected = "ASCII letters and digits, starting with a letter"
      guard
        let prefix = faults.scalar(
          "prefix", in: document, expected: expected, convert: { Self.isName($0.text) ? $0 : nil })
      else { continue }
      if let first, first.text != prefix.text {
        faults.clash(
          .invalidValue, "the files of \(quoted(module.name)) give it two prefixes", first.location, prefix.location,
          label: "this one differs", hint: "give the prefix in one file only")
      }
      first = first ?? prefix
    }
    module.prefix = first?.text ?? ""
    readLayout(faults: faults)
  }

  private mutating func readLayout(faults: Faults) {
    for node in documents.compactMap({ $0.value("nodes") }).sorted(by: { $0.location < $1.location }) {
      let layout = NodeLayout.flat(Self.flatLayout(node, faults: faults))
      guard let first = nodesLocation else {
        (module.nodes, nodesLocation) = (layout, node.location)
        continue
      }
      if layout != module.nodes {
        faults.clash(
          .invalidValue, "the files of \(quoted(module.name)) disagree on 'nodes'", first, node.location,
          label: "this one differs", hint: "give it in one file only")
      }
    }
  }

  private static func flatLayout(_ node: YAMLNode, faults: Faults) -> FlatLayout {
    guard node.kind == .mapping else {
      faults.wrongForm(node, of: "'nodes'", expected: "a mapping", hint: Form.examples["tag"])
      return FlatLayout(tag: WireNode.typeKey)
    }
    faults.checkKeys(of: node, as: .nodes, at: node.location)
    if let tag = node["tag"], tag.isNull { faults.wrongForm(tag, of: "'tag'", expected: "a name") }
    let layout = FlatLayout(
      tag: faults.word("tag", in: node) ?? WireNode.typeKey, propertiesKey: faults.word("properties", in: node))
    if layout.tag == layout.propertiesKey ?? BuiltInAttribute.id.key {
      faults.add(
        .nameCollision,
        "the key \(quoted(layout.tag)) can't hold both the tag and the \(layout.propertiesKey == nil ? "id" : "properties")",
        at: (node["properties"] ?? node["tag"] ?? node).location)
    }
    return layout
  }

  /// Reports a `module` value that Swift cannot have as a module's name.
  static func checkName(_ node: YAMLNode, faults: Faults) {
    if !node.isScalar || node.isNull || !isName(node.text) {
      let suggestion = Identifier(node.text).typeName
      faults.wrongForm(
        node, of: "a module's name", expected: "ASCII letters, digits and '_', starting with a letter",
        hint: node.isScalar && !node.isNull && isName(suggestion) ? "write \(quoted(suggestion))" : nil)
    } else if reservedNames.contains(Substring(node.text)) {
      faults.add(
        .invalidValue, "Swift cannot import a module of your own named \(quoted(node.text))", at: node.location,
        hint: "choose another name, such as '\(Identifier(node.text).typeName)Schema'")
    }
  }

  private static func isName(_ text: String) -> Bool {
    text.first?.isLetter == true && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
  }

  /// What stands under a misspelt or malformed section goes unread.
  private static func hidesDeclarations(_ document: YAMLNode) -> Bool {
    document.pairs.contains { key, value in
      if Section(rawValue: key.text) != nil { return value.kind != .mapping && !value.isNull }
      if key.text == "imports" { return value.kind != .sequence && !value.isNull }
      return !value.items.isEmpty && !Form.file.keys.contains(key.text) && !key.text.starts(with: "x-")
    }
  }

  /// Keywords, and the modules that generated code itself imports.
  private static let reservedNames = Set(
    """
    Any AnyObject Builtin Combine CoreFoundation Darwin Dispatch Foundation FoundationEssentials GBGBridge Glibc \
    HotwireNative ObjectiveC Observation Protocol Self Strada Swift SwiftUI SwiftUIML SwiftUIMLCore Type UIGenRuntime \
    UIKit WebKit any as associatedtype async await break case catch class continue default defer deinit do each else \
    enum extension fallthrough false fileprivate for func guard if import in init inout internal is let nil operator \
    os precedencegroup private protocol public repeat rethrows return self some static struct subscript super switch \
    throw throws true try typealias var where while
    """.split(separator: " "))
}

extension String {
  var trimmed: String {
    guard unicodeScalars.first?.isSpace == true || unicodeScalars.last?.isSpace == true else { return self }
    var text = drop(while: \.isWhitespace)
    while text.last?.isWhitespace == true { text.removeLast() }
    return String(text)
  }
}
