/// The top-level names that generated code derives from declarations, before any `prefix`.
///
/// The checker refuses a module in which two of these meet, so an emitter that takes its names from here is safe.
package enum GeneratedNames {
  package static func of(_ module: Module) -> [String] {
    (module.components.isEmpty ? [] : [module.rendererName]) + [module.swiftUIMLAdapterName]
  }

  package static func of(_ component: Component) -> [String] {
    var names = [component.heading.typeName, component.nodeName]
    if !component.commands.isEmpty { names.append(component.commandName) }
    if component.events.contains(where: { $0.payload != nil }) { names.append(component.contextName) }
    return names
  }

  package static func of(_ bridge: Bridge) -> [String] {
    [bridge.namespaceName, bridge.handlerName, bridge.componentName]
  }

  package static func of(_ channel: Channel) -> [String] {
    [channel.heading.typeName, channel.handlerName, channel.hostName, channel.clientName, channel.mockHostName]
  }
}

extension Module {
  package var rendererName: String { name + "Renderer" }
  package var swiftUIMLAdapterName: String { name + "SwiftUIML" }
}

extension Component {
  package var nodeName: String { heading.typeName + "Node" }
  package var commandName: String { heading.typeName + "Command" }
  /// The namespace of its events' contexts.
  package var contextName: String { heading.typeName + "Context" }
}

extension Bridge {
  package var namespaceName: String { heading.typeName + "Bridge" }
  package var handlerName: String { heading.typeName + "BridgeHandler" }
  package var componentName: String { heading.typeName + "BridgeComponent" }
}

extension Channel {
  package var handlerName: String { heading.typeName + "Handler" }
  package var hostName: String { heading.typeName + "Host" }
  package var clientName: String { heading.typeName + "Client" }
  package var mockHostName: String { heading.typeName + "MockHost" }
}
