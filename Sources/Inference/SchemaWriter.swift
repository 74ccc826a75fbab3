import UIGenSchemaModel
import UIGenYAMLWriter

/// Lays out a summary as the sections of a schema. It uses the summary up.
final class SchemaWriter {
  let traffic: TrafficSummary
  let module: String
  let types: TypeWriter
  var modifiers: OrderedTable<ValueSummary>
  /// For each request, the event that completes it.
  var completions = OrderedTable<String>()
  let envelopes: [EnvelopeWriter]

  init(_ traffic: TrafficSummary, module: String) {
    (self.traffic, self.module) = (traffic, module)
    let generated = traffic.components.keys.flatMap { key in ["", "Node", "Command", "Context"].map { key + $0 } }
    envelopes = [(traffic.rpc, "Rpc"), (traffic.plain, "Bus")].compactMap { summary, name in
      EnvelopeWriter(
        summary,
        named: (generated + [module]).contains { $0.lowercased() == name.lowercased() } ? name + "Channel" : name)
    }
    traffic.faultyRecords += envelopes.reduce(0) { $0 + $1.faultyRecords }
    let channels = envelopes.flatMap { writer in ["", "Client", "Host", "Handler"].map { writer.name + $0 } }
    let taken = generated + channels + [module, Self.channelName] + (traffic.documentType.map { [$0] } ?? [])
    types = TypeWriter(avoiding: taken, keepsNull: traffic.isPlain)
    modifiers = traffic.looseAttributes
    if traffic.flat == nil {
      separateModifiers()
    } else {
      separateChildren()
      separateFlatModifiers()
    }
    placeBroadcasts()
    findCompletions()
    for (_, bridge) in traffic.bridges {
      for (_, reply) in bridge.events.flatMap(\.value.replies) where !reply.data.fields.isEmpty {
        reply.data.absorb(reply.echoes)
      }
    }
    shareStructs()
    types.groups = NodeGroups(traffic.nodePlaces)
  }

  func sections() -> [YAMLEntry] {
    // It goes first, so that a struct which is also used inside itself gets the document's name.
    if let name = traffic.documentType, traffic.components[name] == nil, traffic.roots.count > 0 {
      types.declare(document: traffic.roots, as: name)
    }
    let rest =
      YAMLEntry.section("messages", messages()) + YAMLEntry.section("components", components())
      + YAMLEntry.section("modifiers", modifierFields()) + YAMLEntry.section("bridges", bridges())
      + YAMLEntry.section("channels", channels() + envelopes.map { $0.channel(types) })
    return nodesEntry() + YAMLEntry.section("types", types.declarations.sorted { $0.key < $1.key }) + rest
  }

  /// An entry's `data`, if it has any fields.
  func data(_ objects: ObjectSummary?, in owner: String, key: String = "data") -> [YAMLEntry] {
    YAMLEntry.section(key, objects.map { types.fields(of: $0, in: owner) } ?? [])
  }

  private func shareStructs() {
    var payloads = traffic.requests.flatMap { [$1.data, $1.result, $1.acknowledgement] }
    let completing = Set(completions.map(\.value))
    payloads += traffic.events.filter { !completing.contains($0.key) }.map(\.value.data)
    payloads += traffic.bridges.flatMap(\.value.events).flatMap { [$1.data] + $1.replies.map(\.value.data) }
    payloads += traffic.components.flatMap(\.value.contexts).map(\.value)
    let entries = (traffic.components.map(\.value.commands) + traffic.messages.readings.prefix(1).map(\.cases)).flatMap(
      \.cases)

    var sharing = StructSharing()
    if let name = traffic.documentType { sharing.visit(traffic.roots, key: name) }
    for objects in payloads + entries.compactMap(\.value.inlineFields) { sharing.visit(fieldsOf: objects) }
    for envelope in envelopes { envelope.share(&sharing) }
    let others = entries.map { ($0.key, $0.value.payload) } + traffic.components.flatMap(\.value.attributes) + modifiers
    for (key, values) in others { sharing.visit(values, key: key) }
  }
}

extension ValueSummary {
  /// The objects, if every value is one whose keys are names.
  var inlineFields: ObjectSummary? {
    objects?.settleCases()
    guard kinds.nonzeroBitCount == 1, nulls == 0, objects?.mapValues == nil, objects?.tag == nil else { return nil }
    return objects
  }
}

extension CaseSummary.Case {
  var inlineFields: ObjectSummary? { payload.inlineFields }
}
