import UIGenSchemaModel

/// The client and the mock host of a channel with an `envelope`, where both sides may ask.
extension DeclarationsWriter {
  private typealias Request = JavaScriptChannel.Request

  func writeChannel(_ id: ChannelID, in layout: EnvelopeLayout, named names: JavaScriptNames.ChannelNames) {
    let (source, channel) = (schema[id], JavaScriptChannel(id, names: scope.names))
    let ofPage = channel.requests.filter { $0.source.from == .web }
    let ofApp = channel.requests.filter { $0.source.from == .native }
    writeNamespace(channel.namespace) {
      channel.requests.compactMap(errorTable) + [
        interface("Events", channel.events.map { eventType($0, from: source.onlySender(of: $0), data: $1) }),
        interface("ErrorCodes", channel.requests.map { errorCodes($0.source, in: layout) }),
        interface("MockHandlers", ofPage.map { handler($0, mark: "?") }),
      ] + (ofApp.isEmpty ? [] : [interface("Handlers", ofApp.map { handler($0, mark: "") })])
    }

    let name = names.namespace
    let arguments = "\(name).Events, \(name).ErrorCodes" + (source.hasNumericCodes ? ", uigen.BuiltInErrorNumber" : "")
    let initializer = Phrase("constructor(options: { handlers: \(name).Handlers; transport?: uigen.Transport })")
    let methods = (ofApp.isEmpty ? [] : [initializer]) + ofPage.map { method($0.method, [], $0, in: name) }
    let client = "export class \(names.client) extends uigen.EnvelopeClient<\(arguments)> {"
    printer.paragraph([
      Phrase(client, methods, "}", .members, broken: true).commented(JavaScriptSyntax.comment(source.heading))
    ])

    let requests = ofApp.map {
      method("request", [Phrase("action: " + JavaScriptSyntax.string($0.source.heading.key))], $0, in: name)
    }
    let mock = "export class \(names.mockHost) extends uigen.MockHost<\(name).Events, \(name).MockHandlers> {"
    printer.paragraph([
      Phrase(mock, [Phrase("constructor(handlers?: \(name).MockHandlers)")] + requests, "}", .members, broken: true)
        .commented(["Stands in for the app, opposite `\(names.client)`."])
    ])
  }

  private func errorTable(_ request: Request) -> Phrase? {
    let members = request.numberedErrors.map {
      Phrase("readonly \($0.name): \($0.number)").commented(JavaScriptSyntax.comment($0.heading))
    }
    return request.errorTable.map { Phrase("export const \($0): {", members, "};", .members, broken: true) }
  }

  private func errorCodes(_ request: Channel.Request, in layout: EnvelopeLayout) -> Phrase {
    var codes = request.errorCodes?.map(JavaScriptSyntax.literal) ?? ["string", "number"]
    if let failure = layout.template(.failure, from: request.from.other), failure.path(of: .code) == nil {
      codes.append("undefined")
    }
    return Phrase(
      "\(JavaScriptSyntax.string(request.heading.key)): \(codes.isEmpty ? "never" : codes.joined(separator: " | "))")
  }

  private func handler(_ request: Request, mark: String) -> Phrase {
    let arguments = [
      request.data?.name ?? "uigen.NoData", request.result?.inputName ?? "void",
      "ErrorCodes[\(JavaScriptSyntax.string(request.source.heading.key))]",
    ]
    return Phrase("\(request.method)\(mark): uigen.RequestHandler<\(arguments.joined(separator: ", "))>")
      .commented(JavaScriptSyntax.comment(request.source.heading))
  }

  private func method(_ name: String, _ leading: [Phrase], _ request: Request, in namespace: String) -> Phrase {
    var isOptional = mayOmit(request.data?.payload)
    if case .type(let type, _) = request.data?.payload, schema.resolve(type).isOptional { isOptional = true }
    let data =
      "data\(isOptional ? "?" : ""): " + (request.data.map { "\(namespace).\($0.inputName)" } ?? "uigen.NoData")
    let result = "\(global("Promise"))<\(request.result.map { "\(namespace).\($0.name)" } ?? "void")>"
    return Phrase(name + "(", leading + [Phrase(data), Phrase("options?: uigen.CallOptions")], "): " + result, .list)
      .commented(JavaScriptSyntax.comment(request.source.heading))
  }
}
