import UIGenCore
import UIGenSampling
import UIGenSchemaModel

/// The examples on a channel's page.
struct ChannelExamples {
  /// The data of a request's records.
  struct Exchange {
    var sent: TypedValue?
    var acknowledgement: TypedValue?
    var result: TypedValue?
  }

  private let writer: ExampleWriter
  private let id: ChannelID
  private let channel: Channel
  private let swift: SwiftChannelExamples
  private let kotlin: KotlinChannelExamples?
  private let js: JavaScriptChannelExamples

  init(_ id: ChannelID, writer: ExampleWriter) {
    (self.writer, self.id, channel) = (writer, id, writer.schema[id])
    swift = SwiftChannelExamples(channel, names: writer.swiftNames, schema: writer.schema)
    kotlin = KotlinChannelExamples(channel, names: writer.kotlinNames)
    js = JavaScriptChannelExamples(id, writer: writer)
  }

  var setUp: [Block] {
    let context = writer.context(for: channel.module)
    let code = ExampleWriter.Code(
      swift: swift.setUp(context.swift), kotlin: kotlin?.setUp(context.kotlin), js: js.setUp(context.js))
    return [.example(code.snippets(context))]
  }

  func request(_ index: Int) -> [Block] {
    let (request, records) = (
      channel.requests[index], writer.samples(for: channel.module).exchange(request: index, of: id)
    )
    return writer.example(records.captioned, in: channel.module) { context in
      var exchange = Exchange(sent: try data(of: records.first, as: request.payload, context))
      let added = request.completion == nil ? [] : [ChannelMessage.completedID.key]
      exchange.result = try data(of: records.last, as: request.result, context, beside: added)
      if request.completion != nil {
        exchange.acknowledgement = try data(of: records[1], as: request.acknowledgement, context)
      }
      return ExampleWriter.Code(
        swift: swift.request(index, exchange, context.swift), kotlin: kotlin?.request(index, exchange, context.kotlin),
        js: js.request(index, exchange, context.js))
    }
  }

  func event(_ index: Int) -> [Block] {
    let records = writer.samples(for: channel.module).exchange(event: index, of: id)
    return writer.example(records.map { (nil, $0.body) }, in: channel.module) { context in
      let data = try data(of: records.first, as: channel.events[index].payload, context)
      return ExampleWriter.Code(
        swift: swift.event(index, data, context.swift), kotlin: kotlin?.event(index, data, context.kotlin),
        js: js.event(index, data, context.js))
    }
  }

  private func data(
    of record: SampleRecord?, as payload: Payload?, _ context: ExampleWriter.Context, beside keys: [String] = []
  ) throws -> TypedValue? {
    guard let record else { return nil }
    guard channel.envelope != nil else {
      return try context.binder.bind(data: ChannelMessage(record.body)?.data, as: payload, beside: keys)
    }
    let data = writer.schema.data(channel.record(record.body, from: record.from)?.data, for: payload)
    return try context.binder.bind(data: data ?? .null, as: payload)
  }
}
