extension _UIGen1.Reader {
  func failure(_ code: WireError.Code, expected: @autoclosure @escaping @Sendable () -> String) -> Failure {
    Failure(code: code, token: index, expected: expected)
  }

  /// Words a failure that lies at or inside the value here.
  func error(for failure: Failure) -> WireError {
    var (place, pointer) = (self, "")
    while place.index != failure.token,
      let (position, member) = place.members.enumerated().first(where: { $1.value.holds(failure.token) })
    {
      pointer += "/" + (place.kind == .array ? String(position) : Self.pointerStep(member.key.string))
      place = member.value
    }
    return WireError(
      failure.code, pointer: pointer, expected: failure.expected(), found: failure.found ?? place.summary)
  }

  private func holds(_ other: Int) -> Bool { (index..<index + token.span).contains(other) }

  private static func pointerStep(_ key: String) -> String {
    key.unicodeScalars.map { $0 == "~" ? "~0" : $0 == "/" ? "~1" : String($0) }.joined()
  }

  private var summary: String {
    switch kind {
    case .null: "null"
    case .bool: String(token.isTrue)
    case .number: token.number.isFinite ? "the number " + Fragment(token.number).json : "a number that overflows"
    case .string: "the string " + WireError.quoting(token.text.string)
    case .array: "an array of \(members.count)"
    case .object: "an object"
    }
  }
}
