extension ViewNode {
  /// The tree with an `id` on every node that lacks one, made from its path: `VStack0.Button1`.
  ///
  /// The number counts earlier siblings of the same component that have no `id`, and an explicit `id` restarts the
  /// path. Nodes inside attributes get none. These are the ids that SwiftUIML gives and `uigen validate` expects.
  public func addingStableIds() -> ViewNode {
    var roots = [self]
    Self.addStableIds(to: &roots, prefix: "")
    return roots[0]
  }

  private static func addStableIds(to siblings: inout [ViewNode], prefix: String) {
    var counts: [ExactString: Int] = [:]
    for index in siblings.indices {
      let id: String
      if let explicit = siblings[index].attributes.first(forKey: "id") {
        id = explicit.name ?? ""
      } else {
        let type = ExactString(siblings[index].type)
        let count = counts[type, default: 0]
        counts[type] = count + 1
        id = (prefix.isEmpty ? "" : prefix + ".") + type.string + String(count)
        siblings[index].append(NodeAttribute("id", id))
      }
      addStableIds(to: &siblings[index].children, prefix: id)
    }
  }
}
