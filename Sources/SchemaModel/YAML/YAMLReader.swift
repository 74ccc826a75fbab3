import UIGenDiagnostics

/// Builds a file's documents from libyaml's events, within the limits on depth and on what aliases expand to.
struct YAMLReader {
  /// The file's documents, with aliases and merges resolved; nil if it cannot be read to its end.
  static func documents(in source: SourceFile, file: Int32, faults: Faults) -> [YAMLNode]? {
    guard source.bytes.count <= SchemaLimits.fileBytes else {
      faults.add(
        .limitExceeded, "the file is over \(SchemaLimits.fileBytes >> 20) MiB", at: Place(file: file),
        hint: "split it: several files may share a module")
      return nil
    }
    var reader = YAMLReader(faults: faults)
    if let refusal = YAMLEvents.read(source.bytes, file: file, receive: { reader.receive($0, at: $1) }) {
      refusal.report(in: source, to: faults)
      return nil
    }
    guard !reader.hasFailed, reader.checkExpansion() else { return nil }
    return reader.hasMerges ? reader.finished.map { $0.merged(faults: faults) } : reader.finished
  }

  private struct Measure {
    /// With every alias expanded.
    var nodes = 1
    var depth = 0
  }

  private struct OpenCollection {
    var kind: YAMLNode.Kind
    var place: Place
    var anchor: String?
    /// Where its items begin in `finished`.
    var start: Int
    var measure = Measure(depth: 1)
  }

  private let faults: Faults
  private var open: [OpenCollection] = []
  /// Whole documents, then the items so far of each open collection.
  private var finished: [YAMLNode] = []
  private var anchors: [String: (node: YAMLNode, measure: Measure)] = [:]
  private var writtenNodes = 0
  private var expandedNodes = 0
  private var largestAlias: (place: Place, nodes: Int)?
  private var hasMerges = false
  private var hasFailed = false

  private init(faults: Faults) {
    self.faults = faults
  }

  private mutating func receive(_ event: YAMLEvents.Event, at place: Place) -> Bool {
    switch event {
    case .scalar(let text, let isPlain, let anchor):
      let node = YAMLNode(text: text, place: place, kind: isPlain ? .plain : .quoted)
      if node.isMergeKey { hasMerges = true }
      finish(node, Measure(), anchor: anchor)
    case .open(let kind, let anchor):
      guard open.count < SchemaLimits.nesting else { return failAsTooDeep(at: place) }
      if let anchor { anchors[anchor] = nil }
      open.append(OpenCollection(kind: kind, place: place, anchor: anchor, start: finished.count))
    case .close:
      close(at: place)
    case .alias(let name):
      return expand(name, at: place)
    case .documentEnd:
      anchors = [:]
    }
    return true
  }

  private mutating func close(at end: Place) {
    let collection = open.removeLast()
    var node = YAMLNode(items: Array(finished[collection.start...]), place: collection.place, kind: collection.kind)
    finished.removeLast(node.items.count)
    node.place.length = end.line == node.place.line ? end.column + end.length - node.place.column : .max
    if node.kind == .mapping { node.dropRepeatedKeys(faults: faults) }
    finish(node, collection.measure, anchor: collection.anchor)
  }

  private mutating func expand(_ name: String, at place: Place) -> Bool {
    guard var (node, measure) = anchors[name] else {
      if open.contains(where: { $0.anchor == name }) {
        faults.add(
          .limitExceeded, "the alias \(quoted("*" + name)) is inside its own anchor, so it never ends", at: place,
          hint: "for a recursive type, declare it under 'types' and use its name")
      } else {
        faults.add(
          .invalidYAML, "no anchor \(quoted("&" + name)) comes before this alias", at: place,
          hint: Spelling.hint(for: name, among: anchors.keys))
      }
      hasFailed = true
      return false
    }
    guard open.count + measure.depth <= SchemaLimits.nesting else { return failAsTooDeep(at: place) }
    if measure.nodes > largestAlias?.nodes ?? 0 { largestAlias = (place, measure.nodes) }
    node.place = place
    measure.nodes = min(measure.nodes, Self.countCeiling)
    finish(node, measure, anchor: nil)
    return true
  }

  /// Far past any limit, and low enough that a file's worth of them cannot overflow.
  private static let countCeiling = 1 << 34

  private mutating func finish(_ node: YAMLNode, _ measure: Measure, anchor: String?) {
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

  private mutating func failAsTooDeep(at place: Place) -> Bool {
    faults.add(.limitExceeded, "the YAML is nested more than \(SchemaLimits.nesting) deep", at: place)
    hasFailed = true
    return false
  }

  private func checkExpansion() -> Bool {
    let most = max(SchemaLimits.expandedNodes, SchemaLimits.expansionFactor * writtenNodes)
    guard expandedNodes > most, let largestAlias else { return true }
    faults.add(
      .limitExceeded, "aliases expand this file's \(writtenNodes) values to more than \(most)", at: largestAlias.place,
      label: "this one is the largest", hint: "declare what repeats under 'types', and use its name")
    return false
  }
}
