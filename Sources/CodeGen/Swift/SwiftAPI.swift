import UIGenCodeGen
import UIGenSchemaModel

/// What the generated Swift calls things, for those who write code against it, as the reference site does.
package struct SwiftAPI {
  /// A method of a handler protocol, or of a host.
  package struct Method {
    package let name: String
    package let parameters: [String]
    package let effects: String
    /// The parameter that holds the data, if there is any.
    package let dataParameter: String?

    fileprivate init(_ method: HandlerMethod) {
      (name, parameters, effects) = (method.name.escaped, method.parameters, method.effects)
      dataParameter = method.data?.name
    }

    fileprivate init(_ method: SwiftEmitter.AskingMethod) {
      (name, parameters, effects, dataParameter) = (method.name.escaped, method.parameters, method.effects, nil)
    }
  }

  private let context: SwiftContext
  /// For each top-level name, the modules that declare it.
  private var owners: [String: [ModuleID]] = [:]

  package init(schema: Schema) {
    context = SwiftContext(schema: schema, options: GeneratorOptions())
    let components = schema.components.flatMap { component in
      [component.nodeName, component.commandName, component.contextName].map { ($0, component.module) }
    }
    for (name, module) in schema.types.map({ ($0.heading.typeName, $0.module) }) + components {
      owners[context.topLevelName(name, in: module), default: []].append(module)
    }
  }

  package func declares(_ name: String) -> Bool { owners[name] != nil }

  /// One of a module's top-level names, qualified if a library or another of the `neighbours` has it too.
  package func topLevelName(_ name: String, in module: ModuleID, beside neighbours: Set<ModuleID>) -> String {
    let (name, owner) = (context.topLevelName(name, in: module), context.schema[module].name)
    let isAmbiguous =
      owners[name, default: []].count(where: neighbours.contains) > 1 || SwiftNames.isLibraryName(name)
    return isAmbiguous && !SwiftNames.isLibraryName(owner) ? owner + "." + name : name
  }

  package func nestedName(of heading: Heading, in module: ModuleID) -> String {
    context.nestedName(heading.typeName, in: module)
  }

  package func methodName(of modifier: Modifier) -> String { context.methodName(of: modifier).plain }

  /// Whether a value of this type is a `Nullable`: `.null` or `.value(…)`.
  package func wrapsInNullable(_ type: TypeExpression) -> Bool {
    let resolved = context.schema.resolve(type)
    return resolved.isOptional && resolved.isNullable
  }

  /// The same for a field's parameter. A node's property may stay unset even if it has a default.
  package func wrapsInNullable(_ field: Field, isProperty: Bool) -> Bool {
    let type = context.schema.typeOnceRead(of: field)
    return wrapsInNullable(isProperty && field.defaultValue != nil ? .optional(type) : type)
  }

  package static func fieldLabel(of heading: Heading) -> String { SwiftNames.member(heading).label }
  package static func propertyLabel(of heading: Heading) -> String { SwiftNames.member(heading, as: .property).label }
  package static func caseName(of heading: Heading) -> String { SwiftNames.member(heading, as: .enumCase).plain }
  package static func stringLiteral(_ text: String) -> String { SwiftText.quoted(text) }

  /// For each event: its method, and the replier's method for each reply, which is nil for a call of the replier.
  package func events(of bridge: Bridge) -> [(method: Method, replies: [String?])] {
    let names = SwiftBridge(bridge, emitter: SwiftEmitter(context: context, module: bridge.module))
    return names.events.map { (Method(names.method(for: $0)), $0.replies.map { $0.method?.plain }) }
  }

  /// For each request: its method, and the type that it returns. For each event: the method that would receive it.
  ///
  /// For a request that the app makes, the method is the host's.
  package func methods(of channel: Channel) -> (requests: [(method: Method, result: String?)], events: [Method]) {
    let emitter = SwiftEmitter(context: context, module: channel.module)
    let names = SwiftChannel(channel, emitter: emitter)
    let requests = names.requests.map { request in
      let method =
        request.isFromApp ? Method(emitter.askingMethod(for: request, of: names)) : Method(names.method(for: request))
      return (method, request.result.map { names.scope + $0.name })
    }
    return (requests, names.events.map { Method(names.method(for: $0)) })
  }
}
