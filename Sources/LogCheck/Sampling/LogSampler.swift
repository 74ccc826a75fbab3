import UIGenCore
import UIGenSchemaModel

/// A valid log, line by line: first a tour of everything that the schema declares, and then exchanges at random.
package final class LogSampler: Sequence, IteratorProtocol {
  /// What no record within the limits can show.
  package private(set) var unreachable: [String] = []

  private let script: Script
  private var tour: ArraySlice<Scene>
  private var playable: [Scene] = []
  private var remaining: Int?
  private var queued: ArraySlice<WireValue> = []
  private var wasTourCut = false

  /// - Parameter count: How many records; if nil, as many as the tour takes.
  package init(_ schema: Schema, seed: UInt64, count: Int?) {
    script = Script(Grammar(schema), style: .varied(seed: seed))
    tour = script.scenes[...]
    remaining = count
  }

  /// Whether the records so far hold the whole tour.
  package var isTourComplete: Bool { tour.isEmpty && !wasTourCut }

  package func next() -> String? {
    while queued.isEmpty {
      guard remaining != 0, let records = nextOfTour() ?? nextAtRandom() else { return nil }
      queue(records)
    }
    return queued.removeFirst().description
  }

  private func nextOfTour() -> [SampleRecord]? {
    while let scene = tour.first {
      script.values.hasMoreToShow = false
      guard let records = try? scene.play() else {
        if unreachable.last != scene.subject { unreachable.append(scene.subject) }
        tour.removeFirst()
        continue
      }
      if !script.values.hasMoreToShow { playable.append(tour.removeFirst()) }
      if let remaining, records.count > remaining { wasTourCut = true }
      return records
    }
    return nil
  }

  private func nextAtRandom() -> [SampleRecord]? {
    guard remaining != nil, let scene = script.values.dice.pick(playable) else { return nil }
    return try? scene.play()
  }

  private func queue(_ exchange: [SampleRecord]) {
    var records = Array(exchange.prefix(remaining ?? .max))
    // A request can't be left open, so the handshake, which changes nothing, fills the last lines.
    if records.count < exchange.count, exchange[0].body["payload"] != nil {
      records = [SampleRecord(from: .web, body: "ready")]
    }
    remaining = remaining.map { $0 - records.count }
    // A message without a node of its own would be unexpected in a conversation that has held a tree.
    let session: Members = records[0].body["context"] == nil ? [] : [("session", "without-trees")]
    queued =
      records.map { record in
        script.clock += Double(1 + script.values.dice.number(below: 40))
        return record.wrapped(with: [("time", record.body["timestamp"] ?? .number(script.clock))] + session)
      }[...]
  }
}
