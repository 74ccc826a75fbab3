/// The latest request with one id.
struct Request {
  enum State: UInt8 {
    case open, awaitingCompletion, closed
  }

  var location: LogLocation
  var timeout: Float
  /// `none` if its action isn't declared.
  var row: RequestID
  /// The time of the request while it is open, and then the place of its response. A log can hold millions of these.
  private var timeOrResponse: UInt64
  private(set) var state = State.open
  /// Whether a record of it was unsound, so that what it still needs can't be told.
  var isInDoubt: Bool

  init(row: RequestID, isInDoubt: Bool, location: LogLocation, timestamp: Double, timeout: Float) {
    (self.row, self.isInDoubt, self.location, self.timeout) = (row, isInDoubt, location, timeout)
    timeOrResponse = timestamp.bitPattern
  }

  var timestamp: Double { state == .open ? Double(bitPattern: timeOrResponse) : .nan }
  var responseLocation: LogLocation {
    LogLocation(line: UInt32(timeOrResponse >> 32), column: UInt32(truncatingIfNeeded: timeOrResponse))
  }

  /// The first answer is the one whose place is kept.
  mutating func answer(at location: LogLocation, leaving next: State) {
    if state == .open { timeOrResponse = location.packed }
    state = next
  }

  var earlier: EarlierRecord { EarlierRecord(kind: .request(row, timeout: Double(timeout)), location: location) }
}

extension Conversations {
  mutating func takeChannelMessage(from checker: inout RecordChecker) {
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

  /// Brings the slots of a chunk's new ids into the cache together, which is much quicker than one miss at a time.
  mutating func prepare(for records: borrowing Buffer<Record>) {
    if !tables.envelopes.isEmpty { exchanges.prepare(for: records) }
    for index in 0..<records.count {
      guard case .request = records[index].role, records[index].session == nil else { continue }
      if let id = records[index].id { requests.warm(id, in: 0) }
    }
  }

  /// The requests that still wait, in the order of their lines.
  var unansweredRequests: [Int] {
    (0..<requests.count).filter { requests[$0].state != .closed && !requests[$0].isInDoubt }
      .sorted { requests[$0].location < requests[$1].location }
  }

  private mutating func takeRequest(_ id: Bytes, from checker: inout RecordChecker) {
    let row = checker.record.request
    let timeout =
      !checker.record.timeout.isNaN ? checker.record.timeout : row == .none ? .nan : tables.requests[row].timeout
    // The options of a record that was cut short can't be read.
    let timestamp = checker.record.condition == .whole ? checker.record.timestamp : .nan
    let request = Request(
      row: row, isInDoubt: checker.record.condition == .broken, location: location, timestamp: timestamp,
      timeout: Float(timeout))
    let (index, isNew) = requests.insert(id, in: scope, request)
    if isNew { return }
    if requests[index].state == .closed || requests[index].isInDoubt {
      requests[index] = request
    } else {
      earlier = requests[index].earlier
      checker.report(.duplicateRequest, at: checker.record.idOffset, Link(row))
    }
  }

  private mutating func takeResponse(_ id: Bytes, from checker: inout RecordChecker) {
    let row = checker.record.request
    guard let index = requests.index(of: id, in: scope) else {
      checker.settleData(as: .none)
      return checker.report(.orphanResponse, at: checker.record.idOffset, Link(row))
    }
    var request = requests[index]
    defer { requests[index] = request }
    if checker.record.condition == .broken {
      request.isInDoubt = true
      return
    }
    guard request.state == .open else {
      checker.settleData(as: .none)
      earlier = EarlierRecord(kind: .response(request.row), location: request.responseLocation)
      return checker.report(.duplicateReply, at: checker.record.idOffset, Link(row))
    }
    let elapsed = checker.record.timestamp - request.timestamp
    request.answer(at: location, leaving: .closed)
    request.isInDoubt = checker.record.status == nil
    guard row == request.row, row != .none else {
      // An action that isn't declared has had its error.
      request.isInDoubt = row == .none || request.row == .none
      checker.settleData(as: .none)
      earlier = request.earlier
      if !request.isInDoubt {
        checker.report(.mismatchedReply, at: checker.record.nameOffset, Link(row), detail: Link(request.row))
      }
      return
    }

    let declaration = tables.requests[row]
    if case .acknowledged = checker.record.status, declaration.completion != .none {
      request.answer(at: location, leaving: .awaitingCompletion)
    }
    if elapsed > Double(request.timeout),
      elapsed.isFinite
    {
      earlier = request.earlier
      earlier?.elapsed = elapsed
      checker.report(.lateReply, at: checker.record.idOffset, Link(row))
    }
    if case .error = checker.record.status, declaration.errors != .none {
      checker.checkErrorCode(in: declaration.errors)
    }
  }

  private mutating func takeCompletion(_ id: Bytes, from checker: inout RecordChecker) {
    let index = requests.index(of: id, in: scope)
    if let index,
      requests[index].isInDoubt
        || requests[index].state == .awaitingCompletion && requests[index].row == checker.record.request
    {
      requests[index].answer(at: location, leaving: .closed)
      requests[index].isInDoubt = checker.record.condition == .broken
      return
    }
    // The id stays fit to show, and the rest goes unchecked.
    checker.settleData(as: tables.requests[checker.record.request].failedCompletion)
    earlier = index.map { requests[$0].earlier }
    checker.report(
      .orphanCompletion, at: checker.record.idOffset, Link(checker.record.request),
      detail: index.map { Link(number: Int32(requests[$0].state.rawValue)) } ?? .none)
  }
}
