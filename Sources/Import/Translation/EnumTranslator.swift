import UIGenCore

/// Turns listed strings or numbers into an enum.
struct EnumTranslator {
  private let translator: Translator

  init(_ translator: Translator) {
    self.translator = translator
  }

  /// Strings or numbers from lists. Any string beside some listed ones makes an open enum.
  static func isEnum(_ shape: [Alternative]) -> Bool {
    let lists = shape.filter { $0.rules.values != nil }
    guard let first = lists.first?.rules, first.kind == .string || first.kind == .number else { return false }
    return shape.allSatisfy {
      $0.kind == first.kind
        && ($0.rules.values == nil
          ? $0.kind == .string && $0.rules.isUnconstrained : $0.rules.ignoresCase == first.ignoresCase)
    }
  }

  func type(of shape: [Alternative], as site: Translator.Site) -> TypeUse {
    let ignoresCase = shape.contains(where: \.rules.ignoresCase)
    var seen: Set<WireValue> = []
    var members: [(value: WireValue, member: Member)] = []
    for alternative in shape {
      let values = alternative.rules.values ?? []
      let listed = alternative.place["enum"]?.children.map(\.value)
      func notes(_ keys: String...) -> [String]? {
        let texts = keys.lazy.compactMap { alternative.place[$0]?.children.compactMap(\.string) }.first
        return listed == values && texts?.count == values.count ? texts : nil
      }
      let (names, docs) = (
        notes("x-enum-varnames", "x-enumNames", "enumNames"), notes("enumDescriptions", "x-enum-descriptions")
      )
      for (index, value) in values.enumerated() where seen.insert(ignoresCase ? value.folded : value).inserted {
        let member = Member(value.stringValue ?? value.description, at: alternative.place)
        let branch = values.count == 1 ? alternative.branch : nil
        if value.stringValue == nil {
          member.notes.name = Self.name(of: value, titled: names?[index] ?? branch?["title"]?.string)
        }
        let notes = translator.annotations.notes(of: branch.map { [$0] } ?? [], named: member.notes.name ?? member.key)
        member.notes.doc = notes.doc ?? docs.flatMap { $0[index].isEmpty ? nil : $0[index] }
        member.notes.deprecation = notes.deprecation
        members.append((value, member))
      }
    }
    guard shape[0].kind == .number, members.contains(where: { $0.value.intValue == nil }) else {
      return translator.declare(shape, as: site) { declaration in
        declaration.kind = .enumeration(isNumeric: shape[0].kind == .number, ignoresCase: ignoresCase)
        declaration.members = members.map(\.member)
        declaration.isOpen = shape.contains { $0.rules.values == nil }
      }
    }
    // An enum has no fractions, but a range can hold just one number.
    let ranges = members.map { value, member in
      let bounds = ["min", "max"].map { TypeUse.Facet(key: $0, text: value.description) }
      return Member(member.notes.name ?? member.key, TypeUse(.scalar(.double), bounds), at: member.place)
    }
    if ranges.count == 1, let only = ranges[0].type { return only }
    return translator.declare(shape, as: site) { ($0.kind, $0.members) = (.oneOf, ranges) }
  }

  private static func name(of number: WireValue, titled title: String?) -> String {
    if let name = title.map(Names.memberName), name.first?.isLetter == true { return name }
    let digits = number.description.map { $0 == "." ? "Point" : $0.isNumber ? String($0) : "" }.joined()
    return (number.description.first == "-" ? "minus" : "value") + digits
  }
}
