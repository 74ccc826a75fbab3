import UIGenCore

/// A regular expression as JSON Schema means it: ECMAScript's syntax, over Unicode scalars, and found anywhere in a
/// text unless it is anchored. It is compiled here, once, so that every reader gives the same answer in linear time.
package final class Pattern: Hashable, Sendable {
  package struct Failure: Error, Sendable {
    package var message: String
    package var hint: String?
    /// Where in the source, in Unicode scalars.
    package var offset: Int?
    package var isTooLarge = false
  }

  package let source: String
  /// Minimal, for those who search for texts that match.
  package let dfa: DFA
  /// What generated code carries. `Automaton` gives the format.
  package let table: String
  package let automaton: _UIGen1.Automaton

  package init(_ source: String) throws(Failure) {
    var budget = PatternBudget()
    let nfa = try NFA(PatternParser.parse(source), budget: &budget)
    self.source = source
    dfa = try SubsetConstruction.dfa(for: nfa, budget: budget).minimized()
    table = try PatternTable.text(of: dfa)
    automaton = _UIGen1.Automaton(table: table)
  }

  package func matches(_ text: String) -> Bool { automaton.matches(text) }

  package func matches(_ text: _UIGen1.Bytes) -> Bool { automaton.matches(text) }

  /// By bytes: `==` on strings would take two spellings of "é" for one pattern.
  package static func == (left: Pattern, right: Pattern) -> Bool {
    left === right || left.source.utf8.elementsEqual(right.source.utf8)
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(source) }
}
