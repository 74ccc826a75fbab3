// The parts of a node's JSON that raw and typed trees share.

extension _UIGen1.Reader {
  /// The node here: itself at the top of a document, and under `{"$type": "node", "value": …}` inside another value.
  func nodeBody() throws -> Self {
    if isRoot { return self }
    try require(.object, #"a node, as {"$type": "node", "value": …}"#)
    try require("$type", toBe: "node")
    return try required("value")
  }

  func nodeChildren<Node>(_ read: (Self) throws -> Node) throws -> [Node] {
    guard let children = try field("children"), children.kind != .null else { return [] }
    try children.require(.array, "an array of nodes")
    return try children.elements(read)
  }

  /// Reads a list of attribute pairs, giving each one's key and the elements after it.
  func pairs<Pair>(_ read: (String, Members) throws -> Pair) throws -> [Pair] {
    try require(.array, "an array of [key, value] pairs")
    return try elements { pair in
      var elements = pair.members
      guard pair.kind == .array, let key = elements.next() else {
        throw pair.failure(.wrongType, expected: "a [key, value] pair")
      }
      return try read(String(_from: key.value), elements)
    }
  }
}

extension _UIGen1.Writer {
  mutating func writeNode(_ writeBody: (inout Self) -> Void) {
    if isRoot { return writeBody(&self) }
    beginObject()
    output.append(_UIGen1.Bytes(#""$type":"node","value":"#))
    writeBody(&self)
    endObject()
  }

  mutating func writeChildren<Node>(_ children: [Node], _ writeBody: (inout Self, Node) -> Void) {
    write(key: _UIGen1.Bytes("children"))
    writeNodes(children, writeBody)
  }

  mutating func writeNodes<Node>(_ children: [Node], _ writeBody: (inout Self, Node) -> Void) {
    open("[")
    for child in children where fault != .tooDeep {
      beginElement()
      writeBody(&self, child)
    }
    close("]")
  }

  mutating func beginPair(_ key: String) {
    beginElement()
    open("[")
    key._write(to: &self)
  }
}
