/// The data of a channel's message, before a payload reads it.
struct IncomingData {
  /// Nil if the message has none.
  let value: Result<WireValue?, WireError>
  /// Where it stands in its message.
  let pointer: String

  init(_ value: WireValue?, at pointer: String) {
    (self.value, self.pointer) = (.success(value), pointer)
  }

  /// Data that came as JSON text.
  init(text: String?, at pointer: String) {
    self.pointer = pointer
    do {
      value = .success(try text.map { try WireValue(json: $0) })
    } catch let error as WireError where error.code != .invalidJSON {
      value = .failure(error)
    } catch {
      // The text may hold a secret, so it isn't quoted.
      value = .failure(WireError(.invalidFormat, expected: "a string that holds JSON", found: "other text"))
    }
  }
}
