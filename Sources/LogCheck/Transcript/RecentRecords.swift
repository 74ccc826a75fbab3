/// The records of one log that a later fault may still call for, in bounded memory.
struct RecentRecords {
  /// How many records of its session are kept on either side of a fault.
  static var reach: Int { 5 }
  private static var windowSize: Int { 64 }
  /// For each of the three dictionaries that hold text.
  private static var memoryLimit: Int { 8 << 20 }

  /// The latest records, as a ring.
  private var window: [HeldRecord] = []
  private var count = 0

  /// The latest sends and requests. When the younger generation is full, the older one goes.
  private var sends: [Placement.Key: HeldRecord] = [:]
  private var olderSends: [Placement.Key: HeldRecord] = [:]
  private var sizeOfSends = 0
  private var keptSends: [Placement.Key: HeldRecord] = [:]

  /// The requests that have waited long, with what surrounded them: they may never be answered.
  private var waiting: [Placement.Key: (request: HeldRecord, surroundings: [HeldRecord], size: Int)] = [:]
  private var sizeOfWaiting = 0

  /// Adds a record, and links it to what it answers.
  mutating func add(_ record: HeldRecord) {
    if let key = record.placement.key {
      if record.placement.awaitsAnswers { addSend(record, as: key) } else { addAnswer(record, to: key) }
    }
    if count < Self.windowSize { window.append(record) } else { window[count % Self.windowSize] = record }
    count += 1
    guard count > Self.windowSize / 2 else { return }
    let middle = window[(count - 1 - Self.windowSize / 2) % Self.windowSize]
    if middle.placement.kind == .request, !middle.isAnswered { startWaiting(middle) }
  }

  /// Remembers a send for as long as its log lasts.
  mutating func pin(_ record: HeldRecord) {
    guard record.placement.awaitsAnswers, let key = record.placement.key, send(key) === record else { return }
    keptSends[key] = record
  }

  func send(_ key: Placement.Key) -> HeldRecord? {
    sends[key] ?? olderSends[key] ?? keptSends[key] ?? waiting[key]?.request
  }

  /// The nearest records of its session, as far as they are at hand.
  func surroundings(of record: HeldRecord) -> [HeldRecord] {
    if record.placement.kind == .request, let key = record.placement.key, let request = waiting[key] {
      return request.surroundings
    }
    return window.filter { $0.scope == record.scope && abs($0.position - record.position) <= Self.reach }
      .sorted { $0.id < $1.id }
  }

  var last: HeldRecord? { count == 0 ? nil : window[(count - 1) % Self.windowSize] }

  private mutating func addSend(_ record: HeldRecord, as key: Placement.Key) {
    if sizeOfSends > Self.memoryLimit { (olderSends, sends, sizeOfSends) = (sends, [:], 0) }
    // Such an id starts again on each page.
    if case .undeclared = key { keptSends[key] = nil }
    sends[key] = record
    sizeOfSends += record.size
  }

  private mutating func addAnswer(_ record: HeldRecord, to key: Placement.Key) {
    record.send = send(key)
    guard record.placement.closesRequest else { return }
    record.send?.isAnswered = true
    sizeOfWaiting -= waiting.removeValue(forKey: key)?.size ?? 0
  }

  private mutating func startWaiting(_ request: HeldRecord) {
    guard sizeOfWaiting < Self.memoryLimit, let key = request.placement.key else { return }
    let surroundings = surroundings(of: request)
    let size = surroundings.reduce(0) { $0 + $1.size }
    waiting[key] = (request, surroundings, size)
    sizeOfWaiting += size
  }
}
