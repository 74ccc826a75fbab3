import UIGenCore

extension Checker {
  /// Checks the next value. The plainest ones never leave their caller's loop.
  @inline(__always) mutating func check(_ id: ShapeID) throws(SyntaxError) {
    let first = scanner.skipWhitespace()
    switch isTracing ? .none : tables.shapes[id].shortcut {
    case .string where first == .quote: _ = try scanner.readString()
    case .bool where first == UInt8(ascii: "t") || first == UInt8(ascii: "f"): _ = try scanner.readBool()
    case .int where scanner.skipSmallNumber(allowingFraction: false): break
    case .double where scanner.skipSmallNumber(allowingFraction: true): break
    default: try checkInFull(id)
    }
  }

  @inline(never) private mutating func checkInFull(_ id: ShapeID) throws(SyntaxError) {
    let kind = try scanner.peek()
    let shape = tables.shapes[id]
    let start = scanner.offset
    if kind == .null, shape.isOptional {
      show(start)
      return try scanner.readNull()
    }
    report(shape.notice, at: start)
    if shape.isSensitive, kind == .string {
      var ahead = scanner
      if try ahead.readString() == "$redacted" {
        scanner = ahead
        return show(start)
      }
    }
    if shape.isSensitive { sensitiveDepth += 1 }
    defer { if shape.isSensitive { sensitiveDepth -= 1 } }
    guard shape.accepted.contains(kind) else { return try refuse(id, kind) }
    if isTracing { trace(shape, at: start) }

    switch shape.kind {
    case .string, .date, .url, .uuid, .bytes, .enumeration: try checkString(id, shape)
    case .int, .double, .numberEnumeration: try kind == .number ? checkNumber(id, shape) : checkSpecialDouble(id, shape)
    case .bool:
      if try scanner.readBool() != (shape.min == 1), shape.isConstant { report(.notConstant, at: start, id) }
    case .scalar, .ignored: try scanner.skipValue()
    case .any:
      try checkAny(id)
      carryLoosely(from: start)
    case .list: try checkList(id, shape)
    case .map: try checkMap(id, shape)
    case .fields: try checkFields(shape.target, isOpen: shape.isOpen)
    case .cases: try checkCase(id, shape, kind)
    case .taggedCases: try checkTaggedCase(id, shape)
    case .oneOf, .anyOf: try checkChoice(id, shape, kind)
    case .message: try checkMessage()
    case .node: _ = try checkNode()
    case .attributes: try checkLooseAttributes()
    }
  }

  /// Reports a value of the wrong JSON type, and passes over it.
  mutating func refuse(_ id: ShapeID, _ kind: Scanner.Kind) throws(SyntaxError) {
    report(.wrongType, at: scanner.offset, id, detail: Int32(kind.rawValue))
    showMisfit(id, kind)
    try skipUnchecked()
  }

  mutating func showMisfit(_ id: ShapeID, _ kind: Scanner.Kind) {
    if kind == .null || kind != .array && kind != .object && !tables.shapes[id].holdsSensitive { show(scanner.offset) }
  }

  mutating func skipUnchecked() throws(SyntaxError) {
    scanner.skipWhitespace()
    let start = scanner.offset
    try scanner.skipValue()
    carryLoosely(from: start)
  }

  private mutating func trace(_ shape: Shape, at offset: Int) {
    switch shape.kind {
    case .any, .ignored, .message, .oneOf, .anyOf: break
    // Their keys are the schema's own words, so they show even inside a sensitive value.
    case .fields, .list, .taggedCases: marks.append(Mark(kind: .shown, value: Int32(offset)))
    default: show(offset)
    }
  }

  @inline(__always) private mutating func checkNumber(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    let number = try scanner.readNumber()
    if shape.kind == .double ? !number.isFinite : !(number.magnitude <= Rules.intLimit) {
      report(.overflow, at: start, id)
    } else if shape.kind != .double, !Rules.isWhole(number) {
      report(.fraction, at: start, id)
    } else if shape.isBounded {
      checkBounds(of: number, id, shape, at: start)
    } else if shape.kind == .numberEnumeration {
      checkListed(number: Int(number), id, at: start)
    }
  }

  private mutating func checkBounds(of number: Double, _ id: ShapeID, _ shape: Shape, at start: Int) {
    if Rules.isWithin(number, min: shape.min, max: shape.max) || number.isNaN && shape.min.isNaN { return }
    report(shape.isConstant ? .notConstant : .outOfBounds, at: start, id)
  }

  private mutating func checkSpecialDouble(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    guard let number = Rules.specialDouble(utf8(of: try scanner.readString())) else {
      return report(.wrongType, at: start, id, detail: Int32(Scanner.Kind.string.rawValue))
    }
    if shape.isBounded { checkBounds(of: number, id, shape, at: start) }
  }

  private mutating func checkListed(number: Int, _ id: ShapeID, at start: Int) {
    Bytes.borrowing(String(number).utf8) { _ = checkListed($0, id, tables.shapes[id], at: start) }
  }

  /// Looks up a value or a case.
  mutating func checkListed(_ name: Bytes, _ id: ShapeID, _ shape: Shape, at offset: Int) -> Member? {
    let member = tables.member(name, in: shape.target)
    guard member != .none else {
      // How faults group must tell nothing of a sensitive value.
      let problem: Problem = shape.isConstant ? .notConstant : shape.isOpen ? .unlistedValue : .unknownValue
      report(problem, at: offset, id, naming: sensitiveDepth > 0 ? .empty : name)
      return nil
    }
    use(tables.members[member], at: offset)
    return tables.members[member]
  }

  private mutating func checkString(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    let string = try scanner.readString()
    if shape.kind == .string, !shape.isBounded { return }
    let text = utf8(of: string)
    let length: Int?
    switch shape.kind {
    case .date: length = Rules.date(text).map { _ in text.count }
    case .url: length = Rules.isURL(text) ? Rules.scalarCount(text) : nil
    case .uuid: length = Rules.isUUID(text) ? text.count : nil
    case .bytes: length = Rules.base64ByteCount(text)
    case .enumeration:
      _ = checkListed(text, id, shape, at: start)
      return
    default: length = Rules.scalarCount(text)
    }
    guard let length else { return report(.invalidFormat, at: start, id) }
    checkLength(length, id, shape, at: start)
  }

  @inline(__always) mutating func checkLength(_ length: Int, _ id: ShapeID, _ shape: Shape, at start: Int) {
    if shape.isBounded, Double(length) < shape.min || Double(length) > shape.max { report(.wrongLength, at: start, id) }
  }

  private mutating func checkList(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    var length = 0
    try scanner.enter()
    while try scanner.nextElement() {
      try check(shape.target)
      length &+= 1
    }
    checkLength(length, id, shape, at: start)
  }

  /// Only a number that overflows is no `any`.
  private mutating func checkAny(_ id: ShapeID) throws(SyntaxError) {
    switch try scanner.peek() {
    case .number:
      let start = scanner.offset
      if try !scanner.readNumber().isFinite { report(.overflow, at: start, id) }
    case .array:
      try scanner.enter()
      while try scanner.nextElement() { try checkAny(id) }
    case .object:
      try scanner.enter()
      while try scanner.nextKey() != nil { try checkAny(id) }
    default: try scanner.skipValue()
    }
  }
}
