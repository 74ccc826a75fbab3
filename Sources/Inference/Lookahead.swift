import UIGenCore

/// Holds back the records that may be flat trees, until enough of them show whether they are.
///
/// What an object is depends on that verdict, and a stream can't be read twice.
final class Lookahead {
  /// The verdict rests on about this many bytes.
  static let sampleSize = 4 << 20

  private let traffic: TrafficSummary
  private var held: [ParsedRecord] = []
  private var size = 0

  init(feeding traffic: TrafficSummary) {
    self.traffic = traffic
  }

  func add(_ record: ParsedRecord) {
    guard isUndecided, !held.isEmpty || root(of: record) != nil else { return traffic.add(record) }
    held.append(record)
    size += record.size
    if size >= Self.sampleSize { flush() }
  }

  func flush() {
    // A module has one layout, and pairs are unmistakable.
    if isUndecided, !held.contains(where: \.hasPairTree) {
      let expectsTrees = traffic.documentType == nil && held.contains(where: \.speaksOfNodes)
      traffic.flat = FlatSurvey.trees(
        in: held.compactMap(root), documentType: traffic.documentType, expectsTrees: expectsTrees)
    }
    held.forEach(traffic.add)
    (held, size) = ([], 0)
  }

  private var isUndecided: Bool { traffic.flat == nil && traffic.components.isEmpty && traffic.roots.count == 0 }

  private func root(of record: ParsedRecord) -> WireValue? {
    traffic.documentType == nil ? record.flatRoot : record.body
  }
}
