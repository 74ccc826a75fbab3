import UIGenCommandKit

extension Command {
  package static let generate = generate { invocation in
    _ = try invocation.schemaPaths()
    let generation = try Generation(invocation)
    let run = { try generation.run(on: invocation.loadSchemas()) }
    guard invocation.has(.watch) else { return try run() }
    guard !invocation.has(.check) else { throw Failure("--check and --watch cannot be used together") }
    try Watcher(invocation).repeating(run)
  }
}
