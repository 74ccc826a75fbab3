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
      pointer += WireError.pointerStep(place.kind == .array ? String(position) : member.key.string)
      place = member.value
    }
    return place.error(for: failure, at: pointer)
  }

  /// Words one of many failures, with a pointer from the root of the outermost document.
  func locatedError(for failure: Failure) -> WireError {
    let place = reader(ofToken: failure.token)
    return place.error(for: failure, at: place.pointer)
  }

  private var pointer: String { (document.embedding?.string.pointer ?? "") + document.lineage.pointer(to: self) }

  private func error(for failure: Failure, at pointer: String) -> WireError {
    var error = WireError(
      failure.code, pointer: pointer + failure.innerPointer, expected: failure.expected(),
      found: failure.found ?? summary)
    error.isForbiddenField = failure.isForbiddenField
    return error
  }

  private func holds(_ other: Int) -> Bool { (index..<index + token.span).contains(other) }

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
