import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  /// A record names no module, so each name on the wire must mean one thing.
  func checkNames() throws(ValidationSetupError) {
    try requireDistinct("component", schema.components.map { [($0.heading.key, $0.heading.place)] })
    try requireDistinct("bridge", schema.bridges.map { [($0.heading.key, $0.heading.place)] })
    try requireDistinct(
      "action",
      schema.channels.map { channel in
        (channel.requests.map(\.heading) + channel.events.map(\.heading)).map { ($0.key, $0.place) }
          + channel.requests.compactMap { request in request.completion.map { ($0, request.heading.place) } }
      })

    let names =
      schema.bridges.map(\.heading.key) + schema.channels.map(\.heading.key) + schema.components.map(\.heading.key)
    for name in book.options.only where !names.contains(name) {
      throw .unknownName("--only \(quoted(name)) names no bridge, channel or component", name, among: names)
    }
  }

  /// A name may repeat within a group.
  private func requireDistinct(_ noun: String, _ groups: [[(name: String, place: Place)]]) throws(ValidationSetupError)
  {
    func spell(_ place: Place) -> String { "\(schema.files[Int(place.file)].path):\(place.line):\(place.column)" }
    var earlier: [[UInt8]: Place] = [:]
    for group in groups {
      for (name, place) in group {
        guard let first = earlier[Array(name.utf8)] else { continue }
        throw ValidationSetupError(
          description: "the \(noun) \(quoted(name)) is declared twice, at \(spell(first)) and at \(spell(place)); "
            + "a log can't say which is meant, so validate against one of them at a time")
      }
      for (name, place) in group { earlier[Array(name.utf8)] = place }
    }
  }
}
