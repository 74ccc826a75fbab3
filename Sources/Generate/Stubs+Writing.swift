import UIGenCodeGen
import UIGenCommandKit
import UIGenDiagnostics

extension Stubs {
  /// Writes the stubs that aren't there yet, and says what is left for the user to do.
  func write(into folder: String) throws {
    func create(_ file: GeneratedFile) throws -> Bool {
      try OutputFolder.createOnce(folder / file.path, bytes: file.bytes)
    }
    let all = components + responders + (registration.map { [$0] } ?? [])
    guard !all.isEmpty else { return Console.output.write("No stubs: the schemas have no bridge and no channel.\n") }
    let created = try all.filter(create).map(\.path)
    let kept = all.count - created.count
    Console.output.write(
      "Stubs in \(printable(folder)): \(created.count) written\(kept > 0 ? ", \(kept) kept" : "").\n")

    // A component that isn't registered gets no message, and nothing else would say so.
    let unlisted = components.map(\.path).filter(created.contains).map {
      String(FileSystem.name(of: $0).prefix { $0 != "." })
    }
    guard let list = registration?.path, !created.contains(list), !unlisted.isEmpty else { return }
    let names = listed(unlisted, joinedBy: "and")
    Console.output.write(printable("Check that \(folder / list) lists \(names).") + "\n")
  }
}
