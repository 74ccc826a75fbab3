import UIGenDiagnostics

/// Siblings whose identifiers must differ, such as the fields of one struct.
struct NameScope {
  private struct Claim {
    var identifier: Identifier
    var key: String
    var place: Place
  }

  /// What the siblings are, in the plural.
  private let siblings: String
  /// Whether they are the items of a list, where a repeat is a slip that no `name` can mend.
  private let isOneList: Bool
  private var claims: [Claim] = []
  /// Built once there are too many claims to search in turn.
  private var index: (identities: [String: Int], names: Set<String>)?

  init(of siblings: String, capacity: Int = 0, isOneList: Bool = false) {
    self.siblings = siblings
    self.isOneList = isOneList
    claims.reserveCapacity(capacity)
  }

  /// Reports a collision, or numbers a name that only the shaping of identifiers made equal to another (`NO`, `no`).
  mutating func claim(_ identifier: Identifier, for key: YAMLNode, faults: Faults) -> Identifier {
    if let first = claimIndex(of: identifier.identity).map({ claims[$0] }) {
      report(key, as: identifier, after: first, to: faults)
      return identifier
    }
    var unique = identifier
    var number = 1
    while isTaken(unique) {
      number += 1
      unique.typeName = identifier.typeName + String(number)
      unique.memberName = identifier.memberName + String(number)
    }
    claims.append(Claim(identifier: unique, key: key.text, place: key.place))
    if claims.count > 16 { indexNewClaims() }
    return unique
  }

  private func report(_ key: YAMLNode, as identifier: Identifier, after first: Claim, to faults: Faults) {
    let isSameKey = ExactText(first.key) == ExactText(key.text)
    guard !(isSameKey && isOneList) else {
      faults.clash(
        .nameCollision, "\(quoted(key.text)) is listed twice", first.place, key.place, label: "listed again here",
        hint: "remove one")
      return
    }
    let subject =
      isSameKey
      ? "two \(siblings) named \(quoted(key.text))"
      : first.key == key.text
        ? "two \(siblings) that differ only in how Unicode composes them"
        : "the \(siblings) \(quoted(first.key)) and \(quoted(key.text))"
    faults.clash(
      .nameCollision, "\(subject) both get the identifier \(quoted(identifier.memberName))", first.place, key.place,
      label: "this one gets the same name",
      hint: "remove one, or give one its own name, such as 'name: other\(identifier.typeName)'")
  }

  private func claimIndex(of identity: String) -> Int? {
    if let index { return index.identities[identity] }
    return claims.firstIndex { $0.identifier.identity == identity }
  }

  /// Equal type names give equal member names, so the latter are enough to compare.
  private func isTaken(_ identifier: Identifier) -> Bool {
    if let index { return index.names.contains(identifier.memberName) }
    return claims.contains { $0.identifier.memberName == identifier.memberName }
  }

  private mutating func indexNewClaims() {
    var (identities, names) = index.take() ?? ([:], [])
    for position in identities.count..<claims.count {
      identities[claims[position].identifier.identity] = position
      names.insert(claims[position].identifier.memberName)
    }
    index = (identities, names)
  }
}
