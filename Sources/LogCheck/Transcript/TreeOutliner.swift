import UIGenDiagnostics
import UIGenSchemaModel

/// Outlines a tree in one pass: its first nodes, and those on the way to each fault.
struct TreeOutliner {
  typealias Mark = (offset: Int, severity: Severity)

  /// A key of a node, or of its properties, or the name of a pair; and the value, if there is one.
  private typealias Attribute = (key: Text, value: Range<Int>?, holdsNodes: Bool)

  private static var attributesNamed: Int { 6 }

  private let view: RecordView
  private let compiled: CompiledSchema
  private let rows: [NodeRow]
  /// How many nodes are kept at the start, and then how many more for the faults.
  private let size: Int
  private let marks: [Mark]
  private var unclaimed: [Mark]
  private var scanner: Scanner
  private var nextRow = 0
  private var count = 0
  private var keptForFaults = 0
  private var kept: [(number: Int, node: Transcript.OutlineNode)] = []
  private(set) var hasUndeclaredNodes = false

  /// - Parameter rows: In the order of the text.
  init(_ rows: [NodeRow], in view: RecordView, marking marks: [Mark], size: Int, _ compiled: CompiledSchema) {
    (self.rows, self.view, self.marks, self.size, self.compiled) = (rows, view, marks, size, compiled)
    unclaimed = marks
    scanner = Scanner(view.record.text, offset: Int(view.record.body))
  }

  mutating func outline() -> [Transcript.OutlineNode] {
    guard !rows.isEmpty, (try? walk(depth: 0)) != nil else { return [] }
    kept.sort { $0.number < $1.number }
    return kept.indices.map { index in
      var node = kept[index].node
      node.omittedAfter = (index + 1 < kept.count ? kept[index + 1].number : count) - kept[index].number - 1
      return node
    }
  }

  /// Passes the value at the scanner.
  private mutating func walk(depth: Int) throws(SyntaxError) {
    let kind = try scanner.peek()
    guard kind == .array || kind == .object, !view.isHidden(at: scanner.offset) else { return try scanner.skipValue() }
    while nextRow < rows.count, rows[nextRow].offset < scanner.offset { nextRow += 1 }
    if nextRow < rows.count, rows[nextRow].offset == scanner.offset { return try walkNode(rows[nextRow], depth: depth) }
    try scanner.enter()
    while try kind == .array ? scanner.nextElement() : scanner.nextKey() != nil { try walk(depth: depth) }
  }

  private mutating func walkNode(_ row: NodeRow, depth: Int) throws(SyntaxError) {
    let (number, range) = (count, scanner.offset...)
    count += 1
    if row.component == .none { hasUndeclaredNodes = true }
    var attributes: [Attribute] = []
    try walkKeys(of: row, isProperties: false, depth: depth + 1, into: &attributes)

    let extent = range.lowerBound..<scanner.offset
    if number >= size {
      guard keptForFaults < size, marks.contains(where: { extent.contains($0.offset) }) else { return }
      keptForFaults += 1
    }
    // The nodes inside have claimed their faults by now.
    let own = unclaimed.filter { extent.contains($0.offset) }.map(\.severity)
    unclaimed.removeAll { extent.contains($0.offset) }
    let node = Transcript.OutlineNode(
      depth: depth, name: name(of: row), detail: detail(of: attributes),
      severity: own.contains(.error) ? .error : own.first)
    kept.append((number, node))
  }

  private mutating func walkKeys(of row: NodeRow, isProperties: Bool, depth: Int, into attributes: inout [Attribute])
    throws(SyntaxError)
  {
    let tables = compiled.tables
    let component = row.component == .none ? nil : tables.components[row.component]
    let isFlat = row.isOpaque || (component?.layout ?? .none) != .none
    try scanner.enter()
    while let key = try scanner.nextKey() {
      let kind = try scanner.peek()
      let isShown = !view.isHidden(at: scanner.offset)
      let member = component.flatMap { $0.keys == .none || isProperties ? nil : $0.keys }
        .map { list in key.withUTF8 { tables.member($0, in: list) } }
      let role = member.flatMap { $0 == .none ? nil : tables.members[$0].role }
      if !isFlat, kind == .array, isShown, key.string == WireNode.attributesKey {
        try walkPairs(depth: depth, into: &attributes)
      } else if role == .properties, kind == .object, isShown {
        try walkKeys(of: row, isProperties: true, depth: depth, into: &attributes)
      } else if !isFlat || row.isOpaque || role == .tag || role == .children {
        try walk(depth: depth)
      } else {
        try walkValue(of: key, depth: depth, into: &attributes)
      }
    }
  }

  private mutating func walkPairs(depth: Int, into attributes: inout [Attribute]) throws(SyntaxError) {
    try scanner.enter()
    while try scanner.nextElement() {
      var pair = scanner
      guard try pair.peek() == .array, (try? pair.enter()) != nil, try pair.nextElement(), try pair.peek() == .string,
        !view.isHidden(at: pair.offset)
      else {
        try scanner.skipValue()
        continue
      }
      let key = try pair.readString()
      scanner = pair
      if try scanner.nextElement() {
        try walkValue(of: key, depth: depth, into: &attributes)
        while try scanner.nextElement() { try scanner.skipValue() }
      } else if attributes.count <= Self.attributesNamed {
        attributes.append((key, nil, false))
      }
    }
  }

  private mutating func walkValue(of key: Text, depth: Int, into attributes: inout [Attribute]) throws(SyntaxError) {
    scanner.skipWhitespace()
    let (start, before) = (scanner.offset, count)
    try walk(depth: depth)
    if attributes.count <= Self.attributesNamed { attributes.append((key, start..<scanner.offset, count > before)) }
  }

  /// Its own tag, unless that is hidden. One that is implied or has escapes isn't in the text as it is.
  private func name(of row: NodeRow) -> String {
    guard let type = row.type else { return "?" }
    if let offset = view.record.text.offset(of: type) {
      return view.isHidden(at: offset) ? "***" : type.string.clipped(to: 60)
    }
    return row.component != .none || !compiled.hasSensitiveValues ? type.string.clipped(to: 60) : "***"
  }

  private func detail(of attributes: [Attribute]) -> String {
    let parts = attributes.prefix(Self.attributesNamed).map { key, value, holdsNodes in
      key.string.clipped(to: 40)
        + (value.map { ": " + (holdsNodes ? "…" : Abridgement($0, of: view, size: 48).text) } ?? "")
    }
    return (parts + (attributes.count > parts.count ? ["…"] : [])).joined(separator: ", ")
  }
}

extension Bytes {
  /// Where a view of some of these bytes starts; nil if it is a view of others.
  fileprivate func offset(of part: Bytes) -> Int? {
    func address(of bytes: Bytes) -> Int {
      bytes.withContiguousStorageIfAvailable { Int(bitPattern: $0.baseAddress) } ?? 0
    }
    let offset = address(of: part) - address(of: self)
    return (0..<count).contains(offset) ? offset : nil
  }
}
