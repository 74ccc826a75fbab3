/// A JSON object that keeps its members as they came: in order, and with any repeated key.
///
/// Keys compare scalar by scalar. Two objects are equal whatever the order of their keys.
public struct WireObject: WireCodable {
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

  public init(_from reader: _UIGen1.Reader) throws {
    try reader.requireObject()
    members = try reader.members.map { ($0.key.string, try WireValue(_from: $0.value)) }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    write(to: &writer) { _ in false }
  }

  func write(to writer: inout _UIGen1.Writer, markingAsSensitive isSensitive: (String) -> Bool) {
    writer.beginObject()
    for (key, value) in members {
      key.withBytes { writer.write(key: $0) }
      writer.marking(asSensitive: isSensitive(key)) { $0.write(value: value) }
    }
    writer.endObject()
  }
}

extension WireObject: RandomAccessCollection {
  public typealias Element = (key: String, value: WireValue)

  public var startIndex: Int { 0 }
  public var endIndex: Int { members.count }
  public subscript(position: Int) -> Element { members[position] }
}

extension WireObject: ExpressibleByDictionaryLiteral, CustomStringConvertible {
  public init(dictionaryLiteral members: (String, WireValue)...) {
    self.members = members
  }

  /// The object as compact JSON.
  public var description: String { Fragment(self).json }
}
