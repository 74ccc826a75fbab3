import UIGenDiagnostics

/// Every loaded module, with all names resolved and all rules checked. Declarations refer to each other by index.
package struct Schema: Sendable {
  /// What a `SourceLocation`'s `file` indexes.
  package var files: [SourceFile] = []
  /// Each module comes after those that it imports, and otherwise in the order of their names.
  package var modules: [Module] = []
  /// Types and messages.
  package var types: [TypeDeclaration] = []
  package var components: [Component] = []
  package var modifiers: [Modifier] = []
  package var bridges: [Bridge] = []
  package var channels: [Channel] = []
  /// Whether any declaration has a `pattern`.
  package var hasPatterns = false

  package init() {}

  package subscript(id: ModuleID) -> Module { _read { yield modules[id.index] } }
  package subscript(id: TypeID) -> TypeDeclaration { _read { yield types[id.index] } }
  package subscript(id: ComponentID) -> Component { _read { yield components[id.index] } }
  package subscript(id: ModifierID) -> Modifier { _read { yield modifiers[id.index] } }
  package subscript(id: BridgeID) -> Bridge { _read { yield bridges[id.index] } }
  package subscript(id: ChannelID) -> Channel { _read { yield channels[id.index] } }
}

/// An index into one of a schema's arrays.
package struct DeclarationID<Declaration>: Hashable, Comparable, Sendable {
  package let index: Int

  package init(_ index: Int) {
    self.index = index
  }

  package static func < (left: Self, right: Self) -> Bool { left.index < right.index }
}

package typealias ModuleID = DeclarationID<Module>
package typealias TypeID = DeclarationID<TypeDeclaration>
package typealias ComponentID = DeclarationID<Component>
package typealias ModifierID = DeclarationID<Modifier>
package typealias BridgeID = DeclarationID<Bridge>
package typealias ChannelID = DeclarationID<Channel>

package struct Module: Sendable {
  /// An ASCII identifier that is no keyword of Swift.
  package var name: String
  package var location: SourceLocation
  /// Goes before top-level Swift names; often empty.
  package var prefix = ""
  package var doc: String?
  /// Of its components, and of the `node` values that it spells.
  package var nodes = NodeLayout.pairs
  /// Direct imports only. A type may reach further ones through their aliases and defaults.
  package var imports: [ModuleID] = []
  /// Indices into the schema's files.
  package var files: [Int] = []
  /// Whether the user named it. A module that was only found through an import is not generated.
  package var isGenerated: Bool

  // In the order of declaration, file by file.
  package var types: [TypeID] = []
  package var components: [ComponentID] = []
  package var modifiers: [ModifierID] = []
  package var bridges: [BridgeID] = []
  package var channels: [ChannelID] = []
}
