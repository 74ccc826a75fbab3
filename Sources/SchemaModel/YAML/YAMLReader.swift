import UIGenDiagnostics

/// Builds a file's documents from libyaml's events, within the limits on depth and on what aliases expand to.
struct YAMLReader {
  /// The file's documents, with aliases and merges resolved; nil if it cannot be read to its end.
  static func documents(in source: SourceFile, file: Int32, store: YAMLStore, faults: Faults) -> [YAMLNode]? {
    guard source.bytes.count <= SchemaLimits.fileBytes else {
      faults.add(
        .limitExceeded, "the file is over \(SchemaLimits.fileBytes >> 20) MiB", at: SourceLocation(file: file),
        hint: "split it: several files may share a module")
      return nil
    }
    var reader = YAMLReader(store: store, faults: faults)
    // A second thread only pays for a large file.
    pipeline(isConcurrent: source.bytes.count > 1 << 18) { send in
      YAMLEvents.read(source.bytes, file: file, receive: send)
    } consume: { batch in
      if reader.receive(batch), let refusal = batch.refusal {
        refusal.report(in: source, to: faults)
        reader.hasFailed = true
      }
      return !reader.hasFailed
    }
    guard !reader.hasFailed, reader.checkExpansion() else { return nil }
    return reader.hasMerges ? reader.finished.map { $0.merged(store: store, faults: faults) } : reader.finished
  }

  private struct Measure {
    /// With every alias expanded.
    var nodes = 1
    var depth = 0
  }

  private struct OpenCollection {
    var kind: YAMLNode.Kind
    var location: SourceLocation
    var anchor: YAMLStore.Word?
    /// Where its items begin in `finished`.
    var start: Int
    var measure = Measure(depth: 1)
  }

  private let store: YAMLStore
  private let faults: Faults
  private let mergeKey: YAMLStore.Word
  private var open: [OpenCollection] = []
  /// Whole documents, then the items so far of each open collection.
  private var finished: [YAMLNode] = []
  private var anchors: [YAMLStore.Word: (node: YAMLNode, measure: Measure)] = [:]
  private var nextAnchor: YAMLStore.Word?
  private var writtenNodes = 0
  private var expandedNodes = 0
  private var largestAlias: (location: SourceLocation, nodes: Int)?
  private var hasMerges = false
  private var hasFailed = false

  private init(store: YAMLStore, faults: Faults) {
    self.store = store
    self.mergeKey = store.word("<<")
    self.faults = faults
  }

  /// Returns false at a fault that ends the reading.
  private mutating func receive(_ batch: YAMLEvents.Batch) -> Bool {
    batch.text.withUnsafeBufferPointer { text in
      var start = 0
      for event in batch.events {
        guard receive(event, text: UnsafeBufferPointer(rebasing: text[start..<Int(event.textEnd)])) else {
          return false
        }
        start = Int(event.textEnd)
      }
      return true
    }
  }

  private mutating func receive(_ event: YAMLEvents.Event, text: UnsafeBufferPointer<UInt8>) -> Bool {
    let location = event.location
    switch event.kind {
    case .anchor:
      nextAnchor = store.word(text)
    case .plainScalar, .quotedScalar:
      let node = YAMLNode(
        word: store.word(text), location: location, kind: event.kind == .plainScalar ? .plain : .quoted)
      if node.word == mergeKey { hasMerges = true }
      let extraNodes = text.count / SchemaLimits.textBytesPerNode
      writtenNodes += extraNodes
      finish(node, Measure(nodes: 1 + extraNodes), anchor: nextAnchor.take())
    case .sequenceStart, .mappingStart:
      guard open.count < SchemaLimits.nesting else { return failAsTooDeep(at: location) }
      if let nextAnchor { anchors[nextAnchor] = nil }
      let kind: YAMLNode.Kind = event.kind == .mappingStart ? .mapping : .sequence
      open.append(OpenCollection(kind: kind, location: location, anchor: nextAnchor.take(), start: finished.count))
    case .collectionEnd:
      close(at: location)
    case .alias:
      return expand(store.word(text), at: location)
    case .documentEnd:
      anchors = [:]
    }
    return true
  }

  private mutating func close(at end: SourceLocation) {
    let collection = open.removeLast()
    if collection.kind == .mapping { dropRepeatedKeys(from: collection.start) }
    var node = YAMLNode(
      items: store.keep(finished[collection.start...]), location: collection.location, kind: collection.kind)
    finished.removeLast(node.items.count)
    node.location.length = end.line == node.location.line ? end.column + end.length - node.location.column : .max
    finish(node, collection.measure, anchor: collection.anchor)
  }

  /// Reports and drops each repeated key, so that the first counts.
  private mutating func dropRepeatedKeys(from start: Int) {
    store.startMapping()
    var (read, written) = (start, start)
    while read < finished.count {
      let (key, value) = (finished[read], finished[read + 1])
      read += 2
      if let word = key.word, word != mergeKey {
        if let first = store.noteKey(word, at: key.location) {
          faults.clash(
            .duplicateKey, "the key \(quoted(key.text)) is given twice", first, key.location,
            label: "given again here", hint: "remove one, or join their contents")
          continue
        }
      }
      (finished[written], finished[written + 1]) = (key, value)
      written += 2
    }
    finished.removeLast(finished.count - written)
  }

  private mutating func expand(_ name: YAMLStore.Word, at location: SourceLocation) -> Bool {
    guard var (node, measure) = anchors[name] else {
      if open.contains(where: { $0.anchor == name }) {
        faults.add(
          .limitExceeded, "the alias \(quoted("*" + name.text)) is inside its own anchor, so it never ends",
          at: location,
          hint: "for a recursive type, declare it under 'types' and use its name")
      } else {
        faults.add(
          .invalidYAML, "no anchor \(quoted("&" + name.text)) comes before this alias", at: location,
          hint: Spelling.hint(for: name.text, among: anchors.keys.map(\.text)))
      }
      hasFailed = true
      return false
    }
    guard open.count + measure.depth <= SchemaLimits.nesting else { return failAsTooDeep(at: location) }
    if measure.nodes > largestAlias?.nodes ?? 0 { largestAlias = (location, measure.nodes) }
    node.location = location
    measure.nodes = min(measure.nodes, Self.countCeiling)
    finish(node, measure, anchor: nil)
    return true
  }

  /// Far past any limit, and low enough that a file's worth of them cannot overflow.
  private static let countCeiling = 1 << 34

  private mutating func finish(_ node: YAMLNode, _ measure: Measure, anchor: YAMLStore.Word?) {
    writtenNodes += 1
    finished.append(node)
    if let anchor { anchors[anchor] = (node, measure) }
    guard !open.isEmpty else {
      expandedNodes += measure.nodes
      return
    }
    let parent = open.count - 1
    open[parent].measure.nodes += measure.nodes
    open[parent].measure.depth = max(open[parent].measure.depth, measure.depth + 1)
  }

  private mutating func failAsTooDeep(at location: SourceLocation) -> Bool {
    faults.add(.limitExceeded, "the YAML is nested more than \(SchemaLimits.nesting) deep", at: location)
    hasFailed = true
    return false
  }

  private func checkExpansion() -> Bool {
    let most = max(SchemaLimits.expandedNodes, SchemaLimits.expansionFactor * writtenNodes)
    guard expandedNodes > most, let largestAlias else { return true }
    faults.add(
      .limitExceeded, "aliases expand this file's \(writtenNodes) values to more than \(most)",
      at: largestAlias.location,
      label: "this one is the largest", hint: "declare what repeats under 'types', and use its name")
    return false
  }
}
