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
      for (position, event) in channel.events.enumerated() where channel.senders(of: event).contains(side) {
        compareEvent((ChannelID(index), position))
      }
    }
  }

  private func compareRequest(_ written: Action) {
    let channel = writer.schema[written.channel]
    let request = channel.requests[written.index]
    let (name, places) = (request.heading.key, Places(.request, from: request.from, in: channel))
    func asking(_ data: WireValue?, pointer: String) throws -> Evidence {
      let records = try builder.request(written.index, on: written.channel, data: data, answer: .cancelled)
      return Evidence(records: records, index: 0, pointer: pointer)
    }
    guard let read = reader.action(name, as: .request, of: channel, from: request.from) else {
      guard side == request.from else { return }
      return reportUnknown(.unknownAction, "request", name, at: request.heading.location, in: counterpart(of: written))
      {
        try asking(nil, pointer: places.action)
      }
    }
    let rival = reader.schema[read.channel]
    let other = rival.requests[read.index]
    guard other.from == request.from else {
      guard side == request.from else { return }
      return report(
        .wrongDirection, of: name, "\(receiver) only ever asks \(name), but \(sender) may ask it too",
        written: request.heading.location, read: other.heading.location
      ) { try asking(nil, pointer: places.action) }
    }
    compareTransports(channel, rival)
    guard compareEnvelopes(channel, rival, for: side == request.from ? [.request, .cancel] : [.success, .failure])
    else {
      return
    }
    guard side == request.from else { return compareAnswers(written, read) }
    compare(
      data: (request.payload, terms(written, in: writer).data), with: (other.payload, terms(read, in: reader).data),
      at: places
    ) { try asking($0, pointer: places.data) }
    comparePlatforms(
      of: "request", name, written: [channel.heading, request.heading], read: [rival.heading, other.heading]
    ) { try asking(nil, pointer: places.action) }
    reportChange("capability", (request.capability, request.heading), (other.capability, other.heading))
  }

  private func compareAnswers(_ written: Action, _ read: Action) {
    let request = writer.schema[written.channel].requests[written.index]
    let other = reader.schema[read.channel].requests[read.index]
    let places = Places(.success, from: side, in: writer.schema[written.channel])
    func answering(_ answer: RecordBuilder.Answer, index: Int? = 1, pointer: String? = nil) throws -> Evidence {
      let records = try builder.request(written.index, on: written.channel, answer: answer)
      return Evidence(records: records, index: index, pointer: pointer ?? places.data)
    }
    let (own, theirs) = (terms(written, in: writer), terms(read, in: reader))
    compare(data: (request.result, own.result), with: (other.result, theirs.result), at: places) {
      try answering(.success($0))
    }
    guard let acknowledgement = own.acknowledgement else { return }
    if let accepted = theirs.acknowledgement {
      compare(acknowledgement, with: accepted) { try answering(.acknowledged($0)) }
    }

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
    let channel = writer.schema[written.channel]
    let (event, places) = (channel.events[written.index], Places(.event, from: side, in: channel))
    let name = event.heading.key
    func sending(_ data: WireValue? = nil) throws -> Evidence {
      let record = try builder.event(written.index, on: written.channel, from: side, data: data)
      return Evidence(records: [record], pointer: data == nil ? places.action : places.data)
    }
    guard let read = reader.action(name, as: .event, of: channel, from: side) else {
      return reportUnknown(.unknownAction, "event", name, at: event.heading.location, in: counterpart(of: written)) {
        try sending()
      }
    }
    let rival = reader.schema[read.channel]
    let other = rival.events[read.index]
    guard rival.senders(of: other).contains(side) else {
      return report(
        .wrongDirection, of: name, "\(receiver) only ever sends \(name), but \(sender) may send it too",
        written: event.heading.location, read: other.heading.location
      ) { try sending() }
    }
    if compareEnvelopes(channel, rival, for: [.event]) {
      compare(
        data: (event.payload, writer.grammar.channelEvents[written.channel.index][written.index]),
        with: (other.payload, reader.grammar.channelEvents[read.channel.index][read.index]), at: places,
        carrier: sending)
    }
    comparePlatforms(
      of: "event", name, written: [channel.heading, event.heading], read: [rival.heading, other.heading]
    ) { try sending() }
    compareTransports(channel, rival)
  }

  /// In a declared envelope, no data and `null` stand for each other, and for `{}`.
  private func compare(
    data written: (payload: Payload?, term: Term.ID), with read: (payload: Payload?, term: Term.ID), at places: Places,
    carrier: @escaping Carrier
  ) {
    guard let template = places.template else { return compare(written.term, with: read.term, carrier: carrier) }
    let (label, takesNone) = (reader.grammar[read.term].label, reader.schema.takesAbsentData(read.payload))
    guard written.payload == nil, read.payload.flatMap(reader.schema.fields(of:)) == nil else {
      return compare(
        written.term, with: takesNone ? reader.grammar.orNull(read.term, label) : read.term, carrier: carrier)
    }
    let writesNull = template.kind == .success && template.path(of: .data) != nil
    guard !takesNone, !(writesNull && reader.schema.data(.null, for: read.payload) == .null) else { return }
    report(
      .missingField, of: label.name, "\(receiver) needs the data of \(label.name), but \(sender) sends none",
      written: writer.grammar[written.term].label.location, read: label.location
    ) { try carrier([:]) }
  }

  private func counterpart(of action: Action) -> SourceLocation? {
    let key = ExactString(writer.schema[action.channel].heading.key)
    return reader.schema.channels.first { ExactString($0.heading.key) == key }?.heading.location
  }

  private func terms(_ request: Action, in version: Version) -> Grammar.RequestTerms {
    version.grammar.requests[request.channel.index][request.index]
  }
}

/// JSON pointers into one kind of a channel's records.
private struct Places {
  /// Nil in GBGBridge's envelope.
  let template: Template?

  init(_ kind: Template.Kind, from side: Side, in channel: Channel) {
    template = channel.envelope?.template(kind, from: side)
  }

  var action: String { template.map { $0.path(of: .action)?.pointer ?? "" } ?? ChannelMessage.actionPointer }
  var data: String { template.map { $0.dataPath?.pointer ?? "" } ?? ChannelMessage.dataPointer }
}
