import UIGenCore
import UIGenSchemaModel

/// The latest request with one id, from one side of one transport, in a declared envelope.
struct Exchange {
  var request: Request
  var template: TemplateID
  /// Both, if neither the log nor the schema tells.
  var askers: Sides
  var isCancelled = false
  /// Whether `--only` leaves it out.
  var isSkipped: Bool
  var hasNumericID: Bool
  /// Whether its time is a `$time`, and not its wrapper's.
  var hasOwnTime: Bool
  /// Whether another side or transport has used the id too.
  fileprivate var hasNext = false

  var isOpen: Bool { request.state == .open && !isCancelled }

  var earlier: EarlierRecord { EarlierRecord(kind: .exchange(template, request.row), location: request.location) }

  /// Among the exchanges of one id, an answer belongs to the least.
  fileprivate var precedence: (Int, LogLocation) {
    (isOpen ? (request.isInDoubt ? 1 : 0) : request.state == .open ? 2 : 3, request.location)
  }
}

/// Pairs the requests of declared envelopes with their answers and cancels.
struct Exchanges: ~Copyable {
  private let tables: Tables
  /// Those of one id lie in scopes that follow each other, so that the usual record takes one look.
  private var table = KeyTable<Exchange>()

  init(_ tables: Tables) {
    self.tables = tables
  }

  subscript(index: Int) -> Exchange { table[index] }

  func id(at index: Int) -> Bytes { table.key(at: index) }

  /// The requests that still wait, in the order of their lines.
  var unanswered: [Int] {
    (0..<table.count).filter { table[$0].isOpen && !table[$0].request.isInDoubt && !table[$0].isSkipped }
      .sorted { table[$0].request.location < table[$1].request.location }
  }

  /// Brings the slots of a chunk's new ids into the cache together.
  mutating func prepare(for records: borrowing Buffer<Record>) {
    for index in 0..<records.count where records[index].request != .none && records[index].session == nil {
      if let id = records[index].id { table.warm(id, in: Self.scope(0, isNumeric: records[index].hasNumericID)) }
    }
  }

  /// - Parameter earlier: Gets the record that a fault refers to.
  @inline(__always) mutating func take(
    from checker: inout RecordChecker, in session: UInt64, at location: LogLocation, earlier: inout EarlierRecord?
  ) {
    let kind = tables.envelopes.templates[checker.record.template].kind
    guard let id = checker.record.id else {
      if kind != .request, kind != .event { leaveUnpaired(&checker) }
      return
    }
    let scope = Self.scope(session, isNumeric: checker.record.hasNumericID)
    if checker.record.condition != .whole, checker.matches[checker.record.match].outcome == .unsure {
      doubt(id, in: scope, askedBy: checker.matches[checker.record.match].senders.opposite)
    } else if kind != .request {
      return takeAnswerOrCancel(id, in: scope, from: &checker, at: location, earlier: &earlier)
    }
    takeRequest(id, in: scope, from: &checker, at: location, earlier: &earlier)
  }

  /// The exchange that an answer or a cancel has just been taken for.
  func exchange(endedBy record: Record, isCancel: Bool, in session: UInt64, at location: LogLocation) -> Exchange? {
    guard let id = record.id else { return nil }
    let senders = Sides(record.from).intersection(tables.envelopes.templates[record.template].senders)
    var (scope, latest) = (Self.scope(session, isNumeric: record.hasNumericID), Exchange?.none)
    while let index = table.index(of: id, in: scope) {
      let exchange = table[index]
      scope += 1
      if exchange.request.state == .closed, exchange.request.responseLocation == location { return exchange }
      let hasEnded = isCancel ? exchange.isCancelled : !exchange.isOpen || exchange.request.isInDoubt
      guard hasEnded, senders.overlaps(isCancel ? exchange.askers : exchange.askers.opposite) else { continue }
      if latest.map({ $0.request.location < exchange.request.location }) ?? true { latest = exchange }
    }
    return latest
  }

