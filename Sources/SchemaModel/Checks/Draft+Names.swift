import UIGenCore
import UIGenDiagnostics

extension Draft {
  /// Checks that no two declarations of a module give one name in code. No other check needs the outcome, so in a large
  /// schema it runs on a copy, beside `otherChecks`.
  mutating func checkTopLevelNames(beside otherChecks: (inout Draft) -> Void) {
    var copy = self
    copy.faults = Faults()
    let names = copy
    let worker = schema.types.count + schema.components.count > 2000 ? Worker(names.checkTopLevelNames) : nil
    otherChecks(&self)
    if let worker { worker.join() } else { names.checkTopLevelNames() }
    faults.add(contentsOf: names.faults)
  }

  private func checkTopLevelNames() {
    let headings = schema.modifiers.map(\.field.heading)
    let keys = Dictionary(headings.map { (ExactString($0.key), 1) }, uniquingKeysWith: +)
    let names = Dictionary(headings.map { ($0.memberName.filter { $0 != "_" }, 1) }, uniquingKeysWith: +)
    for (index, module) in schema.modules.enumerated() {
      checkTypeNames(of: module)
      // Following the imports of every module would take quadratic time in a long chain of them.
      let mayClash = module.modifiers.map { headings[$0.index] }.contains {
        keys[ExactString($0.key)] != 1 || names[$0.memberName.filter { $0 != "_" }] != 1
      }
      if mayClash { checkModifiers(of: ModuleID(index)) }
    }
  }

  private struct Owner {
    var key: String
    var location: SourceLocation
    /// Whether the name is made from the declaration's own, as `ButtonNode` is.
    var isDerived: Bool
  }

  private func checkTypeNames(of module: Module) {
    var owners = [String: Owner](
      minimumCapacity: module.types.count + 3 * module.components.count)
    // Two components that clash do so in each of their names.
    var reported = Set<[SourceLocation]>()
    func claim(_ name: String, for owner: Owner) {
      // `16_9` and `169` are one identifier by the language's rule.
      let identity = name.utf8.contains(0x5F) ? name.filter { $0 != "_" } : name
      guard !duplicates.contains(owner.location), let other = owners.updateValue(owner, forKey: identity) else {
        return
      }
      let (first, second) = other.location < owner.location ? (other, owner) : (owner, other)
      guard reported.insert([first.location, second.location]).inserted else { return }
      let message =
        first.isDerived == second.isDerived
        ? "\(quoted(first.key)) and \(quoted(second.key)) both give the name \(quoted(name)) in code"
        : "the code generated for \(quoted(first.isDerived ? first.key : second.key)) needs the name \(quoted(name))"
      faults.clash(
        .nameCollision, message, first.location, second.location, label: "this one gets the same name",
        hint: "rename one, or give it its own name in code with 'name'")
    }
    func claim(_ names: [String], for heading: Heading) {
      for name in names {
        claim(name, for: Owner(key: heading.key, location: heading.location, isDerived: name != heading.typeName))
      }
    }
    for name in GeneratedNames.of(module) {
      claim(name, for: Owner(key: module.name, location: module.location, isDerived: true))
    }
    for id in module.types {
      let heading = schema[id].heading
      let field = fieldKeys[id]
      claim(
        heading.typeName, for: Owner(key: field ?? heading.key, location: heading.location, isDerived: field != nil))
    }
    for id in module.components { claim(GeneratedNames.of(schema[id]), for: schema[id].heading) }
    for id in module.bridges { claim(GeneratedNames.of(schema[id]), for: schema[id].heading) }
    for id in module.channels { claim(GeneratedNames.of(schema[id]), for: schema[id].heading) }
  }

  /// Modifiers apply to the components of every module, so a module shares their names with all that it imports.
  private func checkModifiers(of id: ModuleID) {
    var reached: Set = [id]
    var pending = [id]
    while let next = pending.popLast() { pending += schema[next].imports.filter { reached.insert($0).inserted } }

    var byKey: [ExactString: Heading] = [:]
    var byName: [String: Heading] = [:]
    for module in reached.sorted() where module <= id {
      for heading in schema[module].modifiers.map({ schema[$0].field.heading })
      where !duplicates.contains(heading.location) {
        let sameKey = byKey.updateValue(heading, forKey: ExactString(heading.key))
        let sameName = byName.updateValue(heading, forKey: heading.memberName.filter { $0 != "_" })
        guard module == id else { continue }
        if let sameKey {
          faults.clash(
            .duplicateName,
            "\(quoted(schema[id].name)) declares the modifier \(quoted(heading.key)), and imports it too",
            sameKey.location, heading.location, label: "declared again here",
            hint: "remove one: an imported modifier applies to every component")
        } else if let sameName {
          faults.clash(
            .nameCollision, "two modifiers get the identifier \(quoted(heading.memberName))", sameName.location,
            heading.location, label: "this one gets the same name",
            hint: "remove one, or give one its own name, such as 'name: other\(heading.typeName)'")
        }
      }
    }
  }
}
