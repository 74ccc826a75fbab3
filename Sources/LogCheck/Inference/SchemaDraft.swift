import UIGenSchemaModel

/// Lays out a survey as the sections of a schema. It uses the survey up.
final class SchemaDraft {
  let survey: Survey
  let module: String
  let types: TypeWriter
  var modifiers: Register<SeenValues>
  /// For each request, the event that completes it.
  var completions = Register<String>()

  init(_ survey: Survey, module: String) {
    (self.survey, self.module) = (survey, module)
    let generated = survey.components.keys.flatMap { key in ["", "Node", "Command", "Context"].map { key + $0 } }
    types = TypeWriter(avoiding: generated + [module, Self.channelName])
    modifiers = survey.looseAttributes
    separateModifiers()
    placeBroadcasts()
    findCompletions()
    for (_, bridge) in survey.bridges {
      for (_, reply) in bridge.events.flatMap(\.value.replies) where !reply.data.fields.isEmpty {
        reply.data.absorb(reply.echoes)
      }
    }
    shareStructs()
  }

  func sections() -> [Outline] {
    let rest =
      Outline.section("messages", messages()) + Outline.section("components", components())
      + Outline.section("modifiers", modifierFields()) + Outline.section("bridges", bridges())
      + Outline.section("channels", channels())
    return Outline.section("types", types.declarations.sorted { $0.key < $1.key }) + rest
  }

  /// An entry's `data`, if it has any fields.
  func data(_ objects: SeenObjects?, in owner: String, key: String = "data") -> [Outline] {
    Outline.section(key, objects.map { types.fields(of: $0, in: owner) } ?? [])
  }

  private func shareStructs() {
    var payloads = survey.requests.flatMap { [$1.data, $1.result, $1.acknowledgement] }
    payloads += survey.events.filter { key, _ in !completions.contains { $0.value == key } }.map(\.value.data)
    payloads += survey.bridges.flatMap(\.value.events).flatMap { [$1.data] + $1.replies.map(\.value.data) }
    payloads += survey.components.flatMap(\.value.contexts).map(\.value)
    let entries = (survey.components.map(\.value.commands) + survey.messages.readings.prefix(1).map(\.cases)).flatMap(
      \.cases)

    var sharing = StructSharing()
    for objects in payloads + entries.compactMap(\.value.inlineFields) { sharing.visit(fieldsOf: objects) }
    let others = entries.map { ($0.key, $0.value.payload) } + survey.components.flatMap(\.value.attributes) + modifiers
    for (key, values) in others { sharing.visit(values, key: key) }
  }
}

extension SeenCases.Case {
  /// The payload, if it is always an object whose keys are names.
  var inlineFields: SeenObjects? {
    guard payload.kinds.nonzeroBitCount == 1, payload.nulls == 0, payload.objects?.mapValues == nil else { return nil }
    return payload.objects
  }
}
