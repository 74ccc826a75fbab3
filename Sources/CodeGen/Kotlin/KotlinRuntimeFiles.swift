import UIGenCodeGen
import UIGenSchemaModel

/// The Kotlin runtime, in the user's package. A part that needs a library is written only where it is used.
package enum KotlinRuntimeFiles {
  package static func files(for schema: Schema, options: GeneratorOptions) -> [GeneratedFile] {
    let hasWebView = options.hosts.contains(.webview)
    let parts: [(name: String, text: StaticString, isNeeded: Bool)] = [
      ("Values", EmbeddedKotlinRuntime.values, true),
      ("Messaging", EmbeddedKotlinRuntime.messaging, true),
      ("Trees", EmbeddedKotlinRuntime.trees, true),
      ("Bridges", EmbeddedKotlinRuntime.bridges, true),
      ("Channels", EmbeddedKotlinRuntime.channels, hasWebView || !schema.channels.isEmpty),
      ("Android", EmbeddedKotlinRuntime.android, hasWebView || options.bridgeHost != nil),
      ("WebView", EmbeddedKotlinRuntime.webview, hasWebView),
    ]
    let package = KotlinPackages(schema: schema, options: options).runtime
    let header = "\(Banner.runtime)\n\n@file:OptIn(InternalUigenApi::class)\n\npackage \(package.name)\n\n"
    return parts.filter(\.isNeeded).map { name, text, _ in
      GeneratedFile(path: "\(package.folder)/\(name).kt", bytes: Array(header.utf8) + text.withUTF8Buffer(Array.init))
    }
  }
}
