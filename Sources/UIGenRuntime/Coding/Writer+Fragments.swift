extension _UIGen1.Writer {
  /// Marks the next byte, or all since `start`.
  mutating func mark(_ kind: Fragment.Mark.Kind, from start: Int? = nil) {
    let mark = Fragment.Mark(kind: kind, range: (start ?? output.count)..<output.count)
    marks?.append(mark)
  }

  /// Marks what `write` writes, unless that is `null`, which hides nothing.
  mutating func marking(asSensitive isSensitive: Bool, _ write: (inout Self) -> Void) {
    guard isSensitive, let markCount = marks?.count else { return write(&self) }
    let start = output.count
    mark(.sensitiveStart)
    write(&self)
    if output.count == start + 4, output.last == UInt8(ascii: "l") {
      marks?.removeSubrange(markCount...)
    } else {
      mark(.sensitiveEnd)
    }
  }

  /// Writes a case that an open type doesn't list, with all but its name marked as sensitive.
  public mutating func writeUnlisted(_ value: WireValue, tag: String? = nil) {
    isRoot = false
    guard let fields = value.objectValue else {
      return write(value: value, as: value.stringValue?.withBytes(_UIGen1.Rules.isNameLike) == true ? [] : .sensitive)
    }
    fields.write(to: &self) { $0 != tag }
  }

  /// Writes a message as one mark. What is sensitive inside it is found again from the message itself.
  mutating func write(message: any WireCodable) {
    let (start, outerMarks, wasInMessageField) = (output.count, marks.take(), isInMessageField)
    (isRoot, isInMessageField) = (false, false)
    message._write(to: &self)
    (marks, isInMessageField) = (consume outerMarks, wasInMessageField)
    let mark = Fragment.Mark(kind: .message(message, depth: depth), range: start..<output.count)
    marks?.append(mark)
  }

  mutating func write(fragment: Fragment) {
    let start = output.count
    fragment.json.withBytes { output.append($0) }
    fault = fault ?? fragment.fault
    reach(depth + fragment.depth)
    guard marks != nil else { return }
    for mark in fragment.marks {
      let moved = mark.moved(by: start, deeperBy: depth)
      marks?.append(moved)
    }
  }

  /// Writes a value of a document in this writer's spelling, and turns the notes on its tokens into marks.
  mutating func copy(_ reader: _UIGen1.Reader, notes: [Int: [Document.Note]]) {
    guard !notes.isEmpty, let ownNotes = notes[reader.index] else { return copyContent(of: reader, notes: notes) }
    var (isSensitive, message) = (false, nil as (any WireCodable)?)
    for note in ownNotes {
      if case .sensitive = note { isSensitive = true }
      if case .message(let noted) = note { message = noted }
    }
    if let origin = ownNotes.lazy.compactMap(\.origin).last { mark(.node(origin)) }
    marking(asSensitive: isSensitive) { writer in
      let start = writer.output.count
      for case .rewritten(let write) in ownNotes { return write(&writer) }
      writer.copyContent(of: reader, notes: message == nil ? notes : [:])
      if let message {
        writer.mark(.message(message, depth: writer.depth), from: start)
      } else if let content = ownNotes.lazy.compactMap(\.embeddedFragment).last {
        writer.mark(.embedded(content), from: start)
      }
    }
  }

  private mutating func copyContent(of reader: _UIGen1.Reader, notes: [Int: [Document.Note]]) {
    guard fault != .tooDeep else { return }
    switch reader.kind {
    case .null: writeNull()
    case .bool: reader.token.isTrue._write(to: &self)
    case .number: output.append(number: reader.token.number)
    case .string: reader.token.text.withUTF8 { output.append(quoting: $0) }
    case .array:
      open("[")
      for member in reader.members {
        beginElement()
        copy(member.value, notes: notes)
      }
      close("]")
    case .object:
      beginObject()
      for member in reader.members {
        member.key.withUTF8 { write(key: $0) }
        copy(member.value, notes: notes)
      }
      endObject()
    }
  }
}
