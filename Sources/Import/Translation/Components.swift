import UIGenSchemaModel

/// The objects that `--nodes` makes components. Of two that have the same tag, only one can be.
final class Components {
  /// Nil without `--nodes`.
  let tag: ExactString?
  var declared: [ExactString: (rules: Rules, declaration: Declaration)] = [:]
  /// Whether it has been said that components are never closed.
  var hasNotedClosing = false
  private let tags: Tags

  init(tag: ExactString?, tags: Tags) {
    (self.tag, self.tags) = (tag, tags)
  }

  /// Whether an object always names its component, as it must where several are admitted.
  func isTagged(_ rules: Rules) -> Bool {
    tag.map { rules.required.contains($0) && tags.words(under: $0, in: rules) != nil } ?? false
  }

  /// An object's tag and its other rules, if it could be a component.
  func identity(of alternative: Alternative) -> (word: ExactString, rules: Rules)? {
    // A tag that is null counts as absent.
    guard let tag, let words = alternative.rules[tag].flatMap(tags.constants)?.filter({ $0 != .null }),
      words.count == 1,
      let word = words[0].stringValue, Names.isUsable(word), alternative.rules.values == nil
    else { return nil }
    return (ExactString(word), alternative.rules.without(tag))
  }
}
