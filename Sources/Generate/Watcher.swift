import UIGenCommandKit

/// Runs a command again whenever one of the schemas that it may read changes.
///
/// It polls, which works alike on every system, across mounts, and with editors that save by replacing a file.
struct Watcher {
  private let paths: [String]
  private let include: [String]

  init(_ invocation: Invocation) throws {
    paths = try invocation.schemaPaths()
    include = invocation.values(.include)
  }

  /// A failure of the first run ends the command; later ones are printed, since the next save may mend them.
  func repeating(_ run: () throws -> Status) throws -> Never {
    var seen = snapshot()
    _ = try run()
    Console.output.write("Watching for changes. Press Ctrl-C to stop.\n")
    var previous = seen
    while true {
      Console.pause(milliseconds: 100)
      let current = snapshot()
      defer { previous = current }
      // Two equal looks in a row mean that the editor has finished saving.
      guard current != seen, current == previous else { continue }
      seen = current
      do { _ = try run() } catch { Console.error.write(error) }
    }
  }

  /// A file that can't be read is in it too, since its removal may be what mends the next run.
  private func snapshot() -> [String: FileSystem.Info?] {
    func schemas(under folder: String, recursively: Bool) -> [String] {
      (try? FileSystem.files(under: folder, recursively: recursively, where: SchemaFiles.isSchema)) ?? [folder]
    }
    let given = (paths + include).flatMap { schemas(under: $0, recursively: true) }
    let neighbours = Set(paths.map(FileSystem.parent)).flatMap { schemas(under: $0, recursively: false) }
    return Dictionary((given + neighbours).map { ($0, try? FileSystem.info($0)) }) { first, _ in first }
  }
}
