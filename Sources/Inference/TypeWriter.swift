import UIGenSchemaModel
import UIGenYAMLWriter

/// Turns summaries into type expressions, and names and declares the types that those need.
final class TypeWriter {
  private(set) var declarations: [YAMLEntry] = []
  var groups = NodeGroups([])
  /// Whether a key that was always there, and sometimes `null`, is `nullable` and not optional.
  private let keepsNull: Bool
  private var takenNames: Set<String>
  private var lastNumbers: [String: Int] = [:]
  private var structs: [ObjectIdentifier: String] = [:]
  /// Enums and `oneOf`s by their content, so that equal ones are declared once.
  private var choices: [[String]: String] = [:]

  /// Where a value stands, which is what its type is named after.
  struct Use {
    var key: String
    var owner: String
    var isItem = false
    /// There every number is a double to the host, however whole it happens to be.
    var isInAttribute = false
  }

  init(avoiding names: [String], keepsNull: Bool) {
    self.keepsNull = keepsNull
    takenNames = Set(names.map { Self.typeName($0).lowercased() } + YAMLEntry.reservedWords)
  }

  /// Declares the type of whole documents, under a name that has been kept free.
  func declare(document seen: ValueSummary, as name: String) {
    seen.objects?.settleCases()
    if seen.kinds.nonzeroBitCount == 1, seen.nulls == 0, let objects = seen.objects, !objects.isMap {
      return declare(objects, as: name)
    }
    if seen.holdsOnlyNodes {
      let admitted = groups.group(for: seen, under: "").components.sorted()
      return declarations.append(YAMLEntry(name, short: Self.nodeType(admitted), for: "type"))
    }
    let isPlural = name.hasSuffix("s") && !name.hasSuffix("ss")
    let type = expression(for: seen, Use(key: isPlural ? name : name + " item", owner: ""))
    declarations.append(YAMLEntry(name, short: type, for: "type"))
  }

  /// What `children` may be `of`: a list of components, or the name of one.
  func children(_ seen: ValueSummary, _ use: Use) -> String {
    let group = groups.group(for: seen, under: use.key)
    return alias(for: group, in: use.owner)
      ?? "[\(group.components.sorted().map(YAMLEntry.scalar).joined(separator: ", "))]"
  }

  func fields(of objects: ObjectSummary, in owner: String, besides tag: String? = nil) -> [YAMLEntry] {
    objects.fields.filter { $0.key != tag }.map { key, seen in
      field(
        seen, isOptional: seen.count < objects.count, Use(key: key, owner: owner, isInAttribute: objects.isInAttribute))
    }
  }

  func field(_ seen: ValueSummary, isOptional: Bool, _ use: Use) -> YAMLEntry {
    // A hidden value may be where a struct that holds itself ends.
    let isOptional = isOptional || keepsNull && seen.redactions > 0 && seen.objects != nil
    var type = expression(for: seen, use, isOptional: isOptional)
    if keepsNull, !isOptional, type.hasSuffix("?"), type != "any?" { type = "nullable<\(type.dropLast())>" }
    let field = YAMLEntry(use.key, short: type, for: "type")
    if Self.isSecret(seen, under: use.key) { field.set("sensitive", to: "true") }
    return field
  }

  /// The type of a payload that isn't written as fields. It can be `sensitive` only through an alias.
  func payload(_ seen: ValueSummary, isOptional: Bool, _ use: Use) -> String {
    guard Self.isSecret(seen, under: use.key) else { return expression(for: seen, use, isOptional: isOptional) }
    let (type, name) = (expression(for: seen, use), freshName(for: use, suffix: "Secret"))
    let alias = YAMLEntry(name, short: type, for: "type")
    alias.set("sensitive", to: "true")
    declarations.append(alias)
    return isOptional ? name + "?" : name
  }

  private static func isSecret(_ seen: ValueSummary, under key: String) -> Bool {
    seen.redactions > 0
      || (seen.strings.count > 0 ? Heuristics.isSecret(key) : !seen.hasBools && Heuristics.endsInSecret(key))
  }

  func expression(for seen: ValueSummary, _ use: Use, isOptional: Bool = false) -> String {
    // Only a field can be marked sensitive.
    if use.isItem, seen.redactions > 0 { seen.strings.add("$redacted") }
    let isAnything = seen.isOpaque || seen.kinds.nonzeroBitCount >= 4 && !use.isInAttribute && !seen.hasNodes
    let branches = isAnything ? [] : branches(of: seen, use)
    var type = branches.first?.type ?? "any"
    if branches.count > 1 {
      // A choice among built-in types is shared by unrelated keys, so it is named after what it holds.
      let isGeneric = seen.components.isEmpty && !branches.contains { $0.type.contains(where: \.isUppercase) }
      let namesake = isGeneric ? Use(key: branches.map(\.name).joined(separator: " or "), owner: "") : use
      type = declare(branches.flatMap { [$0.name, $0.type] }, for: namesake) { name in
        YAMLEntry(name, [YAMLEntry("oneOf", branches.map { YAMLEntry($0.name, $0.type) })])
      }
    }
    return isOptional || seen.nulls > 0 && (type != "any" || seen.nulls == seen.count) ? type + "?" : type
  }

