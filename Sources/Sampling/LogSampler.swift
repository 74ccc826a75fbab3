import UIGenCore
import UIGenSchemaModel

/// A valid log, line by line: first everything that the schema declares, and then exchanges at random.
package final class LogSampler: LineSampler {
  /// What no record within the limits can show.
  package private(set) var unreachable: [String] = []

  private let builder: RecordBuilder
  private var unshown: ArraySlice<Scenario>
  private var repeatable: [Scenario] = []
  private var remaining: Int?
  private var queued: ArraySlice<WireValue> = []
  private var wasCutShort = false

  /// - Parameter count: How many records; if nil, as many as the tour takes.
  package init(_ schema: Schema, seed: UInt64, count: Int?) {
    builder = RecordBuilder(Grammar(schema), style: .varied(seed: seed))
    unshown = builder.scenarios[...]
    remaining = count
  }

  /// Whether the records so far show all that the schema declares.
  package var hasShownEverything: Bool { unshown.isEmpty && !wasCutShort }

  package var unfitTexts: [UnfitText] { builder.grammar.unfitTexts }

  package func next() -> String? {
    while queued.isEmpty {
      guard remaining != 0, let records = nextUnshown() ?? nextAtRandom() else { return nil }
      queue(records)
    }
    return queued.removeFirst().description
  }

  private func nextUnshown() -> [SampleRecord]? {
    while let scenario = unshown.first {
      builder.values.hasMoreToShow = false
      guard let records = try? scenario.makeRecords() else {
        if unreachable.last != scenario.subject { unreachable.append(scenario.subject) }
        unshown.removeFirst()
        continue
      }
      if !builder.values.hasMoreToShow { repeatable.append(unshown.removeFirst()) }
      if let remaining, records.count > remaining { wasCutShort = true }
      return records
    }
    return nil
  }

  private func nextAtRandom() -> [SampleRecord]? {
    guard remaining != nil, let scenario = builder.values.random.pick(repeatable) else { return nil }
    return try? scenario.makeRecords()
  }

  private func queue(_ exchange: [SampleRecord]) {
    var records = Array(exchange.prefix(remaining ?? .max))
    // A request can't be left open, so the handshake, which changes nothing, fills the last lines.
    let handshake = SampleRecord(from: .web, body: .string(RecordKind.handshake))
    if records.count < exchange.count, RecordKind(of: exchange[exchange.count - 1].body) == .channel {
      records = [handshake]
    } else if records[records.count - 1].awaitsReply {
      records[records.count - 1] = handshake
    }
    remaining = remaining.map { $0 - records.count }
    // A message without a node of its own would be unexpected in a conversation that has held a tree.
    let isLoneMessage = records[0].from == .native && RecordKind(of: records[0].body) == .outbound
    let session: Members = isLoneMessage ? [("session", "without-trees")] : []
    var isDue = false
    queued =
      records.map { record in
        // A promised reply comes at once, which is within any timeout.
        if !isDue { builder.clock += Double(1 + builder.values.random.number(below: 40)) }
        isDue = record.awaitsReply
        return record.wrapped(
          with: [("time", .number(ChannelMessage(record.body)?.timestamp ?? builder.clock))] + session)
      }[...]
  }
}