  @inline(__always) private static func scope(_ session: UInt64, isNumeric: Bool) -> UInt64 {
    session &<< 32 | (isNumeric ? 1 << 31 : 0)
  }

  private mutating func takeRequest(
    _ id: Bytes, in first: UInt64, from checker: inout RecordChecker, at location: LogLocation,
    earlier: inout EarlierRecord?
  ) {
    let match = checker.matches[checker.record.match]
    let call = match.call == .none ? nil : tables.envelopes.calls[match.call]
    let row = call?.request ?? .none
    let isInDoubt = match.isInDoubt || checker.record.condition == .broken || checker.record.nameOffset == .none
    var exchange = Exchange(
      request: Request(
        row: row, isInDoubt: isInDoubt, location: location, timestamp: checker.record.timestamp,
        timeout: row == .none ? .nan : Float(tables.requests[row].timeout)),
      template: match.template, askers: match.senders == .both ? call?.senders ?? .both : match.senders,
      isSkipped: checker.record.condition == .skipped, hasNumericID: checker.record.hasNumericID,
      hasOwnTime: checker.record.hasOwnTime)
    var scope = first
    while case (let index, let isNew) = table.insert(id, in: scope, exchange), !isNew {
      let other = table[index]
      guard other.askers == exchange.askers, transport(of: other) == transport(of: exchange) else {
        table[index].hasNext = true
        scope += 1
        continue
      }
      if !other.isOpen || other.request.isInDoubt {
        exchange.hasNext = other.hasNext
        table[index] = exchange
      } else if other.askers == .both {
        // Each side may have asked once.
        table[index].request.isInDoubt = true
      } else if !isInDoubt {
        earlier = other.earlier
        checker.report(.duplicateRequest, at: checker.record.idOffset, Link(row))
      }
      return
    }
  }

  private func transport(of exchange: Exchange) -> Int32 { tables.envelopes.templates[exchange.template].transport }

  /// For a record that may have answered any of them.
  private mutating func doubt(_ id: Bytes, in first: UInt64, askedBy askers: Sides) {
    var scope = first
    while let index = table.index(of: id, in: scope) {
      if table[index].isOpen, table[index].askers.overlaps(askers) { table[index].request.isInDoubt = true }
      scope += 1
    }
  }

  private mutating func takeAnswerOrCancel(
    _ id: Bytes, in first: UInt64, from checker: inout RecordChecker, at location: LogLocation,
    earlier: inout EarlierRecord?
  ) {
    let isCancel = tables.envelopes.templates[checker.record.template].kind == .cancel
    var best: (index: Int, template: TemplateID)?
    var (scope, ofWrongSide) = (first, Int?.none)
    while let index = table.index(of: id, in: scope) {
      let exchange = table[index]
      let channel = tables.envelopes.templates[exchange.template].channel
      for position in checker.matches.rivals(of: checker.record.match) {
        let rival = checker.matches.rivals[position]
        // An action that isn't declared could be any channel's.
        guard exchange.request.row == .none || tables.envelopes.templates[rival.template].channel == channel else {
          continue
        }
        if !rival.senders.overlaps(isCancel ? exchange.askers : exchange.askers.opposite) {
          if exchange.isOpen { ofWrongSide = index }
        } else if best.map({ exchange.precedence < table[$0.index].precedence }) ?? true {
          best = (index, rival.template)
        }
      }
      guard exchange.hasNext else { break }
      scope += 1
    }
    guard let (index, template) = best else {
      leaveUnpaired(&checker)
      earlier = ofWrongSide.map { table[$0].earlier }
      return checker.report(
        .orphanResponse, at: checker.record.idOffset,
        detail: Link(number: (isCancel ? 2 : 0) + (earlier == nil ? 0 : 1)))
    }

    checker.settleTemplate(as: template)
    if table[index].isSkipped { checker.skip() }
    if checker.record.condition == .broken {
      table[index].request.isInDoubt = true
    } else if isCancel {
      table[index].isCancelled = true
    } else {
      answer(index, from: &checker, at: location, earlier: &earlier)
    }
  }

