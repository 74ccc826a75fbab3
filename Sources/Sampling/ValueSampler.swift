import UIGenCore
import UIGenSchemaModel

/// Makes values of a grammar's terms, as a writer would send them: with every default, and nothing unlisted.
package final class ValueSampler {
  package enum Style: Equatable {
    /// Nothing that could be left out.
    case least
    /// Small and typical, and the same every time.
    case example
    /// Whatever hasn't been shown yet, and after that, chance.
    case varied(seed: UInt64)
  }

  /// Thrown for something whose every value is past the limits of a record, or that can never be sent.
  package struct NoValue: Error {
    package init() {}
  }

  /// Where in a value the next part goes.
  struct Context {
    var key = ""
    var depth = 0
    /// How many containers lie between here and the root, or the end of the route.
    var looseness = 0
    /// What is left of the way to the term that this value is meant to show; empty at that term.
    var route: ArraySlice<Int>?
    var isInLaterBranch = false

    func inside(_ term: Term, part: Int, key: String? = nil) -> Context {
      let rest = route?.first == part ? route?.dropFirst() : nil
      let isSteered = route != nil
      return Context(
        key: key ?? self.key, depth: depth + term.levels,
        looseness: rest != nil ? 0 : isSteered ? 1 : looseness + min(term.levels, 1), route: rest,
        isInLaterBranch: isInLaterBranch)
    }

    /// The place of a child or a modifier, to which no route leads.
    func aside(key: String = "", levels: Int, looseness added: Int) -> Context {
      Context(key: key, depth: depth + levels, looseness: looseness + added, isInLaterBranch: isInLaterBranch)
    }
  }

  package let grammar: Grammar
  let style: Style
  var random: SeededRandom
  var variants: VariantTracker?
  /// How many more bytes the value may spend on what it could do without.
  var allowance = 0
  /// Set whenever a value's term has more to show than that value did.
  var hasMoreToShow = false
  /// The event that the latest message's case names.
  var namedEvent: EventReference?
  /// How often each container with many slots has been made.
  var wideVisits: [Term.ID: Int] = [:]
  package private(set) lazy var plainestComponent = findPlainestComponent()

  package init(_ grammar: Grammar, style: Style) {
    self.grammar = grammar
    self.style = style
    random = SeededRandom(seed: 0)
    if case .varied(let seed) = style { (random, variants) = (SeededRandom(seed: seed), VariantTracker(grammar)) }
  }

  var isVaried: Bool { variants != nil }

  /// Whether the term has a value that a record can hold, or for an example, that people would read.
  func canMake(_ id: Term.ID, atDepth depth: Int = 0) -> Bool {
    grammar.hasValue(id, atDepth: depth) && (style != .example || grammar.smallestBytes(of: id) <= 10_000)
  }

  /// - Parameter key: The key that the value will stand under, which suggests its words.
  package func value(of id: Term.ID, key: String = "", atDepth depth: Int = 0) throws(NoValue) -> WireValue {
    guard canMake(id, atDepth: depth) else { throw NoValue() }
    let value = value(of: id, key: key, atDepth: depth, route: variants?.route(from: id))
    if variants?.route(from: id) != nil { hasMoreToShow = true }
    return value
  }

  func value(of id: Term.ID, key: String = "", atDepth depth: Int = 0, route: [Int]?) -> WireValue {
    allowance = style == .least ? 0 : style == .example ? 200 : 600
    namedEvent = nil
    return make(id, at: Context(key: key, depth: depth, route: route?[...]))
  }

  func make(_ id: Term.ID, at context: Context) -> WireValue {
    var (id, context) = (id, context)
    while case .union(let options) = grammar[id].form {
      // Where no message is declared any value will do, and a word is the most like one.
      if id == Grammar.message, !grammar.hasMessages { return "tapped" }
      let position = choose(among: options, of: id, at: context)
      context.route = context.route?.isEmpty == false ? context.route?.dropFirst() : nil
      id = options[position]
      if grammar[id].isLaterBranch { context.isInLaterBranch = true }
    }
    let term = grammar[id]
    namedEvent = term.event ?? namedEvent
    let extent = variant(of: id, at: context).flatMap(VariantTracker.Extent.init)
    let names = [term.label.name, context.key]
    allowance -= 8
    switch term.form {
    case .constant(let value): return value
    case .bool: return .bool(!isVaried || random.isOne(in: 2))
    case .number(let numbers): return number(among: numbers, extent, names: names)
    case .text(let texts): return .string(text(among: texts, extent, names: names))
    case .list(let list): return .array(items(of: term, list, extent, at: context))
    case .object(let container): return .object(members(of: id, container, extent, at: context))
    case .node(let component, let container):
      let attributes = members(of: id, container, extent, at: context)
      return node(component, term, attributes: attributes, at: context)
    case .embedded(let content): return .string(make(content, at: context.inside(term, part: 0)).description)
    case .attributes: return .attributes(modifiers(for: nil, at: context))
    case .union: return .null
    }
  }

  /// Whether to add something that the value could do without.
  func canAfford(_ id: Term.ID, at context: Context) -> Bool {
    context.looseness <= (isVaried ? 4 : 2) && grammar.size(of: id).bytes <= allowance
      && grammar.hasValue(id, atDepth: context.depth)
  }

  private func variant(of id: Term.ID, at context: Context) -> Int? {
    let isFree = context.route == nil && allowance > 0 && context.looseness <= 4
    guard isFree || context.route?.isEmpty == true else { return nil }
    return variants?.takeVariant(at: VariantTracker.Visit(id: id, isInLaterBranch: context.isInLaterBranch))
  }

  private func choose(among options: [Term.ID], of id: Term.ID, at context: Context) -> Int {
    if let forced = context.route?.first { return forced }
    func isPossible(_ position: Int) -> Bool {
      !grammar[options[position]].isUnlisted && grammar.hasValue(options[position], atDepth: context.depth)
    }
    func isFitting(_ position: Int) -> Bool {
      isPossible(position) && !grammar[options[position]].isDeprecated && canAfford(options[position], at: context)
    }
    if let unshown = variant(of: id, at: context), isPossible(unshown) { return unshown }
    if isVaried {
      var drawn = random.number(below: options.count)
      if options[drawn] == Grammar.null || grammar[options[drawn]].isOtherSpelling {
        drawn = random.number(below: options.count)
      }
      if isFitting(drawn) { return drawn }
    }
    if id == Grammar.tree, let plainest = plainestComponent, isPossible(plainest.index) { return plainest.index }
    if !isVaried, let first = options.indices.first(where: isFitting) { return first }
    let smallest = grammar.size(of: id)
    return options.firstIndex { grammar.size(of: $0) == smallest && !grammar[$0].isUnlisted }
      ?? options.indices.first(where: isPossible) ?? 0
  }
}
