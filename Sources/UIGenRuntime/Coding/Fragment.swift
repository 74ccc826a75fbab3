/// A value kept as compact JSON, with marks on the messages and the sensitive values inside it.
///
/// Attributes are held so. Writing one is a copy, and `map` needs to know nothing of the type that it came from.
struct Fragment: Sendable {
  struct Mark: Sendable {
    enum Kind {
      /// With how deep in the fragment it stands.
      case message(any WireCodable, depth: Int)
      case sensitiveStart, sensitiveEnd
      /// A string, with the JSON that it holds.
      indirect case embedded(Fragment)
      /// The start of a flat node or a placeholder.
      case node(NodeOrigin)
    }

    var kind: Kind
    /// The bytes of a message or a string; empty for the other kinds.
    var range: Range<Int>

    func moved(by offset: Int, deeperBy levels: Int) -> Mark {
      var mark = Mark(kind: kind, range: range.lowerBound + offset..<range.upperBound + offset)
      if case .message(let message, let depth) = kind { mark.kind = .message(message, depth: depth + levels) }
      return mark
    }
  }

  let json: String
  /// In the order of their places.
  let marks: [Mark]
  let depth: Int
  let fault: _UIGen1.Writer.Fault?
}

extension Fragment {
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
    try read { try $0.value(keeping: rules) }
  }

  @inline(__always) func read<Value>(_ body: (_UIGen1.Reader) throws -> Value) throws -> Value {
    if let fault { throw fault.error }
    return try json.withBytes { bytes in
      try Document.read(bytes) { reader in
        if !marks.isEmpty { giveMarks(to: reader) }
        return try body(reader)
      }
    }
  }

  /// Lets nodes that are read out of this fragment keep their marks.
  func giveMarks(to root: _UIGen1.Reader) {
    var token = 0
    for mark in marks {
      let note: Document.Note
      switch mark.kind {
      case .message(let message, _): note = .message(message)
      case .sensitiveStart: note = .sensitive
      case .sensitiveEnd: continue
      case .embedded(let content): note = .embedded(content)
      case .node(let origin): note = .node(origin)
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
    let contents = try marks.compactMap { mark -> Fragment? in
      guard case .embedded(let content) = mark.kind else { return nil }
      return try content.map(transform, unread: wrap)
    }
    return Fragment { writer in
      var contents = contents[...]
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
          } else if case .embedded = mark.kind {
            writer.write(embedding: contents.removeFirst())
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
        case .embedded(let content):
          if openCount == 0 { result += Fragment(content.redactedJSON).json }
        case .node:
          break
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

extension _UIGen1.Reader {
  /// Copies the value here. The document's notes from `start` on become its marks.
  func fragment(takingNotesSince start: Int) -> Fragment {
    var notes = document.givenNotes
    for (token, note) in document.notes[start...] { notes[token, default: []].append(note) }
    document.notes.removeSubrange(start...)
    return Fragment(copying: self, notes: notes)
  }
}
