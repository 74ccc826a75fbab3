import UIGenDiagnostics

/// Owns the texts and children of YAML nodes, so that a node is plain bytes and copies without reference counting.
///
/// Nodes point into their store, so none may outlive `withStore`.
package final class YAMLStore {
  /// A text that the store holds once. Two words are equal if their bytes are.
  struct Word: Hashable {
    fileprivate let entry: UnsafePointer<Entry>

    var text: String { entry.pointee.text }
    /// Counts from 0, for tables of what has been worked out about a word.
    var number: Int { entry.pointee.number }
    var byteCount: Int { entry.pointee.bytes.count }
    var spellsNull: Bool { entry.pointee.spellsNull }
  }

  package struct Nodes: RandomAccessCollection {
    fileprivate let buffer: UnsafeBufferPointer<YAMLNode>

    static var none: Nodes { Nodes(buffer: UnsafeBufferPointer(start: nil, count: 0)) }

    package var startIndex: Int { 0 }
    package var endIndex: Int { buffer.count }

    package subscript(index: Int) -> YAMLNode {
      precondition(index >= 0 && index < buffer.count)
      return buffer[index]
    }

    func first(_ count: Int) -> Nodes { Nodes(buffer: UnsafeBufferPointer(rebasing: buffer.prefix(count))) }
  }

  fileprivate struct Entry {
    let text: String
    let bytes: UnsafeBufferPointer<UInt8>
    let number: Int
    let spellsNull: Bool
  }

  // A store has one user at a time, and checking that on each access slows the reading of a file.
  @exclusivity(unchecked) private(set) var wordCount = 0
  /// Open addressing, at most half full. A `Dictionary` would need a `String` for each lookup.
  @exclusivity(unchecked) private var slots = [(hash: Int, entry: UnsafePointer<Entry>?)](
    repeating: (0, nil), count: 1024)
  /// Varies from run to run, so that no file can be made to collide.
  private let seed = UInt64.random(in: 0...UInt64.max)
  /// Those whose text may be too long for a `String` to hold in itself, and so must be released.
  private var longEntries: [UnsafeMutablePointer<Entry>] = []
  private var blocks: [UnsafeMutableRawPointer] = []
  @exclusivity(unchecked) private var free = UnsafeMutableRawBufferPointer(start: nil, count: 0)
  /// For each word, the last mapping that had it as a key, and where. All files share it, as they share the words.
  @exclusivity(unchecked) private var keyUses: [(mapping: Int, location: SourceLocation)] = []
  @exclusivity(unchecked) private var mappingCount = 0

  static func withStore<Result, Failure>(_ body: (YAMLStore) throws(Failure) -> Result) throws(Failure) -> Result {
    let store = YAMLStore()
    defer { withExtendedLifetime(store) {} }
    return try body(store)
  }

  private init() {}

  deinit {
    for entry in longEntries { entry.deinitialize(count: 1) }
    for block in blocks { block.deallocate() }
  }

  func word(_ text: String) -> Word {
    var text = text
    return text.withUTF8(word)
  }

  func word(_ bytes: UnsafeBufferPointer<UInt8>) -> Word {
    var state = seed
    for byte in bytes { state = (state ^ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15 }
    let hash = Int(truncatingIfNeeded: state >> 32)
    var index = hash & (slots.count - 1)
    while let entry = slots[index].entry {
      if slots[index].hash == hash, entry.pointee.bytes.elementsEqual(bytes) { return Word(entry: entry) }
      index = (index + 1) & (slots.count - 1)
    }

    let text = String(decoding: bytes, as: UTF8.self)
    let spellsNull =
      bytes.count <= 4 && (bytes.isEmpty || text == "~" || text == "null" || text == "Null" || text == "NULL")
    let entry = allocate(Entry.self, count: 1)
    entry.initialize(to: Entry(text: text, bytes: copy(bytes), number: wordCount, spellsNull: spellsNull))
    if bytes.count > 14 { longEntries.append(entry) }
    slots[index] = (hash, UnsafePointer(entry))
    wordCount += 1
    if wordCount * 2 > slots.count { grow() }
    return Word(entry: entry)
  }

  /// Forgets the keys that have been noted.
  func startMapping() {
    mappingCount += 1
    while keyUses.count < wordCount { keyUses.append((0, SourceLocation(file: 0))) }
  }

  /// Returns where the current mapping has had this key before, if it has.
  func noteKey(_ word: Word, at location: SourceLocation) -> SourceLocation? {
    if keyUses[word.number].mapping == mappingCount { return keyUses[word.number].location }
    keyUses[word.number] = (mappingCount, location)
    return nil
  }

  func keep(_ nodes: ArraySlice<YAMLNode>) -> Nodes {
    Nodes(buffer: nodes.withUnsafeBufferPointer(copy))
  }

  private func grow() {
    var grown = [(hash: Int, entry: UnsafePointer<Entry>?)](repeating: (0, nil), count: slots.count * 4)
    for slot in slots where slot.entry != nil {
      var index = slot.hash & (grown.count - 1)
      while grown[index].entry != nil { index = (index + 1) & (grown.count - 1) }
      grown[index] = slot
    }
    slots = grown
  }

  private func copy<Value>(_ values: UnsafeBufferPointer<Value>) -> UnsafeBufferPointer<Value> {
    guard let source = values.baseAddress, !values.isEmpty else { return UnsafeBufferPointer(start: nil, count: 0) }
    let start = allocate(Value.self, count: values.count)
    start.initialize(from: source, count: values.count)
    return UnsafeBufferPointer(start: start, count: values.count)
  }

  private func allocate<Value>(_: Value.Type, count: Int) -> UnsafeMutablePointer<Value> {
    let size = (MemoryLayout<Value>.stride * count + 7) & ~7
    if size > free.count {
      free = .allocate(byteCount: max(size, 1 << 16), alignment: 8)
      blocks.append(free.baseAddress!)
    }
    defer { free = UnsafeMutableRawBufferPointer(rebasing: free[size...]) }
    return free.baseAddress!.bindMemory(to: Value.self, capacity: count)
  }
}
