import UIGenCore

/// A node's id as a 64-bit hash that can be extended, so that a stable id costs nothing for its ancestors' ids.
struct NodeID: Equatable {
  private(set) var hash: UInt64 = 0xCBF2_9CE4_8422_2325

  var isEmpty: Bool { self == NodeID() }

  init() {}

  init(_ text: Bytes) {
    append(text)
  }

  @inline(__always) mutating func append(_ byte: UInt8) {
    hash = (hash ^ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15
    hash ^= hash &>> 29
  }

  mutating func append(_ text: Bytes) {
    for index in 0..<text.count { append(text[index]) }
  }

  mutating func append(number: Int) {
    if number >= 10 { append(number: number / 10) }
    append(UInt8(ascii: "0") + UInt8(number % 10))
  }
}

extension NodeID {
  enum State {
    /// The node gets a stable id, unless it is inside an attribute.
    case absent
    /// Its id is no text, and its children's ids start afresh.
    case blank
    case given(NodeID)

    /// How a host reads the value of an `id` pair.
    init(_ value: Bytes) {
      var scanner = Scanner(value)
      let id: NodeID? =
        switch try? scanner.peek() {
        case .string: (try? scanner.readString())?.withUTF8(NodeID.init)
        case .number: (try? scanner.readNumber()).map { Bytes.borrowing("\($0)".utf8, NodeID.init) }
        case .bool: NodeID(value)
        case .null, .array, .object, nil: nil
        }
      self = id.map(State.given) ?? .blank
    }
  }
}
