import UIGenCodeGen
import UIGenCore
import UIGenSampling
import UIGenSchemaModel

extension ExampleWriter {
  func of(_ id: ComponentID) -> [Block] {
    let module = schema[id].module
    guard var json = samples(for: module).node(id).map({ families[module.index].labelling($0) }) else { return [] }
    // A case that names an event is the natural message for it, as long as the node still sends only one type.
    for event in schema.events(of: id) {
      var pairs = ValueReader.pairs(in: json["attributes"])
      guard var node = json.objectValue, let index = pairs.firstIndex(where: { $0.key == schema[event].heading.key }),
        let message = samples(for: module).exchange(event: event).last?.body["message"]
      else { continue }
      pairs[index].value = message
      node["attributes"] = .attributes(pairs)
      if (try? pens(for: module).reader.readNode(.object(node), as: id)) != nil { json = .object(node) }
    }
    return example([(nil, json)], in: module) { building(try $0.reader.readNode(json, as: id), in: module, $0) }
  }

  /// - Parameter branch: The position of a branch, if the modifier's type is a `oneOf`.
  func of(_ id: ModifierID, branch: Int? = nil) -> [Block] {
    let (module, field) = (schema[id].module, schema[id].field)
    let family = families[module.index]
    guard var json = family.samples.node(carrying: id).flatMap({ family.labelling($0).objectValue }) else { return [] }
    var pairs = ValueReader.pairs(in: json["attributes"])
    var read = { (value: WireValue, pens: Pens) in try pens.reader.read(value, as: field.type) }
    if let branch, case .named(let type) = schema.resolve(field).base {
      guard let value = samples(for: module).value(ofCase: branch, in: type) else { return [] }
      pairs[pairs.count - 1].value = family.labelling(value)
      read = { try self.read($0, asBranch: branch, of: type, $1) ?? .absent }
    }
    json["attributes"] = .attributes(pairs)
    return example([(nil, .object(json))], in: module) { pens in
      json["attributes"] = .attributes(pairs.dropLast())
      var node = try pens.reader.readNode(.object(json))
      node.modifiers.append(.init(modifier: id, value: try read(pairs[pairs.count - 1].value, pens)))
      return building(node, in: module, pens)
    }
  }

  func of(_ id: ComponentID, event index: Int) -> [Block] {
    let (component, event) = (schema[id], schema[id].events[index])
    let exchange = samples(for: component.module).exchange(event: schema.events(of: id)[index])
    guard let json = exchange.last?.body else { return [] }
    return example([(nil, json)], in: component.module) { pens in
      _ = try pens.reader.readMessage(json["message"] ?? .null)
      let outbound = "\(pens.swift.name("Outbound"))<\(pens.swift.name(ofMessage: pens.reader.message))>"
      var swift: [Listing] = ["let event = try \(outbound)(json: json)"]
      let decoding = pens.reader.message.map {
        "\(pens.js.name("decodeOutbound"))(JSON.parse(json), \(pens.js.name(of: $0)))"
      }
      var js: [Listing] = ["const event = \(decoding ?? "JSON.parse(json)");"]

      let contexts = javaScriptNames.topLevel.contexts(of: id)
      if let member = contexts.members[index] {
        let type = swiftNames.nestedName(of: event.heading, in: component.module)
        let namespace = pens.swift.name(component.contextName, in: component.module)
        swift.append("let context = try event.context(as: \(namespace).\(type).self)")
        js.append(
          "const context = \(pens.js.name(contexts.namespace.name, in: component.module)).\(member.name).decode(event.context);"
        )
      }
      let hasContext = contexts.members[index] != nil
      swift.append("print(event.nodeId\(hasContext ? ", context" : ""))")
      js.append("console.log(event.message\(hasContext ? ", context" : ""));")
      return (
        "func receive(_ json: \(swiftNames.declares("String") ? "Swift." : "")String) throws \(Listing(block: swift))",
        "/** @param {string} json */\nfunction receive(json) \(Listing(block: js))"
      )
    }
  }

  func of(_ id: ComponentID, command index: Int) -> [Block] {
    let component = schema[id]
    guard let json = samples(for: component.module).exchange(command: index, of: id).last?.body else { return [] }
    return example([(nil, json)], in: component.module) { pens in
      let command = try pens.reader.readChoice(json["message"] ?? .null, among: component.commands)
      let target = json["nodeId"]?.stringValue ?? ""
      let swiftType = pens.swift.name(component.commandName, in: component.module)
      let swiftCase = SwiftAPI.caseName(of: command.entry.heading)
      let jsType = pens.js.name(javaScriptNames.topLevel.components[id.index]?.command ?? "", in: component.module)
      let jsCase = JavaScriptNames.cases(component.commands.map(\.heading))[index]
      let encoding = Listing(
        pens.js.name("encodeCommand") + "(", ["\(jsType)", "command", "{ to: \(JavaScriptSyntax.string(target)) }"], ")"
      )
      return (
        """
        let command = \(swiftType).\(swiftCase)\(pens.swift.arguments(command))
        let queue = \(pens.swift.name("CommandQueue"))()
        queue.send(command, to: \(SwiftAPI.stringLiteral(target)))
        """,
        """
        const command = \(jsType).\(jsCase)\(pens.js.arguments(command));
        const json = JSON.stringify(\(encoding));
        """
      )
    }
  }

  private func building(_ node: TypedValue.Node, in module: ModuleID, _ pens: Pens) -> (Listing, Listing) {
    let message = pens.swift.name(ofMessage: message(pens, in: module))
    return (
      "let node = \(pens.swift.expression(node, sending: message))\nlet json = try node.jsonString()",
      "const node = \(pens.js.expression(node));\nconst json = JSON.stringify(node);"
    )
  }
}
