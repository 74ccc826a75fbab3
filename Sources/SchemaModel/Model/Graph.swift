/// The strongly connected groups of a directed graph, found without recursion so that any length of chain will do.
package struct Graph {
  /// Each group comes after every group that it has an edge to.
  package private(set) var groups: [[Int]] = []
  /// For each vertex, its index in `groups`.
  package private(set) var group: [Int]
  package let edges: [[Int]]

  /// Tarjan's algorithm.
  package init(edges: [[Int]]) {
    self.edges = edges
    group = Array(repeating: -1, count: edges.count)
    var visit = group
    var lowest = group
    var open: [Int] = []
    var path: [(vertex: Int, nextEdge: Int)] = []
    var visited = 0

    for root in edges.indices where visit[root] < 0 {
      path.append((root, 0))
      while let (vertex, nextEdge) = path.popLast() {
        if nextEdge == 0 {
          (visit[vertex], lowest[vertex]) = (visited, visited)
          visited += 1
          open.append(vertex)
        }
        if nextEdge < edges[vertex].count {
          let target = edges[vertex][nextEdge]
          path.append((vertex, nextEdge + 1))
          if visit[target] < 0 {
            path.append((target, 0))
          } else if group[target] < 0 {
            lowest[vertex] = min(lowest[vertex], visit[target])
          }
          continue
        }
        if let parent = path.last?.vertex { lowest[parent] = min(lowest[parent], lowest[vertex]) }
        guard lowest[vertex] == visit[vertex], let start = open.lastIndex(of: vertex) else { continue }
        for member in open[start...] { group[member] = groups.count }
        groups.append(open[start...].sorted())
        open.removeSubrange(start...)
      }
    }
  }

  /// Whether a path leads from the vertex back to itself.
  package func isOnCycle(_ vertex: Int) -> Bool {
    groups[group[vertex]].count > 1 || edges[vertex].contains(vertex)
  }

  /// The groups that hold a cycle, each in ascending order.
  package var cycles: [[Int]] { groups.filter { isOnCycle($0[0]) } }
}
