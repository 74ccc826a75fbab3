import UIGenSchemaModel

extension TypeExpression {
  /// Sentences for a doc comment, on the rules that a type in code can't show.
  package func remarks(_ constraints: [Constraint], spell: (Double) -> String) -> [String] {
    switch self {
    case .optional(let wrapped), .nullable(let wrapped): return wrapped.remarks(constraints, spell: spell)
    case .embedded(let content, let own): return content.remarks(own + constraints, spell: spell)
    case .scalar, .any, .message, .node, .attributes, .list, .map, .named:
      let day = innermost == .scalar(.day) ? ["Only the day in UTC is sent."] : []
      return constraints.map { $0.sentence(spell: spell) } + day
    }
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
