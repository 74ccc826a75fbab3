import UIGenCore
import UIGenSchemaModel

/// Checks JSON against shapes, straight off the bytes. A value may hold a node, and a node values, so this and the
/// `TreeChecker` hand each other along.
///
/// Helpers on hot paths are `mutating` or inlined even where they only read: else the compiler copies the whole
/// checker for the call.
struct ValueChecker: ~Copyable {
  struct Checkpoint {
    var notes = Notes.Checkpoint()
    var trees = TreeChecker.Checkpoint()
    var caseContext = ShapeID.none
  }

  let tables: Tables
  /// Holds unescaped text until the chunk is done.
  let arena = Arena()
  var scanner = Scanner(.empty)
  var notes: Notes
  var keys: KeyReader
  var trials = Trials()
  /// The context shape that the last message's case names.
  var caseContext = ShapeID.none
  private let patterns: [[Pattern]]
  private var scratch = Buffer<UInt8>()

  init(_ compiled: CompiledSchema, isTracing: Bool) {
    tables = compiled.tables
    patterns = compiled.patterns
    notes = Notes(compiled, isTracing: isTracing)
    keys = KeyReader(compiled.tables)
  }

  /// Moves to a value, leaving behind whatever a syntax error interrupted.
  @inline(__always) mutating func start(on text: Bytes, at offset: Int = 0, _ trees: inout TreeChecker) {
    (scanner, caseContext) = (Scanner(text, offset: offset), .none)
    notes.startValue()
    keys.startValue()
    trials.startValue()
    trees.startValue()
  }

  @inline(__always) func checkpoint(_ trees: borrowing TreeChecker) -> Checkpoint {
    Checkpoint(notes: notes.checkpoint, trees: trees.checkpoint, caseContext: caseContext)
  }

  mutating func rollBack(to checkpoint: Checkpoint, _ trees: inout TreeChecker) {
    notes.rollBack(to: checkpoint.notes)
    trees.rollBack(to: checkpoint.trees)
    caseContext = checkpoint.caseContext
  }

  /// A string's UTF-8, valid until the next call.
  @inline(__always) mutating func utf8(of text: Text) -> Bytes {
    _fastPath(!text.hasEscapes) ? text.raw : unescapeToScratch(text)
  }

  /// A string's UTF-8, valid until the chunk is done.
  @inline(__always) func lastingUTF8(of text: Text) -> Bytes {
    _fastPath(!text.hasEscapes) ? text.raw : arena.bytes(text.utf8)
  }

  /// Checks the next value. The plainest scalars never leave their caller's loop.
  @inline(__always) mutating func check(_ id: ShapeID, _ trees: inout TreeChecker) throws(SyntaxError) {
    let first = scanner.skipWhitespace()
    switch notes.isTracing ? .none : tables.shapes[id].shortcut {
    case .fields where first == .openBrace:
      try checkFields(tables.shapes[id].members, isOpen: tables.shapes[id].isOpen, &trees)
    case .list where first == .openBracket: try checkList(id, &trees)
    case let shortcut: if try !scanner.skipScalar(shortcut) { try checkInFull(id, &trees) }
    }
  }

