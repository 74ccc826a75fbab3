/// Hands out the names of the classes or packages in one scope. A name that is taken gets a trailing underscore.
///
/// Each becomes a file or a folder, so those that differ only in case count as one, as they do on a Mac's disk.
struct KotlinNamePool {
  private var taken: Set<String>
  /// What it has handed out, for `KotlinScope.hiding`.
  private(set) var all: [String] = []

  init(reserving reserved: [String] = []) {
    taken = Set(reserved.map(Self.folded))
  }

  /// For the classes inside a class or an object, beside which the compiler puts some of its own.
  static func nested(reserving reserved: [String] = []) -> KotlinNamePool {
    KotlinNamePool(reserving: reserved + ["Companion", "DefaultImpls", "WhenMappings"])
  }

  /// A name as source spells it.
  mutating func claim(_ wanted: String) -> String {
    var name = KotlinNames.plain(wanted)
    while !taken.insert(Self.folded(name)).inserted { name += "_" }
    all.append(KotlinNames.escaped(name))
    return all[all.count - 1]
  }

  /// The names that are free go first, so that no renamed one takes the place of another.
  mutating func claim(_ wanted: [String]) -> [String] {
    let free = wanted.map { taken.contains(Self.folded(KotlinNames.plain($0))) ? nil : claim($0) }
    return zip(wanted, free).map { $1 ?? claim($0) }
  }

  /// The name that `claim` would give.
  func firstFree(_ wanted: String) -> String {
    var name = KotlinNames.plain(wanted)
    while taken.contains(Self.folded(name)) { name += "_" }
    return KotlinNames.escaped(name)
  }

  private static func folded(_ name: String) -> String {
    guard name.utf8.allSatisfy({ $0 < 0x80 }) else { return name.uppercased().lowercased() }
    return String(unsafeUninitializedCapacity: name.utf8.count) { copy in
      copy.initialize(fromContentsOf: name.utf8.lazy.map { $0 &- 0x41 < 26 ? $0 | 0x20 : $0 })
    }
  }
}
