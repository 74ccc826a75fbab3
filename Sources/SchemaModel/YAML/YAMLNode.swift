import UIGenDiagnostics

/// A YAML value with its place. Scalars stay text: only their position in a schema gives them a type.
package struct YAMLNode {
  package enum Kind: UInt8 {
    /// A scalar without quotes, which may stand for null, a number or a boolean.
    case plain
    case quoted, sequence, mapping
  }

  package var text = ""
  /// A sequence's items, or a mapping's keys and values in turn.
  package var items: [YAMLNode] = []
  package var place: Place
  package var kind: Kind

  package var isScalar: Bool { kind == .plain || kind == .quoted }

  package var isNull: Bool {
    kind == .plain && text.utf8.count <= 4
      && (text.isEmpty || text == "~" || text == "null" || text == "Null" || text == "NULL")
  }

  package var pairs: Pairs { Pairs(items: kind == .mapping ? items : []) }

  /// A mapping's value for one of the language's keys.
  subscript(key: String) -> YAMLNode? {
    index(of: key).map { items[$0 + 1] }
  }

  /// The same, taking null for absent.
  func value(_ key: String) -> YAMLNode? {
    guard let index = index(of: key), !items[index + 1].isNull else { return nil }
    return items[index + 1]
  }

  func keyNode(_ key: String) -> YAMLNode? {
    index(of: key).map { items[$0] }
  }

  private func index(of key: String) -> Int? {
    guard kind == .mapping else { return nil }
    var index = 0
    while index < items.count {
      if items[index].text == key { return index }
      index += 2
    }
    return nil
  }

  /// What it is, for the end of a sentence such as "must be a list, not …".
  package var summary: String {
    switch kind {
    case .sequence: "a list"
    case .mapping: "a mapping"
    case .plain, .quoted: isNull ? "empty" : quoted(text)
    }
  }

  /// The documents of a file that is no schema, such as `uigen.yaml`, and what is wrong with its YAML.
  package static func documents(in source: SourceFile) -> (documents: [YAMLNode], diagnostics: [Diagnostic]) {
    let faults = Faults()
    return (YAMLReader.documents(in: source, file: 0, faults: faults) ?? [], faults.diagnostics(in: [source]))
  }

  package struct Pairs: RandomAccessCollection {
    let items: [YAMLNode]

    package var startIndex: Int { 0 }
    package var endIndex: Int { items.count / 2 }

    package subscript(index: Int) -> (key: YAMLNode, value: YAMLNode) { (items[2 * index], items[2 * index + 1]) }
  }
}

/// Text that compares byte by byte, as keys do on the wire.
package struct ExactText: Hashable, Sendable {
  package let text: String

  package init(_ text: String) {
    self.text = text
  }

  package static func == (left: Self, right: Self) -> Bool {
    left.text == right.text && left.text.utf8.elementsEqual(right.text.utf8)
  }
}