  @inline(never) private mutating func checkInFull(_ id: ShapeID, _ trees: inout TreeChecker) throws(SyntaxError) {
    let kind = try scanner.peek()
    let shape = tables.shapes[id]
    let start = scanner.offset
    if kind == .null, shape.takesNull {
      if shape.keepsNull {
        notes.report(shape.notice, at: start)
        notes.markUsed(shape.use)
      }
      notes.show(start)
      return try scanner.readNull()
    }
    notes.report(shape.notice, at: start)
    notes.markUsed(shape.use)
    if shape.isSensitive, kind == .string {
      var ahead = scanner
      if try ahead.readString() == "$redacted" {
        scanner = ahead
        return notes.show(start)
      }
    }
    let caseCount = notes.caseCount
    if shape.isSensitive { notes.sensitiveDepth += 1 }
    defer { if shape.isSensitive { leaveSecret(id, from: start, hasCases: notes.caseCount != caseCount) } }
    guard shape.accepted.contains(kind) else {
      notes.report(.wrongType, at: start, id, detail: Link(number: Int32(kind.rawValue)))
      showFaultyValue(id, kind)
      return try skipUnchecked(&trees)
    }
    if notes.isTracing { trace(shape, at: start) }

    switch shape.kind {
    case .text: try checkText(id, shape)
    case .enumeration: _ = checkListed(utf8(of: try scanner.readString()), id, shape, at: start)
    case .int, .double, .numberEnumeration: try kind == .number ? checkNumber(id, shape) : checkSpecialDouble(id, shape)
    case .time: try checkTime(id, shape)
    case .bool: checkLimits(of: try scanner.readBool() ? 1 : 0, id, shape, at: start)
    case .anyScalar where trees.messages.attributeDepth > 0: try checkAny(id, mayOverflow: true)
    case .anyScalar, .ignored: try scanner.skipValue()
    case .any:
      try checkAny(id)
      trees.carryLoosely(from: start, to: scanner)
    case .list: try checkList(id, &trees)
    case .map: try checkMap(id, shape, &trees)
    case .fields: try checkFields(shape.members, isOpen: shape.isOpen, &trees)
    case .cases: try checkCase(id, shape, kind, &trees)
    case .taggedCases: try checkTaggedCase(id, shape, &trees)
    case .oneOf, .anyOf: try checkChoice(id, shape, kind, &trees)
    case .message: try trees.checkMessage(&self)
    case .embedded: try checkEmbedded(id, shape, &trees)
    case .node:
      let node = try trees.checkNode(&self)
      trees.checkAdmission(ofNode: node, among: shape.members, &notes)
    case .flatNode: _ = try trees.checkFlatNode(at: shape.detail.place, &self)
    case .attributes: try trees.checkLooseAttributes(&self)
    }
  }

  private mutating func leaveSecret(_ id: ShapeID, from start: Int, hasCases: Bool) {
    notes.sensitiveDepth -= 1
    guard notes.isTracing else { return }
    notes.secrets.append(Secret(start: start, shape: id, hasCases: hasCases))
  }

  mutating func showFaultyValue(_ id: ShapeID, _ kind: Scanner.Kind) {
    guard kind == .null || kind != .array && kind != .object && !tables.shapes[id].holdsSensitive else { return }
    notes.show(scanner.offset)
  }

  @inline(never) mutating func skipUnchecked(_ trees: inout TreeChecker) throws(SyntaxError) {
    scanner.skipWhitespace()
    let start = scanner.offset
    try scanner.skipValue()
    trees.carryLoosely(from: start, to: scanner)
  }

  /// - Parameter measure: A number, or the length of a text, a list or a map.
  @inline(__always) mutating func checkLimits(of measure: Double, _ id: ShapeID, _ shape: Shape, at start: Int) {
    for constraint in shape.constraints where !tables.limits[constraint].contains(measure) {
      notes.report(shape.isConstant ? .notConstant : .brokenConstraint, at: start, id, detail: Link(constraint))
    }
  }

  /// Looks up a value or a case.
  mutating func checkListed(_ name: Bytes, _ id: ShapeID, _ shape: Shape, at offset: Int) -> Member? {
    var member = tables.member(name, in: shape.members)
    if member == .none, tables.lists[shape.members].ignoresCase { member = lookUpInLowerCase(name, in: shape.members) }
    guard member != .none else {
      let kind: ValueFault = shape.isConstant ? .notConstant : shape.isOpen ? .unlistedValue : .unknownValue
      notes.report(kind, at: offset, id, detail: notes.discreetHash(of: name))
      return nil
    }
    notes.use(tables.members[member], at: offset)
    return tables.members[member]
  }

  @inline(never) private mutating func lookUpInLowerCase(_ name: Bytes, in list: ListID) -> MemberID {
    Bytes.borrowing(name.map(\.lowercased)) { tables.member($0, in: list) }
  }

