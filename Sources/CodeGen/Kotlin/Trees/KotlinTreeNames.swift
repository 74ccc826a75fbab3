import UIGenCodeGen
import UIGenSchemaModel

/// What the Kotlin of trees calls things, as source spells it.
package struct KotlinTreeNames {
  private let context: KotlinContext

  init(_ context: KotlinContext) {
    self.context = context
  }

  /// The object that a module with components, modifiers or `nodes` has.
  package func catalog(of module: ModuleID) -> String { context.names[module.index].catalog }

  /// The sealed class of a module's nodes.
  package func sealedNode(of module: ModuleID) -> String { context.names[module.index].sealedNode }

  /// A node's property or event, and its constructor's parameter.
  package static func property(_ heading: Heading) -> String {
    KotlinNames.property(heading, besides: nodeMembers)
  }

  /// A modifier's extension functions, and the extension property that reads it back.
  package static func modifier(_ heading: Heading) -> String {
    KotlinNames.function(heading.memberName, besides: takenByModifiables)
  }

  /// The renderer's method that takes any node. It is named after the module, since one renderer may serve several.
  package static func rendererEntry(of module: Module) -> String {
    KotlinNames.member("render" + module.name.prefix(1).uppercased() + module.name.dropFirst())
  }

  package static func rendererMethod(for component: Component, in module: Module) -> String {
    let name = KotlinNames.member("render" + component.heading.typeName)
    return name == rendererEntry(of: module) ? name + "_" : name
  }

  /// The context of each event, and the classes that they declare.
  func contexts(of component: Component) -> (payloads: [KotlinPayload?], classNames: [String]) {
    guard component.events.contains(where: { $0.payload != nil }) else {
      return (component.events.map { _ in nil }, [])
    }
    let owner = context.topLevelName(component.contextName, in: component.module)
    var pool = KotlinNamePool.nested()
    let payloads = component.events.map { event in
      event.payload.map {
        KotlinPayload($0, named: event.heading.typeName, in: owner, of: component.module, pool: &pool)
      }
    }
    return (payloads, pool.all)
  }

  private static let nodeMembers = WordSet("children modifiers node")

  /// The members of nodes and of their attributes.
  private static let takenByModifiables = WordSet(
    "addingStableIds all appending decode get id map mapTo toJson toRedactedJson wireCodec")
}

extension KotlinScope {
  func catalog(of module: ModuleID) -> String {
    reference(to: KotlinTreeNames(context).catalog(of: module), of: module)
  }

  /// A component's node, without its type argument.
  func reference(to id: ComponentID, isType: Bool = false) -> String {
    let component = schema[id]
    return reference(
      to: context.topLevelName(component.nodeName, in: component.module), of: component.module, isType: isType)
  }

  /// The type parameter of `generic()`, with its bound.
  var boundMessage: String { "\(message) : \(runtime("WireEncodable"))" }
}
