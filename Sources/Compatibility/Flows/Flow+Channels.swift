import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

/// A channel's name is not on the wire, so actions are matched across channels.
extension Flow {
  private typealias Action = Version.Action

  func compareChannels() {
    for (index, channel) in writer.schema.channels.enumerated() {
      for position in channel.requests.indices { compareRequest((ChannelID(index), position)) }
      for (position, event) in channel.events.enumerated() where event.from ?? side == side {
        compareEvent((ChannelID(index), position))
      }
    }
  }

  private func compareRequest(_ written: Action) {
    let request = writer.schema[written.channel].requests[written.index]
    func asking(_ data: WireValue?, pointer: String) throws -> Evidence {
      let records = try builder.request(written.index, on: written.channel, data: data, answer: .cancelled)
      return Evidence(records: records, index: 0, pointer: pointer)
    }
    guard let read = reader.requests[ExactString(request.heading.key)] else {
      guard side == .web else { return }
      return reportUnknown(
        .unknownAction, "request", request.heading.key, at: request.heading.location, in: counterpart(of: written)
      ) { try asking(nil, pointer: ChannelMessage.actionPointer) }
    }
    guard side == .web else { return compareAnswers(written, read) }
    compare(terms(written, in: writer).data, with: terms(read, in: reader).data) {
      try asking($0, pointer: ChannelMessage.dataPointer)
    }
    compareTransports(written, read)
    let other = reader.schema[read.channel].requests[read.index]
    comparePlatforms(
      of: "request", request.heading.key, written: [writer.schema[written.channel].heading, request.heading],
      read: [reader.schema[read.channel].heading, other.heading]
    ) { try asking(nil, pointer: ChannelMessage.actionPointer) }
    reportChange(
      "capability", (request.capability, request.heading),
      (other.capability, other.heading))
  }

  private func compareAnswers(_ written: Action, _ read: Action) {
    func answering(_ answer: RecordBuilder.Answer, index: Int? = 1, pointer: String = ChannelMessage.dataPointer) throws
      -> Evidence
    {
      Evidence(
        records: try builder.request(written.index, on: written.channel, answer: answer), index: index, pointer: pointer
      )
    }
    let (own, theirs) = (terms(written, in: writer), terms(read, in: reader))
    compare(own.result, with: theirs.result) { try answering(.success($0)) }
    guard let acknowledgement = own.acknowledgement else { return }
    if let accepted = theirs.acknowledgement {
      compare(acknowledgement, with: accepted) { try answering(.acknowledged($0)) }
    }

    let request = writer.schema[written.channel].requests[written.index]
    let other = reader.schema[read.channel].requests[read.index]
    guard request.completion.map(ExactString.init) != other.completion.map(ExactString.init) else { return }
    let message =
      request.completion.map { unknown("the completion \($0)") }
      ?? "\(receiver) waits for \(other.completion ?? "") once \(request.heading.key) is acknowledged, "
      + "which \(sender) doesn't send"
    report(
      request.completion == nil ? .unansweredRequest : .unknownAction, of: request.heading.key + ".completion", message,
      written: request.heading.location,
      read: other.heading.location, hint: "keep the request as it was, and add one with a new name"
    ) {
      try answering(
        .acknowledged(), index: nil,
        pointer: request.completion == nil ? ChannelMessage.statusPointer : ChannelMessage.actionPointer)
    }
  }

  private func compareEvent(_ written: Action) {
    let heading = writer.schema[written.channel].events[written.index].heading
    let term = writer.grammar.channelEvents[written.channel.index][written.index]
    func sending(_ data: WireValue? = nil) throws -> Evidence {
      let record = builder.event(heading.key, from: side, data: try data ?? builder.values.value(of: term))
      return Evidence(
        records: [record], pointer: data == nil ? ChannelMessage.actionPointer : ChannelMessage.dataPointer)
    }
    guard let read = reader.events[ExactString(heading.key)] else {
      return reportUnknown(
        .unknownAction, "event", heading.key, at: heading.location, in: counterpart(of: written)
      ) {
        try sending()
      }
    }
    let other = reader.schema[read.channel].events[read.index]
    if other.from ?? side != side {
      return report(
        .wrongDirection, of: heading.key, "\(receiver) only ever sends \(heading.key), but \(sender) may send it too",
        written: heading.location, read: other.heading.location
      ) { try sending() }
    }
    compare(term, with: reader.grammar.channelEvents[read.channel.index][read.index], carrier: sending)
    comparePlatforms(
      of: "event", heading.key, written: [writer.schema[written.channel].heading, heading],
      read: [reader.schema[read.channel].heading, other.heading]
    ) { try sending() }
    compareTransports(written, read)
  }

  private func compareTransports(_ written: Action, _ read: Action) {
    let (own, other) = (writer.schema[written.channel], reader.schema[read.channel])
    // The page both posts to the handler and defines the global, so one flow of the two is enough to tell.
    guard side == .web || writer.schema[written.channel].requests.isEmpty else { return }
    reportChange("handler", (own.handler, own.heading), (other.handler, other.heading))
    reportChange("global", (own.global, own.heading), (other.global, other.heading))
  }

  /// A name that the two sides need to agree on, but that no record holds.
  func reportChange(_ key: String, _ written: (String, Heading), _ read: (String, Heading)) {
    guard ExactString(written.0) != ExactString(read.0) else { return }
    report(
      .changedTransport, of: "\(written.1.key).\(key)",
      "the \(key) of \(written.1.key) is \(quoted(written.0)) for \(sender), but \(quoted(read.0)) for \(receiver)",
      written: written.1.location, read: read.1.location, hint: "keep the name that OLD has", evidence: nil)
  }

  private func counterpart(of action: Action) -> SourceLocation? {
    let key = ExactString(writer.schema[action.channel].heading.key)
    return reader.schema.channels.first { ExactString($0.heading.key) == key }?.heading.location
  }

  private func terms(_ request: Action, in version: Version) -> Grammar.RequestTerms {
    version.grammar.requests[request.channel.index][request.index]
  }
}
