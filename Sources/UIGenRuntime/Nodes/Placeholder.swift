/// A node that didn't fit.
final class Placeholder: Sendable {
  let fault: WireError
  let id: Fragment?
  /// Whether it is a node of pairs, which a value wraps. A faulty wrapper is itself the placeholder.
  let needsWrapper: Bool
  /// Whether it may hold a secret. No type can tell where.
  let isHidden: Bool
  /// Nil inside an attribute, which holds the JSON itself.
  let json: Fragment?

  init(fault: WireError, id: Fragment?, needsWrapper: Bool, isHidden: Bool, json: Fragment? = nil) {
    self.fault = fault
    self.id = id
    self.needsWrapper = needsWrapper
    self.isHidden = isHidden
    self.json = json
  }

  func holding(_ json: _UIGen1.Reader) -> Placeholder {
    let marked = Fragment(copying: json, notes: isHidden ? [json.index: [.sensitive]] : [:])
    return Placeholder(fault: fault, id: id, needsWrapper: needsWrapper, isHidden: isHidden, json: marked)
  }

  func write(to writer: inout _UIGen1.Writer) {
    writer.mark(.node(.placeholder(self)))
    if let json { writer.write(fragment: json) } else { writer.writeNull() }
  }
}
