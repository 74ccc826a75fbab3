import UIGenSchemaModel

/// The sentences of a doc comment that say what a type in code can't: bounds and defaults.
extension Schema {
  /// A default or a pattern is cut short past this many scalars.
  private static let quotationLimit = 72

  /// Nil if there is nothing to say. An alias speaks for itself, so the fields of its type don't repeat it.
  ///
  /// - Parameter spell: A default as the language writes it, where its JSON would mislead.
  package func remarks(on field: Field, spell: (TypedValue) -> String? = { _ in nil }) -> String? {
    let bounds = remarks(on: field.type, field.constraints)
    guard let value = field.defaultValue else { return bounds }
    // Comments travel further than code: into published docs, and over shared screens.
    let fallback =
      holdsSensitive(resolve(field))
      ? "It has a default." : "The default is \(Self.quotation(spell(value) ?? value.json.description))."
    return bounds.map { $0 + " " + fallback } ?? fallback
  }

  package func remarks(on declaration: TypeDeclaration) -> String? {
    guard case .alias(let alias) = declaration.kind else { return nil }
    return remarks(on: alias.type, alias.constraints)
  }

  private func remarks(on type: TypeExpression, _ constraints: [Constraint]) -> String? {
    switch type {
    case .optional(let wrapped), .nullable(let wrapped): return remarks(on: wrapped, constraints)
    case .embedded(let content, let own): return remarks(on: content, own + constraints)
    case .scalar, .any, .message, .node, .attributes, .list, .map, .named:
      let isDay = if case .scalar(.day) = type.innermost { true } else { false }
      guard isDay || !constraints.isEmpty else { return nil }
      let unit = resolve(type).base.lengthUnit ?? "item"
      let sentences = constraints.map { Self.sentence(on: $0, unit: unit) }
      return (sentences + (isDay ? ["Only the day in UTC is sent."] : [])).joined(separator: " ")
    }
  }

  /// `From 1 to 5.` or `At most 3 items.`
  private static func sentence(on constraint: Constraint, unit: String) -> String {
    switch constraint {
    case .pattern(let pattern): return "Matches \(quotation(pattern.source))."
    case .range, .length:
      let summary = constraint.summary(unit: unit, spell: Limits.spell)
      return
        (summary.first?.isLetter == true ? summary.prefix(1).uppercased() + summary.dropFirst() : "From " + summary)
        + "."
    }
  }

  private static func quotation(_ text: String) -> String {
    let isLong = text.utf8.count > quotationLimit && text.unicodeScalars.count > quotationLimit
    return SourceText.code(isLong ? String(text.unicodeScalars.prefix(quotationLimit - 12)) + "…" : text)
  }
}

extension Heading {
  /// What documents it as a parameter: its `doc`, and then the remarks.
  package func doc(adding remarks: String?) -> String? {
    guard let doc, let remarks else { return doc ?? remarks }
    let lines = SourceText.commentLines(doc)
    let endsSentence = lines.count == 1 && lines[0].utf8.last?.isOne(of: ".!?") == true
    return lines.joined(separator: "\n") + (endsSentence ? " " : "\n\n") + remarks
  }
}

extension Since {
  /// `2.3`, or `2.3 on iOS, and 1.9 on Android`.
  package var phrase: String {
    guard case .perPlatform(let versions) = self else { return description }
    return Platform.allCases.compactMap { platform in versions[platform].map { "\($0) on \(platform.title)" } }
      .joined(separator: ", and ")
  }
}
