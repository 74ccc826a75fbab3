import UIGenCore
import UIGenJavaScriptGen
import UIGenKotlinGen
import UIGenSampling
import UIGenSchemaModel
import UIGenSwiftGen

extension ExampleWriter {
  func of(_ id: ComponentID) -> [Block] {
    let module = schema[id].module
    guard
      var node = samples(for: module).node(id).flatMap({
        families[module.index].labelled($0, at: schema.nodeType(of: id))
      })
    else {
      return []
    }
    // A case that names an event is the natural message for it, as long as the node still sends only one type.
    for event in schema.events(of: id) {
      guard let index = node.attributes.firstIndex(where: { $0.key == schema[event].heading.key }),
        let message = samples(for: module).exchange(event: event).last?.body[NodeMessage.messageKey]
      else { continue }
      var changed = node
      changed.attributes[index].value = message
      if (try? context(for: module).binder.bind(changed, as: id)) != nil { node = changed }
    }
    return example([(nil, node.json)], in: module) { building(try $0.binder.bind(node, as: id), in: module, $0) }
  }

  /// - Parameter branch: The position of a branch, if the modifier's type is a `oneOf`.
  func of(_ id: ModifierID, branch: Int? = nil) -> [Block] {
    let (module, field) = (schema[id].module, schema[id].field)
    let family = families[module.index]
    guard var host = family.samples.node(carrying: id).flatMap({ family.labelled(root: $0) }),
      case (let key, var json)? = host.attributes.popLast()
    else { return [] }
    var bind = { (context: Context) in try context.binder.bind(json, as: field.type) }
    if let branch, let type = schema.resolve(field).base.typeID {
      guard let value = samples(for: module).value(ofCase: branch, in: type) else { return [] }
      json = family.labelling(value)
      bind = { try self.read(json, asBranch: branch, of: type, $0) ?? .absent }
    }
    var whole = host
    whole.attributes.append((key, json))
    return example([(nil, whole.json)], in: module) { context in
      var node = try context.binder.bind(host)
      node.modifiers.append(context.binder.attribute(id, try bind(context)))
      return building(node, in: module, context)
    }
  }

  func of(_ id: ComponentID, event index: Int) -> [Block] {
    let (component, event) = (schema[id], schema[id].events[index])
    let exchange = samples(for: component.module).exchange(event: schema.events(of: id)[index])
    guard let json = exchange.last?.body else { return [] }
    return example([(nil, json)], in: component.module) { context in
      _ = try context.binder.bind(json[NodeMessage.messageKey] ?? .null, as: .message)
      let outbound = "\(context.swift.name("Outbound"))<\(context.swift.name(ofMessage: context.binder.message))>"
      var swift: [Listing] = ["let event = try \(outbound)(json: json)"]
      let messages = context.kotlin.name(ofMessage: context.binder.message)
      var kotlin: [Listing] = ["val event = \(context.kotlin.file.runtime("Outbound")).fromJson(json, \(messages))"]
      let decoding = context.binder.message.map {
        "\(context.js.name("decodeOutbound"))(JSON.parse(json), \(context.js.name(of: $0)))"
      }
      var js: [Listing] = ["const event = \(decoding ?? "JSON.parse(json)");"]

      let contexts = javaScriptNames.topLevel.contexts(of: id)
      if let member = contexts.members[index] {
        let type = swiftNames.nestedName(of: event.heading, in: component.module)
        let namespace = context.swift.name(component.contextName, in: component.module)
        swift.append("let context = try event.context(as: \(namespace).\(type).self)")
        js.append(
          "const context = \(context.js.name(contexts.namespace.name, in: component.module)).\(member.name).decode(event.context);"
        )
      }
      if let type = context.kotlin.file.context(of: EventReference(component: id, event: index)) {
        kotlin.append("val context = event.context(\(type))")
      }
      let hasContext = contexts.members[index] != nil
      swift.append("print(event.nodeId\(hasContext ? ", context" : ""))")
      kotlin.append(hasContext ? #"println("${event.nodeId}: $context")"# : "println(event.nodeId)")
      js.append("console.log(event.message\(hasContext ? ", context" : ""));")
      return Code(
        swift:
          "func receive(_ json: \(swiftNames.declares("String") ? "Swift." : "")String) throws \(Listing(block: swift))",
        kotlin: "fun receive(json: \(context.kotlin.spell(.string))) \(Listing(block: kotlin))",
        js: "/** @param {string} json */\nfunction receive(json) \(Listing(block: js))"
      )
    }
  }

  func of(_ id: ComponentID, command index: Int) -> [Block] {
    let component = schema[id]
    guard let json = samples(for: component.module).exchange(command: index, of: id).last?.body else { return [] }
    return example([(nil, json)], in: component.module) { context in
      let command = try context.binder.bind(command: json[NodeMessage.messageKey] ?? .null, of: component)
      let target = json[NodeMessage.target.key]?.stringValue ?? ""
      let swiftType = context.swift.name(component.commandName, in: component.module)
      let swiftCase = SwiftAPI.caseName(of: command.heading)
      let jsType = context.js.name(javaScriptNames.topLevel.components[id.index]?.command ?? "", in: component.module)
      let jsCase = JavaScriptNames.cases(component.commands.map(\.heading))[index]
      let encoding = Listing(
        context.js.name("encodeCommand") + "(", ["\(jsType)", "command", "{ to: \(JavaScriptSyntax.string(target)) }"],
        ")"
      )
      let kotlinType = context.kotlin.file.name(component.commandName, in: component.module)
      let kotlinCase = KotlinAPI.caseNames(component.commands.map(\.heading))[index]
      return Code(
        swift: """
          let command = \(swiftType).\(swiftCase)\(context.swift.arguments(command, among: component.commands))
          let queue = \(context.swift.name("CommandQueue"))()
          queue.send(command, to: \(SwiftAPI.stringLiteral(target)))
          """,
        kotlin: """
          val command = \(kotlinType).\(kotlinCase)\(context.kotlin.arguments(command, among: component.commands))
          val queue = \(context.kotlin.file.runtime("CommandQueue"))()
          queue.send(command, nodeId = \(KotlinAPI.stringLiteral(target)))
          """,
        js: """
          const command = \(jsType).\(jsCase)\(context.js.arguments(command));
          const json = JSON.stringify(\(encoding));
          """
      )
    }
  }

  private func building(_ node: TypedValue.Node, in module: ModuleID, _ context: Context) -> Code {
    let message = context.swift.name(ofMessage: message(context, in: module))
    return Code(
      swift: "let node = \(context.swift.expression(node, sending: message))\nlet json = try node.jsonString()",
      kotlin: "val node = \(context.kotlin.expression(node))\nval json = node.toJson()",
      js: "const node = \(context.js.expression(node));\nconst json = JSON.stringify(node);"
    )
  }
}
