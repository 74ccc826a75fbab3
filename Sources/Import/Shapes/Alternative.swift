import UIGenSchemaModel

/// One way to fit a schema. A schema's *shape* is a list of these, and a value must fit at least one.
struct Alternative {
  /// Why values of its kind are allowed.
  enum Standing: Comparable {
    /// Nothing rules them out.
    case unmentioned
    /// Only because a schema with `properties` or `items` lacks its `type`, which people don't mean.
    case accidental
    case stated
  }

  /// Which keys or items an `unevaluated…` keyword would leave alone.
  enum Evaluation: Comparable {
    case declared
    /// Those declared, and others that aren't known.
    case unknown
    case all
  }

  var rules: Rules
  /// The schema that says most about it.
  var place: JSONNode
  /// The definitions that it came through, the outermost first.
  var sources: [JSONNode] = []
  /// The innermost branch of a union that it came through.
  var branch: JSONNode?
  var standing = Standing.unmentioned
  var evaluation = Evaluation.declared
  /// The tag, if this stands for the objects whose tag no condition names.
  var openTag: ExactString?

  var kind: Rules.Kind { rules.kind }

  /// The shape that takes every value.
  static func all(at place: JSONNode) -> [Alternative] {
    Rules.Kind.allCases.map { Alternative(rules: Rules($0), place: place) }
  }

  func intersection(_ other: Alternative) -> Alternative? {
    guard let both = rules.intersection(other.rules) else { return nil }
    return Alternative(
      rules: both, place: both == other.rules ? other.place : place, sources: sources.merging(other.sources),
      branch: branch ?? other.branch, standing: max(standing, other.standing),
      evaluation: max(evaluation, other.evaluation), openTag: openTag ?? other.openTag)
  }
}

extension [Alternative] {
  /// Of a shape without repeats.
  var takesAll: Bool { count(where: \.rules.isUnconstrained) == Rules.Kind.allCases.count }

  /// Without those that repeat the rules of an earlier one.
  var withoutRepeats: [Alternative] {
    guard count > 1 else { return self }
    var positions: [Rules: Int] = [:]
    var result: [Alternative] = []
    for alternative in self {
      guard let position = positions[alternative.rules] else {
        positions[alternative.rules] = result.count
        result.append(alternative)
        continue
      }
      // An alternative is accidental only if every way to it is.
      if result[position].standing == .accidental { result[position] = alternative }
      result[position].evaluation = Swift.max(result[position].evaluation, alternative.evaluation)
    }
    return result
  }
}