  private mutating func leaveUnpaired(_ checker: inout RecordChecker) {
    checker.settlePayload(as: .none)
    guard tables.skipsUndeclared, case let rivals = checker.matches.rivals(of: checker.record.match), !rivals.isEmpty
    else { return }
    if !rivals.contains(where: { tables.envelopes.templates[checker.matches.rivals[$0].template].isChecked }) {
      checker.skip()
    }
  }

  @inline(__always) private mutating func answer(
    _ index: Int, from checker: inout RecordChecker, at location: LogLocation, earlier: inout EarlierRecord?
  ) {
    let exchange = table[index]
    let (request, row, offset) = (exchange.request, exchange.request.row, checker.record.idOffset)
    table[index].request.answer(at: location, leaving: .closed)
    guard exchange.isOpen, row != .none else {
      // An answer that crossed a cancel is dropped unread, and an action that isn't declared has had its error.
      checker.settlePayload(as: .none)
      guard request.state == .closed, !request.isInDoubt else { return }
      earlier = EarlierRecord(kind: .exchange(checker.record.template, .none), location: request.responseLocation)
      return checker.report(.duplicateReply, at: offset, Link(row))
    }
    let (declaration, template) = (tables.requests[row], tables.envelopes.templates[checker.record.template])
    if checker.record.nameOffset != .none, !(checker.record.name == tables.members[declaration.request].key) {
      checker.settlePayload(as: .none)
      earlier = exchange.earlier
      return checker.report(
        .mismatchedReply, at: checker.record.nameOffset, Link(row), detail: Link(hashOf: checker.record.name))
    }

    checker.record.request = row
    let elapsed = checker.record.timestamp - request.timestamp
    if elapsed > declaration.timeout, elapsed.isFinite, exchange.hasOwnTime == checker.record.hasOwnTime {
      earlier = exchange.earlier
      earlier?.elapsed = elapsed
      checker.report(.lateReply, at: offset, Link(row))
    }
    if template.kind == .success {
      checker.settlePayload(as: declaration.result(from: template.senders))
      checker.useName(as: declaration.success)
    } else {
      checker.useName(as: declaration.failure)
      if declaration.errors != .none { checkErrorCode(against: declaration, template, &checker) }
    }
  }

  @inline(never) private func checkErrorCode(
    against request: RequestRow, _ template: TemplateRow, _ checker: inout RecordChecker
  ) {
    let offset = checker.record.errorCode
    guard offset != .none, checker.record.condition == .whole else { return }
    var scanner = Scanner(checker.record.text, offset: Int(offset))
    let kind = try? scanner.peek()
    let code: Bytes
    if kind == .string, let text = try? scanner.readString() {
      code = checker.values.lastingUTF8(of: text)
    } else if kind == .number, (try? scanner.skipValue()) != nil {
      code = checker.values.arena.respelling(scanner.bytes.part(from: Int(offset), to: scanner.offset))
    } else {
      return
    }
    let isNumber = kind == .number
    if isNumber == request.hasNumberedErrors, case let member = tables.member(code, in: request.errors), member != .none
    {
      return checker.values.notes.use(tables.members[member], at: Int(offset))
    }
    // These two are outcomes of any request, as their statuses are in GBGBridge's envelope.
    let isOutcome =
      isNumber == template.hasNumericCodes
      && [BuiltInFailure.unsupported, .cancelled].contains { code.string == (isNumber ? "\($0.number)" : $0.word) }
    guard !isOutcome, !(template.mayBeRedacted && code == "$redacted") else { return }
    checker.report(.unknownErrorCode, at: offset, Link(request.errors), detail: Link(hashOf: code))
  }
}
