/// A message, or a whole attribute, with a value that this build doesn't know. It is written back as it came.
struct UnreadValue: WireCodable {
  let fragment: Fragment
  /// Whether it is one message, and not something that may hold any number.
  var isMessage = true

  /// - Parameters:
  ///   - reader: Where the value is.
  ///   - isMessage: Whether it is one message.
  ///   - unknown: The token that wasn't known, if the value's type holds a secret. No type can then tell where that is,
  ///     so all but the way to this token is marked. Even a key may be part of a secret.
  ///   - isSecret: Whether that token is itself a `sensitive` value.
  init(_ reader: _UIGen1.Reader, isMessage: Bool, secretsAside unknown: Int?, isSecret: Bool = false) {
    var notes: [Int: [Document.Note]] = [:]
    var pending = unknown == nil ? [] : [reader]
    while let next = pending.popLast() {
      let isName = (next.index == unknown || reader.document.tags.contains(next.index)) && next.kind == .string
      if isSecret, next.index == unknown {
        notes[next.index] = [.sensitive]
      } else if next.kind == .array || next.kind == .object, let unknown,
        (next.index..<next.index + next.token.span).contains(unknown)
      {
        pending += next.members.map(\.value)
      } else if !isName || !next.token.text.withUTF8(_UIGen1.Rules.isNameLike) {
        notes[next.index] = [.sensitive]
      }
    }
    fragment = Fragment(copying: reader, notes: notes)
    self.isMessage = isMessage
  }

  /// The message inside the case of another.
  init(_ message: UnreadValue, under key: StaticString, tag: (key: StaticString, name: String)?) {
    fragment = Fragment { writer in
      writer.beginObject()
      if let tag { writer.write(tag.key, tag.name) }
      writer.write(key, message)
      writer.endObject()
    }
  }

  init(_from reader: _UIGen1.Reader) {
    self.init(reader, isMessage: true, secretsAside: nil)
  }

  func _write(to writer: inout _UIGen1.Writer) {
    writer.write(fragment: fragment)
  }
}

/// Gives an unread message the form that it has inside another, or else nil.
typealias Wrapping = (UnreadValue) -> UnreadValue?

extension NodeConvertible {
  /// For generated code: `map`, where the transform is a case that embeds the message, so that no case need be known.
  public func _map<NewMessage>(
    under key: StaticString, tag: (key: StaticString, name: String)? = nil, _ transform: (Message) -> NewMessage
  ) -> ViewNode<NewMessage> {
    node.map(transform) { $0.isMessage ? UnreadValue($0, under: key, tag: tag) : nil }
  }
}
