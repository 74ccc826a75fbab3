import UIGenDiagnostics

/// Siblings whose identifiers must differ, such as the fields of one struct.
struct NameScope {
  /// An `Identifier` as words, which compare in one step.
  struct Name {
    var identity: YAMLStore.Word
    var typeName: YAMLStore.Word
    var memberName: YAMLStore.Word

    init(_ identifier: Identifier, store: YAMLStore) {
      identity = store.word(identifier.identity)
      typeName = store.word(identifier.typeName)
      memberName = store.word(identifier.memberName)
    }
  }

  private struct Claim {
    var name: Name
    var key: YAMLNode
  }

  /// What the siblings are, in the plural.
  private let siblings: String
  /// Whether they are the items of a list, where a repeat is a slip that no `name` can mend.
  private let isOneList: Bool
  private var claims: [Claim] = []
  /// Built once there are too many claims to search in turn.
  private var index: (identities: [YAMLStore.Word: Int], names: [YAMLStore.Word: Int])?

  init(of siblings: String, capacity: Int = 0, isOneList: Bool = false) {
    self.siblings = siblings
    self.isOneList = isOneList
    claims.reserveCapacity(capacity)
  }

  /// Reports a collision, or numbers a name that only the shaping of identifiers made equal to another (`NO`, `no`).
  mutating func claim(_ name: Name, for key: YAMLNode, store: YAMLStore, faults: Faults) -> Name {
    if let first = claimIndex(of: name.identity) {
      report(key, as: name, after: claims[first].key, to: faults)
      return name
    }
    var unique = name
    var number = 1
    while claimIndex(named: unique.memberName) != nil {
      number += 1
      unique.typeName = store.word(name.typeName.text + String(number))
      unique.memberName = store.word(name.memberName.text + String(number))
    }
    if number > 1, let first = claimIndex(named: name.memberName).map({ claims[$0].key }) {
      faults.add(
        .ambiguousName,
        "\(quoted(key.text)) is called \(quoted(unique.memberName.text)) in code, since \(quoted(first.text)) comes "
          + "first and takes \(quoted(name.memberName.text))", at: key.location,
        other: Faults.Label(location: first.location, text: "this one has the name"),
        hint: "give the newer one a 'name' of its own, so that no name in code depends on their order")
    }
    claims.append(Claim(name: unique, key: key))
    if claims.count > 32 { indexNewClaims() }
    return unique
  }

  private func report(_ key: YAMLNode, as name: Name, after first: YAMLNode, to faults: Faults) {
    let isSameKey = first.word == key.word
    guard !(isSameKey && isOneList) else {
      faults.clash(
        .nameCollision, "\(quoted(key.text)) is listed twice", first.location, key.location, label: "listed again here",
        hint: "remove one")
      return
    }
    let subject =
      isSameKey
      ? "two \(siblings) named \(quoted(key.text))"
      : first.text == key.text
        ? "two \(siblings) that differ only in how Unicode composes them"
        : "the \(siblings) \(quoted(first.text)) and \(quoted(key.text))"
    faults.clash(
      .nameCollision, "\(subject) both get the identifier \(quoted(name.memberName.text))", first.location,
      key.location,
      label: "this one gets the same name",
      hint: "remove one, or give one its own name, such as 'name: other\(name.typeName.text)'")
  }

  private func claimIndex(of identity: YAMLStore.Word) -> Int? {
    if let index { return index.identities[identity] }
    return claims.firstIndex { $0.name.identity == identity }
  }

  /// Equal type names give equal member names, so the latter are enough to compare.
  private func claimIndex(named memberName: YAMLStore.Word) -> Int? {
    if let index { return index.names[memberName] }
    return claims.firstIndex { $0.name.memberName == memberName }
  }

  private mutating func indexNewClaims() {
    var (identities, names) = index.take() ?? ([:], [:])
    for position in identities.count..<claims.count {
      identities[claims[position].name.identity] = position
      names[claims[position].name.memberName] = position
    }
    index = (identities, names)
  }
}
