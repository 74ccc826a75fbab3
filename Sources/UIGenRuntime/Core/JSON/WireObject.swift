/// A JSON object that keeps its members as they came: in order, and with any repeated key.
///
/// Keys compare scalar by scalar. Two objects are equal whatever the order of their keys.
public struct WireObject: Hashable, Sendable {
  var members: [(String, WireValue)]

  public init() {
    members = []
  }

  public init(_ members: some Sequence<(String, WireValue)>) {
    self.members = Array(members)
  }

  /// The first value under a key. Setting it keeps the key's place, and `nil` removes the key.
  public subscript(key: String) -> WireValue? {
    get { members.first { $0.0.hasSameBytes(as: key) }?.1 }
    set {
      let position = members.firstIndex { $0.0.hasSameBytes(as: key) } ?? members.count
      members.removeAll { $0.0.hasSameBytes(as: key) }
      if let newValue { members.insert((key, newValue), at: position) }
    }
  }

  var sortedMembers: [Element] { sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) } }

  public static func == (left: WireObject, right: WireObject) -> Bool { WireValue.object(left) == .object(right) }

  public func hash(into hasher: inout Hasher) { hasher.combine(WireValue.object(self)) }
}

extension WireObject: RandomAccessCollection {
  public typealias Element = (key: String, value: WireValue)

  public var startIndex: Int { 0 }
  public var endIndex: Int { members.count }
  public subscript(position: Int) -> Element { members[position] }
}

extension WireObject: ExpressibleByDictionaryLiteral {
  public init(dictionaryLiteral members: (String, WireValue)...) {
    self.members = members
  }
}
