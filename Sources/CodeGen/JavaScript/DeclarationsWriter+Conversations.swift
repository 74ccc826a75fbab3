import UIGenSchemaModel

extension DeclarationsWriter {
  typealias Member = PayloadNamespace.Member

  func writeBridge(_ id: BridgeID) {
    let bridge = JavaScriptBridge(id, names: scope.names)
    writeNamespace(bridge.namespace) {
      let events = bridge.events.map { JavaScriptSyntax.string($0.source.heading.key) }
      let supports = Phrase("supports(event: \(events.isEmpty ? "never" : events.joined(separator: " | "))): boolean")
      let comment = ["Whether the app has this component, and its `appVersion` knows the event."]
      return [
        interface("Methods", bridge.events.flatMap(sendMethods) + [supports.commented(comment)]),
        interface("MockHandlers", bridge.events.map(mockHandler)),
      ]
    }
    let name = bridge.namespace.name
    let mixin = Phrase("export const \(bridge.mixin): uigen.BridgeMixin<\(name).Methods, \(name).MockHandlers>;")
    printer.paragraph([mixin.commented(JavaScriptSyntax.comment(schema[id].heading))])
  }

  private func sendMethods(_ event: JavaScriptBridge.Event) -> [Phrase] {
    var parameters = [dataParameter(event.data)]
    let listener = { (reply: JavaScriptBridge.Reply) in "(\(reply.data.map { "reply: " + $0.name } ?? "")) => unknown" }
    let own = event.replies.first { $0.title == "Reply" }
    if let own, event.replies.count == 1 {
      parameters.append(Phrase("onReply?: " + listener(own)))
    } else if !event.replies.isEmpty {
      let handlers = event.replies.map { reply in
        Phrase("on\(reply.title)?: \(listener(reply))").commented(
          reply.title == "Reply" ? [] : JavaScriptSyntax.comment(reply.heading))
      }
      parameters.append(Phrase("replies?: \(own.map { "(\(listener($0))) | " } ?? ""){", handlers, "}", .members))
    }
    var forms = [parameters]
    // The handlers may come first where no data is needed, unless an object of them could be taken for the data.
    if parameters.count > 1, event.data == nil {
      forms.insert([parameters[1]], at: 0)
    } else if let own, mayOmit(event.data?.payload) {
      forms.insert([Phrase("onReply: " + listener(own))], at: 0)
    }
    let comment = JavaScriptSyntax.comment(event.source.heading)
    let result = event.source.isOnce ? "\(global("Promise"))<\(replyType(event.replies))>" : "void"
    return forms.map { Phrase("send\(event.title)(", $0, "): " + result, .list).commented(comment) }
  }

  /// What the promise of a `once` event gives. Of several replies, it tells which came.
  private func replyType(_ replies: [JavaScriptBridge.Reply]) -> String {
    guard replies.count > 1 else { return replies.first?.data?.name ?? "void" }
    return replies.map {
      "{ event: \(JavaScriptSyntax.string($0.heading.key)); data: \($0.data?.name ?? "undefined") }"
    }
    .joined(separator: " | ")
  }

  private func mockHandler(_ event: JavaScriptBridge.Event) -> Phrase {
    let senders = event.replies.map {
      Phrase("send\($0.title)(\($0.data == nil ? "" : dataParameter($0.data).flat)): void")
    }
    let data = Phrase("data: " + (event.data?.name ?? "uigen.NoData"))
    let parameters = senders.isEmpty ? [data] : [data, Phrase("replier: {", senders, "}", .members)]
    return Phrase("on\(event.title)?(", parameters, "): unknown", .list)
  }

  func writeChannel(_ id: ChannelID) {
    guard let names = scope.names.channels[id.index] else { return }
    if let layout = schema[id].envelope { return writeChannel(id, in: layout, named: names) }
    let channel = JavaScriptChannel(id, names: scope.names)
    writeNamespace(channel.namespace) {
      [
        interface("Events", channel.events.map { eventType($0, from: $0.from, data: $1) }),
        interface("ErrorCodes", channel.requests.map(errorCodes)),
        interface("MockHandlers", channel.requests.map(mockHandler)),
      ]
    }
    let name = names.namespace
    let head = "export class \(names.client) extends uigen.ChannelClient<\(name).Events, \(name).ErrorCodes> {"
    let client = Phrase(head, channel.requests.map { method($0, in: name + ".") }, "}", .members, broken: true)
    printer.paragraph([client.commented(JavaScriptSyntax.comment(schema[id].heading))])
    let mock = Phrase("export class \(names.mockHost) extends uigen.MockHost<\(name).Events, \(name).MockHandlers> {}")
    printer.paragraph([mock.commented(["Answers `\(names.client)` in the app's place."])])
  }

  func eventType(_ event: Channel.Event, from sender: Side?, data: Member?) -> Phrase {
    var arguments = [sender.map { JavaScriptSyntax.string($0.rawValue) } ?? "uigen.Side"]
    if let data { arguments += data.inputName == data.name ? [data.name] : [data.name, data.inputName] }
    return Phrase(
      "\(JavaScriptSyntax.string(event.heading.key)): uigen.ChannelEvent<\(arguments.joined(separator: ", "))>"
    )
    .commented(JavaScriptSyntax.comment(event.heading))
  }

  private func errorCodes(_ request: JavaScriptChannel.Request) -> Phrase {
    let codes = request.source.errors?.map { JavaScriptSyntax.string($0.key) } ?? ["string"]
    let label = JavaScriptSyntax.string(request.source.heading.key)
    return Phrase("\(label): \(codes.isEmpty ? "never" : codes.joined(separator: " | "))")
  }

  private func mockHandler(_ request: JavaScriptChannel.Request) -> Phrase {
    let arguments =
      [request.data?.name ?? "uigen.NoData", resultType(request, request.result?.inputName)]
      + (request.acknowledgement.map { [$0.inputName] } ?? [])
    return Phrase("\(request.method)?: uigen.MockHandler<\(arguments.joined(separator: ", "))>")
  }

  private func method(_ request: JavaScriptChannel.Request, in namespace: String) -> Phrase {
    let options = "options?: uigen.RequestOptions" + (request.acknowledgement.map { "<\(namespace)\($0.name)>" } ?? "")
    let result = "\(global("Promise"))<\(resultType(request, request.result.map { namespace + $0.name }))>"
    return Phrase(
      "\(request.method)(", [dataParameter(request.data, in: namespace), Phrase(options)], "): \(result)", .list
    )
    .commented(JavaScriptSyntax.comment(request.source.heading))
  }

  /// Without a completion, an acknowledgement is a final answer that brings no result.
  private func resultType(_ request: JavaScriptChannel.Request, _ name: String?) -> String {
    guard let name else { return "void" }
    return request.source.acknowledgement != nil && request.source.completion == nil ? name + " | undefined" : name
  }

  private func dataParameter(_ member: Member?, in namespace: String = "") -> Phrase {
    Phrase("data\(mayOmit(member?.payload) ? "?" : ""): \(member.map { namespace + $0.inputName } ?? "uigen.NoData")")
  }

  func interface(_ name: String, _ members: [Phrase]) -> Phrase {
    Phrase("export interface \(name) {", members, "}", .members, broken: true)
  }
}