  private mutating func trace(_ shape: Shape, at offset: Int) {
    switch shape.kind {
    case .any, .ignored, .message, .oneOf, .anyOf, .embedded: break
    // Their keys are the schema's own words, so they show even inside a sensitive value.
    case .fields, .list: notes.marks.append(.outlined(Int32(offset)))
    case .cases, .taggedCases:
      notes.caseCount += 1
      var ahead = scanner
      // In the place of a case's name there may be the whole case, as JSON text.
      let name = shape.holdsSensitive && scanner.bytes[offset] == .quote ? try? ahead.readString() : nil
      if name?.withUTF8(Rules.isNameLike) != false { notes.show(offset) }
    case .text, .bool, .int, .double, .time, .anyScalar, .map, .enumeration, .numberEnumeration, .node, .flatNode,
      .attributes:
      notes.show(offset)
    }
  }

  @inline(__always) private mutating func checkNumber(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    let number = try scanner.readNumber()
    if shape.kind == .double ? !number.isFinite : !(number.magnitude <= Rules.intLimit) {
      notes.report(.overflow, at: start, id)
    } else if shape.kind != .double, !Rules.isWhole(number) {
      notes.report(.fraction, at: start, id)
    } else if shape.kind == .numberEnumeration {
      checkListed(number: Int(number), id, at: start)
    } else {
      checkLimits(of: number, id, shape, at: start)
    }
  }

  @inline(never) private mutating func checkTime(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    if !shape.scalar.accepts(.number(try scanner.readNumber())) { notes.report(.overflow, at: start, id) }
  }

  private mutating func checkSpecialDouble(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    guard let number = Rules.specialDouble(utf8(of: try scanner.readString())) else {
      return notes.report(.wrongType, at: start, id, detail: Link(number: Int32(Scanner.Kind.string.rawValue)))
    }
    checkLimits(of: number, id, shape, at: start)
  }

  private mutating func checkListed(number: Int, _ id: ShapeID, at start: Int) {
    Bytes.borrowing(String(number).utf8) { _ = checkListed($0, id, tables.shapes[id], at: start) }
  }

  private mutating func checkText(_ id: ShapeID, _ shape: Shape) throws(SyntaxError) {
    let start = scanner.offset
    let text = try scanner.readString()
    if case .string = shape.scalar, shape.constraints.isEmpty, shape.detail == .none { return }
    let content = utf8(of: text)
    guard let length = shape.scalar.length(of: content) else { return notes.report(.invalidFormat, at: start, id) }
    let faults = notes.tally.faults
    checkLimits(of: Double(length), id, shape, at: start)
    if shape.detail != .none, notes.tally.faults == faults { checkPatterns(of: content, id, at: start) }
  }

  @inline(never) private mutating func checkPatterns(of text: Bytes, _ id: ShapeID, at start: Int) {
    guard let misfit = patterns[Int(tables.shapes[id].detail.number)].firstIndex(where: { !$0.matches(text) }) else {
      return
    }
    notes.report(.patternMisfit, at: start, id, detail: Link(number: Int32(misfit)))
  }

  @inline(never) private mutating func checkList(_ id: ShapeID, _ trees: inout TreeChecker) throws(SyntaxError) {
    let (start, shape) = (scanner.offset, tables.shapes[id])
    var length = 0
    try scanner.enter()
    while try scanner.nextElement() {
      try check(shape.element, &trees)
      length &+= 1
    }
    checkLimits(of: Double(length), id, shape, at: start)
  }

  /// Only a number that overflows is no `any`.
  mutating func checkAny(_ id: ShapeID, mayOverflow: Bool = false) throws(SyntaxError) {
    switch try scanner.peek() {
    case .number:
      let start = scanner.offset
      let number = try scanner.readNumber()
      guard number.magnitude > Rules.intLimit else { return }
      if !number.isFinite, !mayOverflow { notes.report(.overflow, at: start, id) }
      if NumberSpelling.isRounded(scanner.bytes.part(from: start, to: scanner.offset), to: number) {
        notes.report(.roundedNumber, at: start, id)
      }
    case .array:
      try scanner.enter()
      while try scanner.nextElement() { try checkAny(id, mayOverflow: mayOverflow) }
    case .object:
      try scanner.enter()
      while try scanner.nextKey() != nil { try checkAny(id, mayOverflow: mayOverflow) }
    case .null, .bool, .string: try scanner.skipValue()
    }
  }

  private mutating func unescapeToScratch(_ text: Text) -> Bytes {
    scratch.truncate(to: 0)
    text.withUTF8 { scratch.append($0) }
    return scratch.bytes
  }
}
