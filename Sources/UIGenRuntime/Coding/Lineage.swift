/// Where each token of a document stands, so that finding a place costs no more than its depth.
struct Lineage {
  /// For each value: its container's token, its position there, and how many containers are around it.
  private var places: [(parent: Int32, position: Int32, depth: Int32)]

  init(of root: _UIGen1.Reader) {
    places = Array(repeating: (0, 0, 0), count: root.token.span)
    for index in places.indices where root.reader(ofToken: index).token.span > 1 {
      for (position, member) in root.reader(ofToken: index).members.enumerated() {
        places[member.value.index] = (Int32(index), Int32(position), places[index].depth + 1)
      }
    }
  }

  func depth(of value: _UIGen1.Reader) -> Int { Int(places[value.index].depth) }

  func pointer(to value: _UIGen1.Reader) -> String {
    var steps: [String] = []
    var index = value.index
    while index > 0 {
      let place = places[index]
      let isElement = value.reader(ofToken: Int(place.parent)).kind == .array
      let key = isElement ? String(place.position) : value.reader(ofToken: index - 1).token.text.string
      steps.append(WireError.pointerStep(key))
      index = Int(place.parent)
    }
    return steps.reversed().joined()
  }
}
