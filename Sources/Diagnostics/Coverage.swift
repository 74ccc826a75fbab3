/// How much of what the schemas declare the logs have used.
package struct Coverage: Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case component, event, reply, `case`, command, action, status
    case property, modifier, field, value

    /// Whether it is only listed, and has no part in the percentage.
    package var isDetail: Bool { [.property, .modifier, .field, .value].contains(self) }
  }

  package struct Item: Sendable {
    package var kind: Kind
    package var name: String
    package var location: Location

    package init(kind: Kind, name: String, location: Location) {
      self.kind = kind
      self.name = name
      self.location = location
    }
  }

  package var declared: Int
  package var unused: [Item]
  package var unusedDetails: [Item]

  /// - Parameters:
  ///   - declared: How many there are that are no details.
  ///   - unused: Details too.
  package init(declared: Int, unused: [Item]) {
    self.declared = declared
    self.unused = unused.filter { !$0.kind.isDetail }
    unusedDetails = unused.filter(\.kind.isDetail)
  }

  package var used: Int { declared - unused.count }
  package var percent: Double { declared == 0 ? 100 : Double(used * 100) / Double(declared) }

  /// Rounded down, so that it never seems to reach a minimum that it misses.
  package var percentText: String {
    let tenths = declared == 0 ? 1000 : used * 1000 / declared
    return "\(tenths / 10)" + (tenths % 10 == 0 ? "" : ".\(tenths % 10)")
  }

  package var summary: String { "Coverage: \(percentText)%, \(grouped(used)) of \(grouped(declared))." }
}
