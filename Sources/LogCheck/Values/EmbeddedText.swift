import UIGenCore

/// Relates the JSON that a string holds to the string as it is written.
///
/// What is noted inside such text gets the offset of the same place between the string's quotes. So all offsets are
/// the record's, and they keep their order.
struct EmbeddedText {
  /// How many texts may lie one inside another. Each is copied, so this bounds the memory that a record takes.
  static let depthLimit = 16

  let string: Text
  /// The string's UTF-8.
  let content: Bytes
  /// How far the two have been walked side by side.
  private var walked = (raw: 0, content: 0)

  init(_ string: Text, content: Bytes) {
    (self.string, self.content) = (string, content)
  }

  /// Offsets that ascend cost one walk in all.
  mutating func outerOffset(of inner: Int) -> Int {
    if inner < walked.content { walked = (0, 0) }
    while walked.content < inner { step() }
    return string.offset + 1 + walked.raw
  }

  mutating func innerOffset(of outer: Int) -> Int {
    let raw = outer - string.offset - 1
    if raw < walked.raw { walked = (0, 0) }
    while walked.raw < raw { step() }
    return walked.content
  }

  private mutating func step() {
    let (written, read) = string.raw.stepInString(at: walked.raw, giving: content[walked.content])
    walked = (walked.raw + read, walked.content + written)
  }
}
