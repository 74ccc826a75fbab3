import UIGenCore
import UIGenSchemaModel

/// Tells the records of declared envelopes apart, and gives each its rules.
///
/// JSON Schema can't count the keys that a record has. So among templates with as many constants, the one that requires
/// more goes first, which differs from readers only for a record with the keys of several.
struct EnvelopeRules {
  /// One template, as all the channels that have it use it.
  struct Form {
    let template: Template
    /// What a record of it must keep.
    var rules: Keywords = [:]
    /// The actions that are declared for it, and who may send each.
    var actions: [(word: String, senders: [Side])] = []

    fileprivate var fit: Keywords {
      let needs = template.leaves.compactMap { leaf -> Keywords? in
        if let constant = leaf.constant { return .requiring(["const": constant], at: leaf.path) }
        return leaf.placeholder.map(template.requires) == true
          ? .requiring(["not": ["type": "null"]], at: leaf.path) : nil
      }
      return .allOf(needs)
    }

    fileprivate func naming(_ words: [String]) -> Keywords {
      .requiring(.among(words), at: template.path(of: .action) ?? [])
    }

    /// Without constants, a template takes only what is declared for it.
    fileprivate var claim: Keywords? {
      if template.constantCount > 0 { return fit }
      return template.kind.isCall ? .allOf([fit, naming(actions.map(\.word))]) : nil
    }
  }

  private let forms: [Form]

  init(_ forms: [Form]) {
    func rank(_ form: Form) -> [Int] {
      let required = form.template.leaves.count { $0.placeholder.map(form.template.requires) == true }
      return [form.template.constantCount, required, form.template.kind.isCall ? 1 : 0, -form.template.leaves.count]
    }
    self.forms = forms.sorted { rank($1).lexicographicallyPrecedes(rank($0)) }
  }

  /// Holds for what is no such record. They come before the wrapper, whose `body` they may share.
  var exclusion: Keywords { forms.isEmpty ? [:] : ["not": Keywords.anyOf(forms.compactMap(\.claim)).json] }

  func rules(from side: Side?, orElse others: Keywords) -> Keywords {
    let forms = forms.filter { $0.template.isWritten(by: side) }
    var steps: [(test: Keywords, rules: Keywords)] = []
    for count in Set(forms.map(\.template.constantCount)).sorted(by: >) {
      let level = forms.filter { $0.template.constantCount == count }
      for form in level {
        let sender = side ?? form.template.sender
        let allowed = form.actions.filter { sender.map($0.senders.contains) ?? true }.map(\.word)
        if !allowed.isEmpty { steps.append((.allOf([form.fit, form.naming(allowed)]), form.rules)) }
      }
      steps += level.compactMap { form in form.claim.map { ($0, form.template.kind.isCall ? .nothing : form.rules) } }
    }
    let lastResorts = forms.filter { $0.claim == nil }.map { Keywords.allOf([$0.fit, $0.rules]) }
    return steps.reversed().reduce(.anyOf([others] + lastResorts)) { .when($1.test, then: $1.rules, otherwise: $0) }
  }
}

extension Keywords {
  /// The value at the end of the path must be there, and keep the rules.
  static func requiring(_ rules: Keywords, at path: [Template.Step]) -> Keywords {
    path.reversed().reduce(rules) { inner, step in
      switch step {
      case .key(let key): .object([(key.string, inner)], required: [key.string])
      case .index(let index): ["type": "array", "minItems": .number(Double(index + 1))] + .item(index, inner)
      }
    }
  }

  /// The value at the end of the path must keep the rules, if it is there.
  static func allowing(_ rules: Keywords, at path: [Template.Step]) -> Keywords {
    path.reversed().reduce(rules) { inner, step in
      switch step {
      case .key(let key): .members([(key.string, inner)])
      case .index(let index): .item(index, inner)
      }
    }
  }

  private static func item(_ index: Int, _ rules: Keywords) -> Keywords {
    ["prefixItems": .array(Array(repeating: true, count: index) + [rules.json])]
  }
}