  /// A name that no declaration has, nor any name that is generated from one.
  func freshName(for use: Use, suffix: String = "") -> String {
    var own = Self.typeName(use.key)
    if use.isItem, own.hasSuffix("ies") {
      own = own.dropLast(3) + "y"
    } else if use.isItem, own.hasSuffix("s"), !own.hasSuffix("ss"), !own.hasSuffix("us"), own.count > 3 {
      own.removeLast()
    }
    let qualified = (use.owner.isEmpty ? "" : Self.typeName(use.owner)) + own + suffix
    let preferred = Self.vagueNames.contains(own[...]) ? [qualified] : [own + suffix, qualified]
    var name = preferred.first { !takenNames.contains($0.lowercased()) } ?? qualified
    while takenNames.contains(name.lowercased()) {
      lastNumbers[qualified, default: 1] += 1
      name = qualified + String(lastNumbers[qualified, default: 1])
    }
    takenNames.insert(name.lowercased())
    return name
  }

  /// ASCII words in upper camel case.
  static func typeName(_ key: String) -> String {
    let words = key.utf8.split { !Heuristics.isLetter($0) && !Heuristics.isDigit($0) }.map {
      String(decoding: $0, as: UTF8.self)
    }
    let name = String(words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined().suffix(60))
    return name.first?.isUppercase == true ? name : "Value" + name
  }

  private static let vagueNames = Set(
    """
    Any Value Data Type Kind Item Entry List Map Style Mode State Status Result Error Object Info Option Options Content \
    Size Color Font Image Text
    """.split(separator: " "))

  private func branches(of seen: ValueSummary, _ use: Use) -> [(name: String, type: String)] {
    // Among several, the plain name goes to the choice.
    var (inner, item) = (use, use)
    item.isItem = true
    func part(_ suffix: String) -> Use {
      inner.key = seen.kinds.nonzeroBitCount > 1 ? "\(use.key) \(suffix)" : use.key
      return inner
    }
    var branches: [(name: String, type: String)] = []
    if seen.hasBools { branches.append(("flag", "bool")) }
    if seen.hasNumbers {
      branches.append(
        ("number", seen.needsDouble || use.isInAttribute && !Heuristics.isCount(use.key) ? "double" : "int"))
    }
    if let values = seen.strings.enumValues(under: use.key) {
      let type = declare(values, for: part("name")) { name in
        let list = YAMLEntry("enum", "[\(values.map(YAMLEntry.scalar).joined(separator: ", "))]")
        list.comment = "guessed from \(seen.strings.count) values"
        return YAMLEntry(name, [list])
      }
      branches.append(("name", type))
    } else if seen.strings.count > 0 {
      branches.append(("text", seen.strings.format(under: use.key).row.name))
    }
    if seen.hasMessages { branches.append(("message", "message")) }
    if seen.hasNodes { branches += nodeBranches(of: seen, use) }
    if seen.hasAttributes { branches.append(("attributes", "attributes")) }
    if let items = seen.items, items.count > 0 || !seen.hasAttributes {
      branches.append(("list", "list<\(expression(for: items, item))>"))
    }
    seen.objects?.settleCases()
    if let objects = seen.objects, objects.isMap {
      branches.append(("map", "map<\(objects.mapValues.map { expression(for: $0, item) } ?? "any")>"))
    } else if let objects = seen.objects {
      branches.append(("fields", name(of: objects, part("fields"))))
    }
    return branches
  }

  private func nodeBranches(of seen: ValueSummary, _ use: Use) -> [(name: String, type: String)] {
    guard !seen.components.isEmpty else { return [("view", "node")] }
    let group = groups.group(for: seen, under: use.key)
    let tagged = alias(for: group, in: use.owner) ?? Self.nodeType(group.components.sorted())
    // A tag can be left out only where one component is admitted.
    let implied = group.components.count > 1 ? seen.impliedComponents.sorted() : []
    return [("view", tagged)]
      + implied.enumerated().map { ("untagged\($0 == 0 ? "" : String($0 + 1))", Self.nodeType([$1])) }
  }

  /// Nil for so few components that they are best named in place.
  private func alias(for group: NodeGroups.Group, in owner: String) -> String? {
    guard group.components.count > 2, group.alias == nil else { return group.alias }
    let type = Self.nodeType(group.components.sorted())
    let key = Self.vagueSlots.contains(group.namesake) ? "element" : group.namesake
    group.alias = declare([type], for: Use(key: key, owner: owner, isItem: true)) {
      YAMLEntry($0, short: type, for: "type")
    }
    return group.alias
  }

  private static let vagueSlots = ["", "children", "child", "items", "body", "content"]

  private static func nodeType(_ components: [String]) -> String { "node<\(components.joined(separator: "|"))>" }

  private func name(of objects: ObjectSummary, _ use: Use) -> String {
    if let known = structs[ObjectIdentifier(objects)] { return known }
    let name = freshName(for: use)
    declare(objects, as: name)
    return name
  }

  private func declare(_ objects: ObjectSummary, as name: String) {
    structs[ObjectIdentifier(objects)] = name
    guard let tag = objects.tag else {
      let fields = fields(of: objects, in: name)
      return declarations.append(YAMLEntry(name, [YAMLEntry("fields", fields)]))
    }
    let cases = objects.cases.map { key, summary in
      let data = fields(of: summary.current, in: key, besides: tag)
      return YAMLEntry(key, YAMLEntry.section("data", data), ifEmpty: "~")
    }
    declarations.append(YAMLEntry(name, [YAMLEntry("tag", YAMLEntry.scalar(tag)), YAMLEntry("cases", cases)]))
  }

  private func declare(_ content: [String], for use: Use, _ make: (String) -> YAMLEntry) -> String {
    if let known = choices[content] { return known }
    let name = freshName(for: use)
    choices[content] = name
    declarations.append(make(name))
    return name
  }
}

extension ObjectSummary {
  /// Whether it has no key to declare.
  fileprivate var isMap: Bool { fields.isEmpty && tag == nil }
}
