/// Remembers what the matcher made of each outline. A log has few: about one for each action and kind of answer.
struct Matches: ~Copyable {
  // Not private: Swift 6.3 then fails to link other files against it in a debug build.
  struct Entry {
    var match: Match
    var rivals: Range<Int>
  }

  /// More are forgotten between chunks.
  private static var limit: Int { 1 << 16 }

  private var entries = KeyTable<Entry>()
  private(set) var rivals = Buffer<Match.Rival>()

  @inline(__always) subscript(index: Int32) -> Match { entries[Int(index)].match }

  /// Their indices in `rivals`.
  @inline(__always) func rivals(of index: Int32) -> Range<Int> { entries[Int(index)].rivals }

  mutating func trim() {
    if entries.count > Self.limit { self = Matches() }
  }

  /// The index of the match for the object that has just been outlined.
  @inline(__always) mutating func index(for outline: borrowing Outline, from senders: Sides, isWrapped: Bool) -> Int32 {
    let key = mix(outline.signature, UInt64(senders.bits) | (isWrapped ? 4 : 0))
    let index = entries.index(in: key) ?? add(outline.match(from: senders, isWrapped: isWrapped), as: key)
    return Int32(truncatingIfNeeded: index)
  }

  @inline(never) private mutating func add(_ result: TemplateMatcher.Result, as key: UInt64) -> Int {
    let first = rivals.count
    for rival in result.rivals { rivals.append(rival) }
    return entries.insert(in: key, Entry(match: result.match, rivals: first..<rivals.count)).index
  }
}
