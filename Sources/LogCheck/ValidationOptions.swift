import UIGenDiagnostics
import UIGenSchemaModel

package struct ValidationOptions: Sendable {
  package var severities = Severities()
  /// How many diagnostics to keep; 0 for all. The rest are only counted.
  package var limit = 100
  /// Whether repeats of a diagnostic are counted on the first, and not against the limit.
  package var groupsRepeats = false
  /// The root messages, by name or as `Module.Name`. If empty, those that no other message embeds.
  package var rootMessages: [String] = []
  /// The bridges, channels and components to check. If empty, all.
  package var only: [String] = []
  /// What each top-level value is, if the files are plain JSON and no logs.
  package var document: Document?
  package var platform: Platform?
  package var appVersion: AppVersion?
  package var measuresCoverage = false
  package var jobs = 1
  /// How many bytes are read at a time: few enough to stay in a core's cache. The report is the same for any number.
  package var chunkSize = 256 << 10

  package init() {}
}

/// Why logs can't be checked against these schemas with these options.
package struct ValidationSetupError: Error, CustomStringConvertible {
  package let description: String
}

extension ValidationSetupError {
  static func unknownName(_ message: String, _ name: String, among names: [String]) -> Self {
    Self(description: message + (Spelling.hint(for: name, among: names).map { "; " + $0 } ?? ""))
  }
}
