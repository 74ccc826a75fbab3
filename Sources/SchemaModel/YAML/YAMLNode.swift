import UIGenDiagnostics

/// A YAML value with its place. Scalars stay text: only their position in a schema gives them a type.
package struct YAMLNode {
  package enum Kind: UInt8 {
    /// A scalar without quotes, which may stand for null, a number or a boolean.
    case plain
    case quoted, sequence, mapping
  }

  /// A scalar's text; nil for a collection, and for a value that is absent.
  var word: YAMLStore.Word?
  /// A sequence's items, or a mapping's keys and values in turn.
  package var items = YAMLStore.Nodes.none
  package var location: SourceLocation
  package var kind: Kind

  package var text: String { word?.text ?? "" }

  package var isScalar: Bool { kind == .plain || kind == .quoted }

  package var isNull: Bool { kind == .plain && word?.spellsNull ?? true }

  package var pairs: Pairs { Pairs(items: kind == .mapping ? items : .none) }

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
    let byteCount = key.utf8.count
    var index = 0
    while index < items.count {
      if let word = items[index].word, word.byteCount == byteCount, word.text == key { return index }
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

  /// Reads a file that is no schema, such as `uigen.yaml`. Its documents must not outlive `body`.
  package static func withDocuments<Failure>(
    in source: SourceFile, _ body: ([YAMLNode], [Diagnostic]) throws(Failure) -> Void
  ) throws(Failure) {
    try YAMLStore.withStore { store throws(Failure) in
      let faults = Faults()
      let documents = YAMLReader.documents(in: source, file: 0, store: store, faults: faults)
      try body(documents ?? [], faults.diagnostics(in: [source]))
    }
  }

  package struct Pairs: RandomAccessCollection {
    var items = YAMLStore.Nodes.none

    package var startIndex: Int { 0 }
    package var endIndex: Int { items.count / 2 }

    package subscript(index: Int) -> (key: YAMLNode, value: YAMLNode) { (items[2 * index], items[2 * index + 1]) }
  }
}
