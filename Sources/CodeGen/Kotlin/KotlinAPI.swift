import UIGenCodeGen
import UIGenCore
import UIGenSchemaModel

/// What the generated Kotlin calls things, for those who write code against it, as the reference site does.
package struct KotlinAPI {
  private let context: KotlinContext

  package init(schema: Schema, options: GeneratorOptions) {
    context = KotlinContext(schema: schema, options: options, seesAllModules: true)
  }

  package func names(of bridge: Bridge) -> KotlinBridge { KotlinBridge(bridge, in: context) }

  package func names(of channel: Channel) -> KotlinChannel { KotlinChannel(channel, in: context) }

  /// A new file of the app's, outside the generated packages. The names of `module` go before others that are alike.
  package func file(using module: ModuleID) -> File {
    File(scope: KotlinScope(context: context, module: module, package: KotlinPackage([])))
  }

  package static func property(_ heading: Heading) -> String { KotlinNames.property(heading) }
  package static func caseNames(_ headings: [Heading]) -> [String] { KotlinNames.cases(headings) }
  package static func stringLiteral(_ text: String) -> String { KotlinText.quoted(text) }

  /// Spells names, and notes the imports that they take.
  package struct File {
    let scope: KotlinScope

    package func imports(usedIn code: String) -> [String] { scope.imports.lines.used(in: Array(code.utf8) + [0x0A]) }

    package func runtime(_ name: String) -> String { scope.runtime(name) }
    package func library(_ package: String, _ name: String) -> String { scope.library(package, name) }
    package func name(of id: TypeID) -> String { scope.reference(to: id) }

    /// One of `GeneratedNames`.
    package func name(_ name: String, in module: ModuleID) -> String {
      scope.reference(to: scope.context.topLevelName(name, in: module), of: module)
    }

    /// A name for a class of the app's own, which hides none that it may import.
    package func freeName(_ wanted: String) -> String {
      var name = KotlinNames.plain(wanted)
      while !scope.context.owners(of: name, seenFrom: scope.moduleID).isEmpty { name += "_" }
      return KotlinNames.escaped(name)
    }

    /// An enum's entry, or the class of a case or a branch, with its type's name before it.
    package func member(_ heading: Heading, of id: TypeID) -> String {
      name(of: id) + "." + scope.context.memberName(of: heading, in: id)
    }

    /// - Parameter message: The type argument of what holds nodes or messages.
    package func spell(_ type: TypeExpression, message: String) -> String { scope.spell(type, message: message) }

    package func literal(_ json: WireValue, as scalar: Scalar) -> String { KotlinLiterals(scope).scalar(json, scalar) }
    package func literal(_ json: WireValue) -> String { KotlinLiterals(scope).wireValue(json) }

    /// A modifier's extension function.
    package func function(of id: ModifierID) -> String {
      let modifier = scope.schema[id]
      let name = KotlinTreeNames.modifier(modifier.field.heading)
      scope.imports.add(name, from: scope.context.packages[modifier.module])
      return name
    }

    /// The codec of an event's context, if the event has data.
    package func context(of event: EventReference) -> String? {
      KotlinTreeNames(scope.context).contexts(of: scope.schema[event.component]).payloads[event.event]?.codec(in: scope)
    }

    package func parameters(of event: KotlinBridge.Event, in bridge: KotlinBridge) -> [String] {
      bridge.parameters(of: event, in: scope)
    }

    package func parameters(of request: KotlinChannel.Request, in channel: KotlinChannel) -> [String] {
      channel.method(for: request, in: scope).parameters
    }

    /// What follows the parameters of a request's method.
    package func returnClause(of request: KotlinChannel.Request) -> String { request.result.returnClause(in: scope) }

    package func parameters(of event: KotlinChannel.Event) -> [String] { event.parameters(in: scope) }
  }
}
