import UIGenDiagnostics
import UIGenSchemaModel

extension PageWriter {
  convenience init(_ reference: Reference, bridge id: BridgeID) {
    let bridge = reference.schema[id]
    self.init(reference, bridge.heading, kind: .bridge, in: bridge.module, path: reference.map.bridges[id.index])
    let examples = BridgeExamples(id, writer: examples)
    let events = zip(bridge.events, bridge.events.indices.map(examples.event)).map { event, example in
      let tags =
        (event.isOnce ? [Tag("one reply")] : []) + (event.timeout.map { [Tag("timeout \(Self.duration($0))")] } ?? [])
      return entry(event.heading, noun: "event", tags: tags) {
        details(of: event, in: bridge) + section("Example", example)
      }
    }
    page.body += section("Conversation", events.isEmpty ? [] : [.diagram(SequenceDiagram(bridge, in: schema))])
    page.body += section("Setting up", examples.setUp) + section("Events", events)
  }

  convenience init(_ reference: Reference, channel id: ChannelID) {
    let channel = reference.schema[id]
    self.init(reference, channel.heading, kind: .channel, in: channel.module, path: reference.map.channels[id.index])
    let examples = ChannelExamples(id, writer: examples)
    let requests = zip(channel.requests, channel.requests.indices.map(examples.request)).map { request, example in
      let tags = [
        channel.envelope == nil ? Tag("capability \(code: request.capability)") : Tag("from \(request.from.rawValue)"),
        Tag("timeout \(Self.duration(request.timeout))"),
      ]
      return entry(request.heading, noun: "request", tags: tags) {
        details(of: request, in: channel) + section("Example", example)
      }
    }
    let events = zip(channel.events, channel.events.indices.map(examples.event)).map { event, example in
      entry(
        event.heading, noun: "event", tags: [Tag("from \(channel.onlySender(of: event)?.rawValue ?? "either side")")]
      ) {
        describe(event.payload) + example
      }
    }
    let isSilent = requests.isEmpty && events.isEmpty
    page.body += section("Conversation", isSilent ? [] : [.diagram(SequenceDiagram(channel, in: schema))])
    page.body += section("Setting up", ChannelFormat(channel: channel).transport + examples.setUp)
    page.body += section("Envelope", ChannelFormat(channel: channel).envelope)
    page.body += section("Requests", requests) + section("Events", events)
  }

  private func details(of event: Bridge.Event, in bridge: Bridge) -> [Block] {
    var blocks: [Block] = []
    if !event.after.isEmpty {
      let earlier = event.after.map { Text(code: bridge.events[$0].heading.key) }
      blocks.append(.paragraph("It may be sent only after \(Text(listing: earlier, joinedBy: "or"))."))
    }
    let hasOtherReplies = event.replies.contains { !$0.isOwn }
    if event.isOnce, hasOtherReplies { blocks.append(.paragraph("The app sends exactly one of the replies below.")) }
    blocks += section("Data", describe(event.payload, as: "It"))
    if let reply = event.replies.first(where: \.isOwn) {
      let details = describe(reply.payload, as: "The data")
      let data = details.isEmpty ? ", with no data of its own" : ""
      let often =
        !event.isOnce
        ? "may reply any number of times"
        : hasOtherReplies ? "may reply under the event's own name" : "replies exactly once"
      blocks += section("Reply", [.paragraph("The app \(often)\(data).")] + details)
    }
    let replies = event.replies.filter { !$0.isOwn }.map { reply in
      entry(reply.heading, noun: "reply") { describe(reply.payload) }
    }
    return blocks + section("Replies under other names", replies)
  }

  private func details(of request: Channel.Request, in channel: Channel) -> [Block] {
    var blocks = [Block.diagram(SequenceDiagram(request, envelope: channel.envelope, in: schema))]
    blocks += section("Data", describe(request.payload, as: "It"))
    if request.mayBeAcknowledged {
      let sequel = request.completion.map { "The event \(code: $0) then brings the result." as Text }
      let sentence: Text = "The app may answer \(code: "acknowledged"). \(sequel ?? "That answer is final.")"
      blocks += section("Acknowledgement", [.paragraph(sentence)] + describe(request.acknowledgement, as: "The data"))
    }
    let errors = (request.errors ?? []).map { heading in
      var error = member(heading, noun: "error")
      if request.errorNumbers != nil { error.type = Text(code: heading.memberName) }
      return error
    }
    return blocks + section("Result", describe(request.result, as: "It"))
      + section("Errors", errors.isEmpty ? [] : [.members(errors, noun: "error")])
  }

  private static func duration(_ milliseconds: Int) -> String {
    milliseconds % 1000 == 0 ? "\(milliseconds / 1000) s" : "\(milliseconds) ms"
  }
}
