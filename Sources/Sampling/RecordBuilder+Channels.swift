import UIGenCore
import UIGenSchemaModel

extension RecordBuilder {
  package enum Answer {
    case success(WireValue? = nil)
    /// Followed by the completion event, if the request has one.
    case acknowledged(WireValue? = nil, result: WireValue? = nil)
    case error(code: WireValue)
    case cancelled, unsupported
  }

  /// A request and everything that answers it.
  package func request(
    _ index: Int, on channel: ChannelID, data: WireValue? = nil, answer: Answer
  ) throws(NoValue) -> [SampleRecord] {
    let (request, terms) = (schema[channel].requests[index], grammar.requests[channel.index][index])
    if let envelope = schema[channel].envelope {
      return try declaredExchange(request, terms, in: envelope, data: given(data, or: terms.data), answer: answer)
    }
    let (id, action) = ("request-\(nextID())", request.heading.key)
    let asking = ChannelMessage(
      .request, id: id, timestamp: clock, action: action, data: try given(data, or: terms.data))
    func exchange(_ status: ChannelMessage.Status, errorCode: String? = nil, data: WireValue? = nil) -> [SampleRecord] {
      clock += Double(min(request.timeout / 2, 120))
      return records(
        of: asking,
        ChannelMessage(
          .response, id: id, timestamp: clock, action: action, status: status, errorCode: errorCode, data: data))
    }
    switch answer {
    case .cancelled: return exchange(.cancelled)
    case .unsupported: return exchange(.unsupported)
    case .success(let result): return exchange(.success, data: try given(result, or: terms.result))
    case .error(let code): return exchange(.error, errorCode: code.stringValue)
    case .acknowledged(let data, let result):
      guard let acknowledgement = terms.acknowledgement else { throw NoValue() }
      let records = exchange(.acknowledged, data: try given(data, or: acknowledgement))
      guard let completion = request.completion else { return records }
      clock += 2000
      let members = [(ChannelMessage.completedID.key, .string(id))] + (try given(result, or: terms.result).members)
      return records + [event(completion, from: .native, data: .object(members))]
    }
  }

  package func event(_ index: Int, on channel: ChannelID, from side: Side, data: WireValue? = nil) throws(NoValue)
    -> SampleRecord
  {
    let declared = schema[channel].events[index]
    let data = try given(data, or: grammar.channelEvents[channel.index][index])
    guard let envelope = schema[channel].envelope else { return event(declared.heading.key, from: side, data: data) }
    guard let template = envelope.template(.event, from: side) else { throw NoValue() }
    let record = EnvelopeRecord(
      template, id: nextID(in: envelope), action: declared.heading.key, data: declared.payload == nil ? nil : data,
      time: clock)
    return SampleRecord(from: side, body: record.json)
  }

  /// A request in a declared envelope. Where that has no `cancel`, a cancelled request succeeds, so as not to stay open.
  private func declaredExchange(
    _ request: Channel.Request, _ terms: Grammar.RequestTerms, in envelope: EnvelopeLayout, data: WireValue,
    answer: Answer
  ) throws(NoValue) -> [SampleRecord] {
    let (id, asker) = (nextID(in: envelope), request.from)
    func record(_ kind: Template.Kind, from side: Side, data: WireValue? = nil, code: WireValue? = nil) throws(NoValue)
      -> SampleRecord
    {
      guard let template = envelope.template(kind, from: side) else { throw NoValue() }
      let record = EnvelopeRecord(
        template, id: id, action: request.heading.key, data: data, code: code, message: "It failed.", time: clock)
      return SampleRecord(from: side, body: record.json)
    }
    func success(_ result: WireValue?) throws(NoValue) -> SampleRecord {
      try record(.success, from: asker.other, data: request.result == nil ? nil : given(result, or: terms.result))
    }
    var asking = try record(.request, from: asker, data: request.payload == nil ? nil : data)
    asking.awaitsReply = true
    switch answer {
    case .success(let result): return [asking, try success(result)]
    case .error(let code): return [asking, try record(.failure, from: asker.other, code: code)]
    case .cancelled:
      return [asking, try envelope.template(.cancel, from: asker) == nil ? success(nil) : record(.cancel, from: asker)]
    case .acknowledged, .unsupported: throw NoValue()
    }
  }

  private func nextID(in envelope: EnvelopeLayout) -> WireValue {
    envelope.idKind == .int ? .number(Double(nextID())) : .string(String(nextID()))
  }

  private func event(_ action: String, from side: Side, data: WireValue) -> SampleRecord {
    let event = ChannelMessage(.event, id: "event-\(nextID())", timestamp: clock, action: action, data: data)
    return SampleRecord(from: side, body: event.json)
  }

  func capabilityQuery(on channel: ChannelID) -> [SampleRecord] {
    var seen: Set<ExactString> = []
    let names = schema[channel].requests.map(\.capability).filter { seen.insert(ExactString($0)).inserted }
    let capabilities = WireValue.object(names.map { ($0, ["supported": true, "version": "1.0"]) })
    let data: WireValue = ["environment": "ios", "hostVersion": "1.0", "capabilities": capabilities]
    let (id, action) = ("request-\(nextID())", CapabilityQuery.action)
    return records(
      of: ChannelMessage(.request, id: id, timestamp: clock, action: action),
      ChannelMessage(.response, id: id, timestamp: clock, action: action, status: .success, data: data))
  }

  private func records(of request: ChannelMessage, _ response: ChannelMessage) -> [SampleRecord] {
    [SampleRecord(from: .web, body: request.json), SampleRecord(from: .native, body: response.json)]
  }
}
