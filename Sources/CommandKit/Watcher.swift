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

  private func snapshot() -> [String: FileSystem.Info] {
    let given = (paths + include).flatMap { (try? SchemaFiles.expand($0)) ?? [] }
    let neighbours = Set(paths.map(FileSystem.parent)).flatMap {
      (try? FileSystem.files(under: $0, recursively: false, where: SchemaFiles.isSchema)) ?? []
    }
    var infos: [String: FileSystem.Info] = [:]
    for path in given + neighbours { infos[path] = try? FileSystem.info(path) }
    return infos
  }
}
