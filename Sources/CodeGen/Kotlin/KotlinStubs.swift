import UIGenCodeGen
import UIGenSchemaModel

/// Kotlin's stubs, in the package of `--kotlin-package`.
package struct KotlinStubs: Stubs {
  package private(set) var components: [GeneratedFile] = []
  package private(set) var responders: [GeneratedFile] = []
  package private(set) var registration: GeneratedFile?

  private let context: KotlinContext

  package init(for schema: Schema, options: GeneratorOptions) {
    context = KotlinContext(schema: schema, options: options)
    let host = KotlinBridgeHost(options)
    var names = KotlinNamePool(reserving: ["BridgeComponent", KotlinComponentList.name])

    let entries = schema.bridges.filter { schema[$0.module].isGenerated && $0.heading.isOnAndroid }.map {
      KotlinComponentList.Entry(
        bridge: KotlinBridge($0, in: context), stub: names.claim($0.heading.typeName + "Component"))
    }
    components = entries.map { entry in
      let payloads = entry.bridge.events.map(\.declaration.payload)
      return file(entry.stub, of: entry.bridge.declaration.module, taking: payloads) { scope, out in
        KotlinComponentStub(bridge: entry.bridge, name: entry.stub, host: host).emit(in: scope, to: &out)
      }
    }
    responders = schema.channels.filter { schema[$0.module].isGenerated && $0.heading.isOnAndroid }.map { channel in
      let name = names.claim(channel.heading.typeName + "Responder")
      return file(name, of: channel.module, taking: channel.payloads) { scope, out in
        KotlinResponderStub(channel: KotlinChannel(channel, in: context), name: name).emit(in: scope, to: &out)
      }
    }
    registration = entries.first.map { first in
      file(KotlinComponentList.name, of: first.bridge.declaration.module) { scope, out in
        KotlinComponentList(entries, in: scope).emit(for: host, to: &out)
      }
    }
  }

  /// - Parameter payloads: Those whose types its methods name.
  private func file(
    _ name: String, of module: ModuleID, taking payloads: [Payload?] = [], _ emit: (KotlinScope, inout Printer) -> Void
  ) -> GeneratedFile {
    let package = context.packages.base
    let scope = KotlinScope(context: context, module: module, package: package).hiding([name])
    let piece = KotlinPiece(in: scope) { emit(scope, &$0) }
    // Only where it must, since this also silences the warnings about the user's own code.
    let annotations = payloads.contains(where: namesDeprecatedType) ? [scope.deprecationSuppression] : []
    let file = KotlinFile(scope: scope, annotations: annotations, pieces: [piece])
    let bytes = file.bytes.drop { $0 == UInt8(ascii: "\n") }
    let folder = package.folder.isEmpty ? "" : package.folder + "/"
    return GeneratedFile(path: folder + KotlinNames.unescaped(name) + ".kt", bytes: Array(bytes))
  }

  private func namesDeprecatedType(_ payload: Payload?) -> Bool {
    guard case .type(var type, _) = payload else { return false }
    while let id = type.innermost.typeID {
      if context.schema[id].heading.deprecation != nil { return true }
      guard case .alias(let alias) = context.schema[id].kind else { break }
      type = alias.type
    }
    return false
  }
}
