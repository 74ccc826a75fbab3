import UIGenCodeGen
import UIGenSchemaModel

/// A class of values: a struct, a payload, or one case of a union.
struct KotlinClass {
  struct Property {
    let name: String
    let type: TypeExpression
    /// Nil for the one `value` of a case or a branch.
    var field: KotlinField?
    var isSecret = false

    init(_ field: KotlinField) {
      (name, type, isSecret) = (field.name, field.typeExpression, field.isSecret)
      self.field = field
    }

    init(value type: TypeExpression, isSecret: Bool) {
      (name, self.type, self.isSecret) = ("value", type, isSecret)
    }
  }

  let name: String
  /// How its own body refers to it as a type, and to call its constructor.
  var reference: (type: String, value: String)
  var properties: [Property]
  /// Whether it has the type parameter `scope.message`.
  var isGeneric = false
  var supertype: String
  /// Whether it is a case of a generic union, whose `map` it must have even if it holds no message.
  var overridesMap = false
  let scope: KotlinScope

  var hasMap: Bool { isGeneric || overridesMap }
  var typeParameters: String { isGeneric ? "<out \(scope.message) : \(scope.runtime("WireEncodable"))>" : "" }

  /// Writes a data class, or a data object if it has no properties.
  func emit(to out: inout Printer, members: ((inout Printer) -> Void)? = nil) {
    let hasSecrets = properties.contains(where: \.isSecret)
    let hasBody = members != nil || hasSecrets || hasMap
    emitHeader(closing: " : \(supertype)\(hasBody ? " {" : "")", to: &out)
    guard hasBody else { return }
    out.indented { out in
      if hasMap { emitMap(to: &out) }
      if hasSecrets { emitToString(to: &out) }
      members?(&out)
    }
    out.line("}")
  }

  /// Writes the KDoc of `map`, and gives what goes before its `=` or its body.
  func introduceMap(to out: inout Printer) -> String {
    let new = scope.unhiddenName("NewMessage")
    let inner = scope.hiding([new])
    let old = isGeneric ? scope.message : inner.kotlin("Nothing")
    // The new type parameter hides a class of its own name.
    let type = reference.type == new ? "\(scope.package.name).\(new)" : reference.type
    out.blankLine()
    if !overridesMap { out.kdoc(["The same value with every message in it transformed."]) }
    return "\(overridesMap ? "override" : "public") fun <\(new) : \(inner.runtime("WireEncodable"))> "
      + "map(transform: (\(old)) -> \(new)): \(type)\(isGeneric ? "<\(new)>" : "")"
  }

  private func emitHeader(closing: String, to out: inout Printer) {
    guard !properties.isEmpty else { return out.line("public data object \(name)\(closing)") }
    let opening = "public data class \(name)\(typeParameters)("
    let parameters = properties.map { "public val " + ($0.field?.parameter ?? "\($0.name): \(scope.spell($0.type))") }
    let isPlain = properties.count == 1 && properties[0].field?.hasIntroduction != true
    guard !isPlain else { return out.arguments(opening, parameters, ")" + closing) }
    out.block(opening, closing: ")" + closing) { out in
      for (property, parameter) in zip(properties, parameters) {
        property.field?.introduce(to: &out)
        out.line("\(parameter),")
      }
    }
  }

  private func emitMap(to out: inout Printer) {
    let head = introduceMap(to: &out) + " ="
    guard isGeneric else { return out.assignment(head, "this") }
    let arguments = properties.map {
      scope.schema.kotlinMapping($0.name == "transform" ? "this.transform" : $0.name, of: $0.type)
    }
    out.line(head)
    out.indented { $0.arguments(reference.value + "(", arguments) }
  }

  private func emitToString(to out: inout Printer) {
    let parts = properties.enumerated().map { index, property in
      let label = KotlinNames.unescaped(property.name)
      let isBare = property.name.utf8.allSatisfy { $0 < 0x80 && $0 != UInt8(ascii: "`") }
      let value = property.isSecret ? #"\$redacted"# : isBare ? "$" + label : "${\(property.name)}"
      return "\(label)=\(value)\(index == properties.count - 1 ? ")\"" : ", ")"
    }
    let (head, start) = ("override fun toString(): \(scope.kotlin("String")) =", "\"\(KotlinNames.unescaped(name))(")
    out.blankLine()
    guard parts.reduce(start.utf8.count, { $0 + $1.utf8.count }) + out.indentation + 4 > Printer.lineWidth else {
      return out.assignment(head, start + parts.joined())
    }
    out.line(head)
    out.indented { $0.filled(start, parts, restart: "    \"", lineEnd: "\" +") }
  }
}

extension Printer {
  /// Writes the method by which a value finds its codec. That of a generic type is of the erased one.
  mutating func wireCodec(of type: String?, in scope: KotlinScope) {
    blankLine()
    assignment("override fun wireCodec(): \(scope.runtime("WireCodec"))<\(type ?? "*")> =", "Companion")
  }

  /// Writes what the companion of a generic type needs to read its messages.
  mutating func typedReading(of type: String, in scope: KotlinScope) {
    let message = scope.message
    let parameters = [
      "text: " + scope.kotlin("String"), "messageCodec: \(scope.runtime("WireCodec"))<\(message)>",
      "catalogs: \(scope.kotlin("List"))<\(scope.runtime("NodeCatalog"))> = emptyList()",
    ]
    blankLine()
    kdoc(["Reads JSON text. Its messages are read by [messageCodec], and its nodes are checked against [catalogs]."])
    arguments(
      "public fun <\(message) : \(scope.runtime("WireEncodable"))> fromJson(", parameters,
      "): \(type)<\(message)> = \(scope.runtime("TreeCodecs")).fromJson(this, text, messageCodec, catalogs)")
  }
}
