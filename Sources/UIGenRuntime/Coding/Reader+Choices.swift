extension _UIGen1 {
  /// The case that a value names, ready for a `switch` over string literals.
  public struct Choice {
    fileprivate let name: Text
    /// Where the name is, for errors.
    fileprivate let place: Reader
    fileprivate let body: Reader?

    /// Compares byte by byte.
    public static func ~= (name: StaticString, choice: Choice) -> Bool { choice.name == name }

    /// The payload of an untagged case.
    public var payload: Reader {
      get throws {
        if let body {
          if _slowPath(body.document.isProbing) { body.document.notes.append((body.index, .declared)) }
          return body
        }
        let name = name.string
        throw place.failure(.wrongType, expected: "an object with the payload under " + WireError.quoting(name))
      }
    }

    /// Requires an untagged case to be its bare name.
    public func requireNoPayload() throws {
      guard body != nil else {
        // The name is a listed one, however it looks.
        if _slowPath(place.document.isProbing), !name.withUTF8(_UIGen1.Rules.isNameLike) {
          place.document.notes.removeLast()
        }
        return
      }
      let name = name.string
      throw place.failure(.wrongType, expected: "the string " + WireError.quoting(name))
    }

    /// The error for a name that `type` doesn't list.
    public func unknown(to type: Any.Type) -> any Error {
      var failure = place.failure(.unknownValue, expected: "a case of " + typeName(type))
      let isShown = !holdsSecrets(type) || name.withUTF8(_UIGen1.Rules.isNameLike)
      failure.found = isShown ? WireError.quoting(name.string) : "a string"
      return failure
    }
  }
}

extension _UIGen1.Reader {
  /// Opens an untagged case: a name, or an object of one key.
  public func choice() throws -> _UIGen1.Choice {
    document.choiceCount &+= 1
    if _slowPath(document.isProbing) { hideUnlessListed() }
    if kind == .string { return _UIGen1.Choice(name: token.text, place: self, body: nil) }
    var members = members
    guard kind == .object, let member = members.next(), members.next() == nil else {
      var failure = failure(.wrongType, expected: "a case: a string, or an object of one key")
      if kind == .number { failure.found = "a number" }
      throw failure
    }
    return _UIGen1.Choice(name: member.key, place: self, body: member.value)
  }

  /// An open type keeps a case that it doesn't list, which may be a misspelt one with a secret, or the JSON of one.
  @inline(never) private func hideUnlessListed() {
    if kind == .object { document.notes.append((index, .hasFields)) }
    if kind == .string, !token.text.withUTF8(_UIGen1.Rules.isNameLike) { document.notes.append((index, .sensitive)) }
  }

  /// Opens a tagged case. Its payload is read from this same object.
  public func choice(tag: StaticString) throws -> _UIGen1.Choice {
    let field = try required(tag)
    try field.require(.string, "a string")
    document.choiceCount &+= 1
    if document.isProbing { document.tags.insert(field.index) }
    return _UIGen1.Choice(name: field.token.text, place: field, body: nil)
  }

  /// Reads the first of `branches` that fits.
  public func oneOf<Value>(_ branches: (_UIGen1.Reader) throws -> Value..., isSensitive: Bool = false) throws -> Value {
    let wasInBranch = document.isInBranch
    document.isInBranch = true
    defer { document.isInBranch = wasInBranch }
    return try once(as: Value.self) {
      guard let value = firstFit(of: branches, { try $0(self) }).value else {
        var failure = failure(.noMatch, expected: "one of the forms of " + typeName(Value.self))
        if kind == .string || kind == .number, holdsSecrets(Value.self) {
          failure.found = kind == .string ? "a string" : "a number"
        }
        if isSensitive { failure.found = Failure.secret }
        throw failure
      }
      return value
    }
  }

  /// Tries candidates in order. One that fits only loosely, or by leaving a message unread, gives way to any that fits
  /// whole.
  func firstFit<Candidate, Value>(
    of candidates: [Candidate], _ read: (Candidate) throws -> Value
  ) -> (value: Value?, firstError: (any Error)?) {
    document.openChoices += 1
    defer { document.openChoices -= 1 }
    let start = document.notes.count
    let looseFits = document.looseFits
    var firstError: (any Error)?
    var fallback: (value: Value, notes: [(token: Int, note: Document.Note)], looseFits: Int)?
    for candidate in candidates {
      do {
        let value = try read(candidate)
        let notes = document.notes[start...]
        let leavesUnread = notes.contains { if case .message(is UnreadValue) = $0.note { true } else { false } }
        guard leavesUnread || document.looseFits != looseFits else { return (value, nil) }
        if fallback == nil { fallback = (value, Array(notes), document.looseFits) }
      } catch {
        firstError = firstError ?? error
      }
      document.notes.removeSubrange(start...)
      document.looseFits = looseFits
    }
    document.looseFits = fallback?.looseFits ?? looseFits
    document.notes += fallback?.notes ?? []
    return (fallback?.value, firstError)
  }

  /// Keeps the outcome while an outer choice may come back to this value, so that nesting costs no exponential time.
  func once<Value>(as type: Any.Type, _ read: () throws -> Value) throws -> Value {
    guard document.openChoices > 0, token.span > 1 else { return try read() }
    let attempt = Document.Attempt(token: index, type: ObjectIdentifier(type), isSkimming: document.isSkimming)
    if let known = document.attempts[attempt], let value = try known.result.get() as? Value {
      document.notes += known.notes
      document.looseFits += known.looseFits
      return value
    }
    let start = document.notes.count
    let looseFits = document.looseFits
    let result = Result { try read() }
    document.attempts[attempt] = Document.Outcome(
      result: result.map { $0 as Any }, notes: Array(document.notes[start...]),
      looseFits: document.looseFits - looseFits)
    return try result.get()
  }
}

/// A type as an error names it: without the stand-in that a catalogue gives it as its message.
private func typeName(_ type: Any.Type) -> String {
  let name = "\(type)"
  return name.hasSuffix("<Probe>") ? String(name.dropLast("<Probe>".count)) : name
}
