/// The latest request with one id.
struct Request {
  enum State: UInt8 {
    case open, awaitingCompletion, closed
  }

  /// `none` if its action isn't declared.
  var row: Int32
  var state = State.open
  /// Whether a record of it was unsound, so that what it still needs can't be told.
  var isInDoubt = false
  var spot: Spot
  var responseSpot = Spot()
  var timestamp: Double
  var timeout: Float

  var earlier: EarlierRecord { EarlierRecord(kind: .request(row, timeout: Double(timeout)), spot: spot) }
}

extension Conversations {
  mutating func takeChannelMessage(from checker: inout Checker) {
    guard let id = checker.record.id else {
      if checker.record.role == .response { checker.settleData(as: .none) }
      return
    }
    switch checker.record.role {
    case .request: takeRequest(id, from: &checker)
    case .response: takeResponse(id, from: &checker)
    case .event: if checker.record.isCompletion { takeCompletion(id, from: &checker) }
    }
  }

  /// The requests that still wait, in the order of their lines.
  var unansweredRequests: [Int] {
    (0..<requests.count).filter { requests[$0].state != .closed && !requests[$0].isInDoubt }
      .sorted { requests[$0].spot < requests[$1].spot }
  }

  private mutating func takeRequest(_ id: Bytes, from checker: inout Checker) {
    let row = checker.record.row
    let timeout =
      !checker.record.timeout.isNaN ? checker.record.timeout : row == .none ? .nan : tables.requests[row].timeout
    // The options of a record that was cut short can't be read.
    let timestamp = checker.record.condition == .whole ? checker.record.timestamp : .nan
    let request = Request(
      row: row, isInDoubt: checker.record.condition == .broken, spot: spot, timestamp: timestamp,
      timeout: Float(timeout))
    let (index, isNew) = requests.insert(id, in: scope, request)
    if isNew { return }
    if requests[index].state == .closed || requests[index].isInDoubt {
      requests[index] = request
    } else {
      earlier = requests[index].earlier
      checker.reportPlace(.duplicateRequest, at: checker.record.idOffset, row)
    }
  }

  private mutating func takeResponse(_ id: Bytes, from checker: inout Checker) {
    let row = checker.record.row
    guard let index = requests.index(of: id, in: scope) else {
      checker.settleData(as: .none)
      return checker.reportPlace(.orphanResponse, at: checker.record.idOffset, row)
    }
    var request = requests[index]
    defer { requests[index] = request }
    if checker.record.condition == .broken {
      request.isInDoubt = true
      return
    }
    guard request.state == .open else {
      checker.settleData(as: .none)
      earlier = EarlierRecord(kind: .response(request.row), spot: request.responseSpot)
      return checker.reportPlace(.duplicateReply, at: checker.record.idOffset, row)
    }
    (request.state, request.responseSpot, request.isInDoubt) = (.closed, spot, checker.record.status == nil)
    guard row == request.row, row != .none else {
      // An action that isn't declared has had its error.
      request.isInDoubt = row == .none || request.row == .none
      checker.settleData(as: .none)
      earlier = request.earlier
      if !request.isInDoubt {
        checker.reportPlace(.mismatchedReply, at: checker.record.nameOffset, row, detail: request.row)
      }
      return
    }

    let declaration = tables.requests[row]
    if checker.record.status == .acknowledged, declaration.completion != .none { request.state = .awaitingCompletion }
    if case let elapsed = checker.record.timestamp - request.timestamp, elapsed > Double(request.timeout),
      elapsed.isFinite
    {
      earlier = request.earlier
      earlier?.elapsed = elapsed
      checker.reportPlace(.lateReply, at: checker.record.idOffset, row)
    }
    if checker.record.status == .error, declaration.errors != .none { checker.checkErrorCode(in: declaration.errors) }
  }

  private mutating func takeCompletion(_ id: Bytes, from checker: inout Checker) {
    let index = requests.index(of: id, in: scope)
    if let index,
      requests[index].isInDoubt
        || requests[index].state == .awaitingCompletion && requests[index].row == checker.record.row
    {
      let isBroken = checker.record.condition == .broken
      (requests[index].state, requests[index].isInDoubt) = (.closed, isBroken)
      return
    }
    // The id stays fit to show, and the rest goes unchecked.
    checker.settleData(as: tables.requests[checker.record.row].failedCompletion)
    earlier = index.map { requests[$0].earlier }
    checker.reportPlace(
      .orphanCompletion, at: checker.record.idOffset, checker.record.row,
      detail: index.map { Int32(requests[$0].state.rawValue) } ?? .none)
  }
}

extension Checker {
  fileprivate mutating func checkErrorCode(in errors: ListID) {
    var scanner = Scanner(record.text, offset: Int(record.errorCode))
    guard record.errorCode != .none, let text = try? scanner.readString() else { return }
    let code = utf8(of: text)
    let member = tables.member(code, in: errors)
    guard member == .none else { return use(tables.members[member], at: text.offset) }
    reportPlace(.unknownErrorCode, at: record.errorCode, errors, detail: Int32(truncatingIfNeeded: code.hash))
  }
}
