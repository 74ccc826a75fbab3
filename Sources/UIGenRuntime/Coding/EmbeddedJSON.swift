// JSON inside a string, as `as: json` has it.

extension _UIGen1.Reader {
  /// Reads the string here as a document of its own.
  func embedded<Value>(_ read: (Self) throws -> Value) throws -> Value {
    try require(.string, "a string that holds JSON")
    // A mark's offsets are those of its own spelling of the text.
    let marked = document.givenNotes[index]?.lazy.compactMap(\.embeddedFragment).first
    func open(_ bytes: _UIGen1.Bytes) throws -> Value {
      try Document.read(bytes, embeddedAt: self) { content in
        marked?.giveMarks(to: content)
        let value = try read(content)
        noteFindings(in: content)
        return value
      }
    }
    return try marked.map { try $0.json.withBytes(open) } ?? token.text.withUTF8(open)
  }

  /// Passes the messages, nodes and secrets in the text on to the attribute that is being probed.
  private func noteFindings(in content: Self) {
    guard document.probedMessageType != nil, !document.isSkimming else { return }
    if document.isProbing { content.hideUndeclaredFields(notedSince: 0) }
    guard !content.document.notes.isEmpty else { return }
    let fragment = content.fragment(takingNotesSince: 0)
    if !fragment.marks.isEmpty { document.notes.append((index, .embedded(fragment))) }
  }
}

extension _UIGen1.Writer {
  /// Writes a string that holds what `write` writes.
  mutating func embed(_ write: (inout Self) -> Void) {
    guard embeddingCount < Document.embeddingLimit else {
      fault = fault ?? .tooManyEmbeddings
      return writeNull()
    }
    let start = output.count
    let outerMarks = marks
    if marks != nil { marks = [] }
    embeddingCount += 1
    depth += 1
    reach(depth)
    write(&self)
    let innerMarks = (marks ?? []).map { $0.moved(by: -start, deeperBy: -depth) }
    let content = Fragment(
      json: output.bytes.part(from: start, to: output.count).string, marks: innerMarks, depth: 0, fault: nil)
    depth -= 1
    embeddingCount -= 1
    marks = outerMarks
    endOfAbsentValue = -1
    output.truncate(to: start)
    self.write(embedding: content)
  }

  mutating func write(embedding content: Fragment) {
    let start = output.count
    content.json._write(to: &self)
    fault = fault ?? content.fault
    if !content.marks.isEmpty { mark(.embedded(content), from: start) }
  }
}
