import UIGenSchemaModel

/// Finds the entries of the coverage that sound input could use: a platform lacks some, and so does a type of document.
struct Reach {
  private enum Step: Hashable {
    case shape(ShapeID)
    case member(MemberID)
    case list(ListID)
    case component(ComponentRowID)
    /// The components that a list names.
    case components(ListID)
  }

  private let tables: Tables
  private(set) var uses: Set<UseID> = []

  init(_ tables: Tables) {
    self.tables = tables
    var pending = isForDocuments ? [.shape(tables.builtIn.document)] : records
    var seen = Set(pending)
    while let step = pending.popLast() { pending += take(step).filter { seen.insert($0).inserted } }
  }

  private var isForDocuments: Bool { tables.builtIn.document != .none }

  private var records: [Step] {
    var steps: [Step] = [.shape(tables.builtIn.message)]
    steps += (0..<tables.components.count).map { .component(ComponentRowID(raw: $0)) }
    for event in (0..<tables.bridgeEvents.count).map({ tables.bridgeEvents[at: $0] }) where isAvailable(event.name) {
      steps += [.member(event.name), .list(event.replies)]
    }
    steps += (0..<tables.actions.count).map { .member(tables.actions[at: $0].event) }
    steps += (0..<tables.envelopes.calls.count).map { .member(tables.envelopes.calls[at: $0].member) }
    for row in (0..<tables.requests.count).map({ tables.requests[at: $0] }) where isAvailable(row.request) {
      steps += [row.request, row.success, row.acknowledgement, row.failure, row.completion].map(Step.member)
    }
    return steps
  }

  private func isAvailable(_ member: MemberID) -> Bool {
    member != .none && tables.members[member].notice.wrongPlatform == .none
  }

  private mutating func take(_ step: Step) -> [Step] {
    switch step {
    case .shape(let id):
      guard id != .none, case let shape = tables.shapes[id], shape.notice.wrongPlatform == .none else { return [] }
      uses.insert(shape.use)
      return parts(of: shape)
    case .member(let id):
      guard isAvailable(id), case let member = tables.members[id],
        member.shape == .none || tables.shapes[member.shape].notice.wrongPlatform == .none
      else { return [] }
      uses.insert(member.use)
      return [.shape(member.shape)] + (member.role == .event && !isForDocuments ? [.shape(member.link.shape)] : [])
    case .list(let id):
      return id == .none ? [] : tables.lists[id].members.map(Step.member)
    case .components(let id):
      return tables.lists[id].members.map { .component(tables.members[$0].link.component) }
    case .component(let id):
      let row = tables.components[id]
      guard row.isChecked, isAvailable(row.name) else { return [] }
      let modifiers = row.layout == .none ? tables.builtIn.modifiers : tables.builtIn.flatModifiers
      return [
        .member(row.name), .list(row.attributes), .list(modifiers),
        .components(row.children == .none ? names(in: row.layout) : row.children),
      ] + (isForDocuments ? [] : [.shape(row.commands)])
    }
  }

  private func parts(of shape: Shape) -> [Step] {
    switch shape.kind {
    case .node: [.components(shape.members == .none ? names(in: .none) : shape.members)]
    case .flatNode:
      [.components(shape.members == .none ? names(in: tables.places[shape.detail.place].layout) : shape.members)]
    case .message: [.shape(tables.builtIn.message)]
    case .attributes: [.list(tables.builtIn.modifiers)]
    case .list, .map, .embedded: [.shape(shape.element)]
    case .enumeration, .numberEnumeration, .fields, .cases, .taggedCases, .oneOf, .anyOf: [.list(shape.members)]
    case .text, .bool, .int, .double, .time, .any, .anyScalar, .ignored: []
    }
  }

  private func names(in layout: LayoutID) -> ListID {
    layout == .none ? tables.builtIn.componentNames : tables.layouts[layout].names
  }
}
