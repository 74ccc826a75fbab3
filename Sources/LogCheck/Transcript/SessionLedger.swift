import UIGenDiagnostics

/// Counts the records of one log's sessions, to tell each entry its session and what is missing around it.
struct SessionLedger {
  private struct Kept {
    var entries: [(position: Int, index: Int)] = []
    /// Whether a record has shown that the session's name is no secret.
    var isNamed = false
  }

  /// By scope. A log can hold millions of sessions.
  private var counts: [UInt32] = []
  private var kept: [Int: Kept] = [:]

  /// Counts a record, and returns how many came before it in its session.
  mutating func count(in scope: Int) -> Int {
    while counts.count <= scope { counts.append(0) }
    defer { counts[scope] &+= 1 }
    return Int(counts[scope])
  }

  mutating func add(_ record: HeldRecord, as entry: Int, namesSession: Bool) {
    kept[record.scope, default: Kept()].entries.append((record.position, entry))
    if namesSession { kept[record.scope]?.isNamed = true }
  }

  func close(in transcript: inout Transcript, of conversations: borrowing Conversations, log: String, isOnlyLog: Bool) {
    transcript.sessions.all += counts.count { $0 > 0 }
    transcript.sessions.kept += kept.count
    for (scope, session) in kept {
      let name = conversations.session(ofScope: scope).map {
        Self.title(of: $0, scope: scope, isNamed: session.isNamed)
      }
      let title = name.map { isOnlyLog ? $0 : "\(log) · \($0)" } ?? log
      var next = 0
      let entries = session.entries.sorted { $0.position < $1.position }
      for (position, index) in entries {
        transcript.entries[index].session = title
        transcript.entries[index].omittedBefore = position - next
        next = position + 1
      }
      if let last = entries.last { transcript.entries[last.index].omittedAfter = Int(counts[scope]) - next }
    }
  }

  /// Its number keeps apart those whose names can't be shown in full.
  private static func title(of name: String, scope: Int, isNamed: Bool) -> String {
    guard isNamed, name.utf8.first?.isOpener == false else { return "session \(grouped(scope))" }
    let clipped = name.clipped(to: 100)
    return clipped == name ? name : "\(clipped) (session \(grouped(scope)))"
  }
}
