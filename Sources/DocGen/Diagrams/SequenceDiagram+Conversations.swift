import UIGenDiagnostics
import UIGenSchemaModel

extension SequenceDiagram {
  /// Every event, with its replies.
  init(_ bridge: Bridge, in schema: Schema) {
    title = "The conversation of the bridge \(bridge.heading.key)"
    exchanges = bridge.events.map { event in
      let earlier = event.after.map { bridge.events[$0].heading.key }
      var steps: [Step] = earlier.isEmpty ? [] : [.guardedBy("after " + listed(earlier))]
      steps.append(.message(event.heading.key, detail: schema.outline(event.payload), from: .web))
      return steps + event.replies.map { .reply($0.heading.key, detail: schema.outline($0.payload)) }
    }
  }

  /// Every request as it goes when all is well, and every event.
  init(_ channel: Channel, in schema: Schema) {
    title = "The conversation of the channel \(channel.heading.key)"
    exchanges = channel.requests.map { request in
      [Self.opening(request, in: schema)]
        + (request.completion == nil ? [Self.success(request, in: schema)] : Self.acknowledged(request, in: schema))
    }
    exchanges += channel.events.map {
      [.message($0.heading.key, detail: schema.outline($0.payload), from: channel.onlySender(of: $0))]
    }
  }

  /// One request, with each way that it can end.
  init(_ request: Channel.Request, envelope: EnvelopeLayout?, in schema: Schema) {
    title = "The answers to \(request.heading.key)"
    var answers: [Step] = [.guardedBy("if it succeeds"), Self.success(request, in: schema)]
    if request.mayBeAcknowledged {
      answers += [.guardedBy("if the app acknowledges it")] + Self.acknowledged(request, in: schema)
    }
    let codes = listed((request.errors ?? []).map(\.key), most: 5)
    if envelope == nil {
      answers += [.guardedBy("otherwise"), .reply("error, cancelled or unsupported", detail: codes)]
    }
    if envelope?.template(.failure, from: request.from.other) != nil {
      answers += [.guardedBy("if it fails"), .reply("failure", detail: codes, from: request.from.other)]
    }
    if envelope?.template(.cancel, from: request.from) != nil {
      answers += [.guardedBy("on an abort or a timeout"), .message("cancel", from: request.from)]
    }
    exchanges = [[Self.opening(request, in: schema)], answers]
  }

  private static func opening(_ request: Channel.Request, in schema: Schema) -> Step {
    .message(request.heading.key, detail: schema.outline(request.payload), from: request.from)
  }

  private static func success(_ request: Channel.Request, in schema: Schema) -> Step {
    .reply("success", detail: schema.outline(request.result), from: request.from.other)
  }

  private static func acknowledged(_ request: Channel.Request, in schema: Schema) -> [Step] {
    [.reply("acknowledged", detail: schema.outline(request.acknowledgement))]
      + (request.completion.map { [.message($0, detail: schema.outline(request.result), from: .native)] } ?? [])
  }
}

extension Schema {
  /// The name of a payload's type, or of its fields.
  fileprivate func outline(_ payload: Payload?) -> String {
    switch payload {
    case nil: ""
    case .fields(let fields): fields.isEmpty ? "" : "{ \(fields.map(\.heading.key).joined(separator: ", ")) }"
    case .type(let type, _): spell(type)
    }
  }
}
