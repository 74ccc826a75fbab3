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

  /// An object's tag and its other rules, if it could be a component.
  func identity(of alternative: Alternative) -> (word: ExactString, rules: Rules)? {
    guard let tag, let words = tags.words(under: tag, in: alternative.rules), words.count == 1,
      let word = words[0].stringValue, Names.isUsable(word), alternative.rules.values == nil
    else { return nil }
    return (ExactString(word), alternative.rules.without(tag))
  }
}
