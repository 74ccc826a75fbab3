/// A value kept as compact JSON, with marks on the messages and the sensitive values inside it.
///
/// Attributes are held so. Writing one is a copy, and `map` needs to know nothing of the type that it came from.
struct Fragment: Sendable {
  struct Mark: Sendable {
    enum Kind {
      /// With how deep in the fragment it stands.
      case message(any WireCodable, depth: Int)
      case sensitiveStart, sensitiveEnd
    }

    var kind: Kind
    /// The message's bytes; empty for the other kinds.
    var range: Range<Int>
  }

  let json: String
  /// In the order of their places.
  let marks: [Mark]
  let depth: Int
  let fault: _UIGen1.Writer.Fault?

  init(writing write: (inout _UIGen1.Writer) -> Void) {
    (json, marks, depth, fault) = _UIGen1.Writer.run { writer in
      writer.marks = []
      write(&writer)
    } finish: {
      ($0.output.string, $0.marks ?? [], $0.greatestDepth, $0.fault)
    }
  }

  init(_ value: some WireConvertible) {
    self.init { $0.write(value: value) }
  }

  /// Copies a value out of a document, with what is noted of its tokens.
  init(copying reader: _UIGen1.Reader, notes: [Int: [Document.Note]]) {
    self.init { $0.copy(reader, notes: notes) }
  }

  /// The message, if that is all the fragment holds.
  var wholeMessage: (any WireCodable)? {
    for mark in marks {
      if case .message(let message, depth: 0) = mark.kind { return message }
    }
    return nil
  }

  func decode<Value: WireConvertible>(as type: Value.Type, keeping rules: [_UIGen1.Rule] = []) throws -> Value {
    if let fault { throw fault.error }
    return try json.withBytes { bytes in
      try Document.read(bytes) { reader in
        if !marks.isEmpty { giveMarks(to: reader) }
        return try reader.value(keeping: rules)
      }
    }
  }

  /// Lets nodes that are read out of this fragment keep their marks.
  private func giveMarks(to root: _UIGen1.Reader) {
    var token = 0
    for mark in marks {
      let note: Document.Note
      switch mark.kind {
      case .message(let message, _): note = .message(message)
      case .sensitiveStart: note = .sensitive
      case .sensitiveEnd: continue
      }
      token = root.firstToken(from: token, atOffset: mark.range.lowerBound)
      root.document.givenNotes[token, default: []].append(note)
    }
  }

  func map<Message, NewMessage: WireCodable>(
    _ transform: (Message) throws -> NewMessage, unread wrap: (UnreadValue) -> UnreadValue
  ) rethrows -> Fragment {
    guard !marks.isEmpty else { return self }
    let replacements = try marks.map { mark -> (any WireCodable)? in
      guard case .message(let message, _) = mark.kind else { return nil }
      if let unread = message as? UnreadValue { return wrap(unread) }
      return try (message as? Message).map(transform) ?? message
    }
    return Fragment { writer in
      writer.fault = fault
      writer.reach(depth)
      json.withBytes { bytes in
        var copied = 0
        for (mark, replacement) in zip(marks, replacements) {
          writer.output.append(bytes.part(from: copied, to: mark.range.lowerBound))
          copied = mark.range.upperBound
          if case .message(_, let depth) = mark.kind, let replacement {
            writer.depth = depth
            writer.write(message: replacement)
          } else {
            writer.mark(mark.kind)
          }
        }
        writer.output.append(bytes.part(from: copied, to: bytes.count))
      }
    }
  }

  var redactedJSON: String {
    json.withBytes { bytes in
      var (result, copied, openCount) = ("", 0, 0)
      for mark in marks {
        if openCount == 0 { result += bytes.part(from: copied, to: mark.range.lowerBound).string }
        copied = mark.range.upperBound
        switch mark.kind {
        case .message(let message, _):
          if openCount == 0 { result += Fragment(message).redactedJSON }
        case .sensitiveStart:
          if openCount == 0 { result += #""$redacted""# }
          openCount += 1
        case .sensitiveEnd:
          openCount -= 1
        }
      }
      return result + bytes.part(from: copied, to: bytes.count).string
    }
  }
}

extension Fragment: Hashable {
  /// Equal as JSON. Each value is spelt in one way, so only the order of an object's keys can differ.
  static func == (left: Fragment, right: Fragment) -> Bool {
    if left.json.hasSameBytes(as: right.json) { return true }
    guard left.depth > 0, left.json.utf8.count == right.json.utf8.count, let value = try? WireValue(json: left.json)
    else { return false }
    return value == (try? WireValue(json: right.json))
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(json.utf8.reduce(0) { $0 &+ Int($1) &* Int($1) })
  }
}
