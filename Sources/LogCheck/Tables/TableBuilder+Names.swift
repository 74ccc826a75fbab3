import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  /// A record names no module, so each name on the wire must mean one thing.
  func checkNames() throws(ValidationSetupError) {
    try checkComponentNames()
    try requireDistinct("bridge", schema.bridges.map { [($0.heading.key, $0.heading.location)] })
    try requireDistinct(
      "action",
      schema.channels.filter { $0.envelope == nil }.map { channel in
        (channel.requests.map(\.heading) + channel.events.map(\.heading)).map { ($0.key, $0.location) }
          + channel.requests.compactMap { request in request.completion.map { ($0, request.heading.location) } }
      })
    try checkTemplatedActions()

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

  /// Channels may share an action if their templates differ in a constant, or in where they have the action.
  private func checkTemplatedActions() throws(ValidationSetupError) {
    var forms: [(leaves: Set<Template.Leaf>, channels: [Int: [(name: String, location: SourceLocation)]])] = []
    for (index, channel) in schema.channels.enumerated() {
      let calls =
        channel.requests.map { ($0.heading, channel.envelope?.template(.request, from: $0.from)) }
        + channel.events.flatMap { event in
          channel.senders(of: event).map { (event.heading, channel.envelope?.template(.event, from: $0)) }
        }
      for case (let heading, let template?) in calls {
        let leaves = Set(template.leaves.filter { $0.constant != nil || $0.placeholder == .action })
        let form = forms.firstIndex { $0.leaves == leaves } ?? forms.count
        if form == forms.count { forms.append((leaves, [:])) }
        forms[form].channels[index, default: []].append((heading.key, heading.location))
      }
    }
    for form in forms { try requireDistinct("action", form.channels.sorted { $0.key < $1.key }.map(\.value)) }
  }

  func spell(_ location: SourceLocation) -> String {
    "\(schema.files[Int(location.file)].path):\(location.line):\(location.column)"
  }

  /// What to give `--schema` so that only one of two places is loaded: the folders where their paths part.
  private func advice(_ first: SourceLocation, _ second: SourceLocation) -> String {
    let paths = [first, second].map {
      schema.files[Int($0.file)].path.split(separator: "/", omittingEmptySubsequences: false)
    }
    guard paths[0] != paths[1] else { return "" }
    let shared = zip(paths[0], paths[1]).prefix { $0 == $1 }.count
    let choices = paths.map {
      "--schema " + $0.prefix(shared == 0 ? max($0.count - 1, 1) : shared + 1).joined(separator: "/")
    }
    return ", with \(choices[0]) or with \(choices[1])"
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
            + "a log can't say which is meant, so validate against one of them at a time" + advice(first, location))
      }
      for (name, location) in group { earlier[Array(name.utf8)] = location }
    }
  }
}
