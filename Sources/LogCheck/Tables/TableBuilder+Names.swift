import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  /// A record names no module, so each name on the wire must mean one thing.
  func checkNames() throws(ValidationSetupError) {
    try checkComponentNames()
    try requireDistinct("bridge", schema.bridges.map { [($0.heading.key, $0.heading.location)] })
    try requireDistinct(
      "action",
      schema.channels.map { channel in
        (channel.requests.map(\.heading) + channel.events.map(\.heading)).map { ($0.key, $0.location) }
          + channel.requests.compactMap { request in request.completion.map { ($0, request.heading.location) } }
      })

    let names =
      schema.bridges.map(\.heading.key) + schema.channels.map(\.heading.key) + schema.components.map(\.heading.key)
    for name in compiled.options.only where !names.contains(name) {
      throw .unknownName("--only \(quoted(name)) names no bridge, channel or component", name, among: names)
    }
  }

  /// Nodes with different tags can be told apart, so their components may share a name.
  func checkComponentNames() throws(ValidationSetupError) {
    let byTag = Dictionary(grouping: schema.components) { schema[$0.module].nodes.tag }
    for (_, components) in byTag.sorted(by: { $0.key < $1.key }) {
      try requireDistinct("component", components.map { [($0.heading.key, $0.heading.location)] })
    }
  }

  func spell(_ location: SourceLocation) -> String {
    "\(schema.files[Int(location.file)].path):\(location.line):\(location.column)"
  }

  /// A name may repeat within a group.
  private func requireDistinct(_ noun: String, _ groups: [[(name: String, location: SourceLocation)]])
    throws(ValidationSetupError)
  {
    var earlier: [[UInt8]: SourceLocation] = [:]
    for group in groups {
      for (name, location) in group {
        guard let first = earlier[Array(name.utf8)] else { continue }
        throw ValidationSetupError(
          description: "the \(noun) \(quoted(name)) is declared twice, at \(spell(first)) and at \(spell(location)); "
            + "a log can't say which is meant, so validate against one of them at a time")
      }
      for (name, location) in group { earlier[Array(name.utf8)] = location }
    }
  }
}
