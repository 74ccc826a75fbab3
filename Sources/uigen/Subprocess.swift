import UIGenCommandKit
import UIGenLibC

/// What a program printed. Foundation's `Process` would cost every command its start-up time.
struct Subprocess {
  var output: [UInt8] = []
  var succeeded = false

  /// The output without its final line break.
  var line: String { String(decoding: output.last == 0x0A ? output.dropLast() : output[...], as: UTF8.self) }

  /// Runs a program from the PATH, with no shell. Its errors are dropped, and so is its output past `limit`.
  static func run(_ arguments: [String], limit: Int = .max) throws(Failure) -> Subprocess {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw Failure("cannot run \(arguments[0])", code: errno) }
    defer { close(ends[0]) }
    let process = Result { () throws(Failure) in try spawn(arguments, writingTo: ends[1]) }
    close(ends[1])
    let id = try process.get()

    var result = Subprocess()
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    while case let count = read(ends[0], &buffer, buffer.count), count > 0 || count < 0 && errno == EINTR {
      result.output += buffer.prefix(min(max(count, 0), limit - result.output.count))
    }
    var status: Int32 = -1
    while waitpid(id, &status, 0) < 0, errno == EINTR {}
    result.succeeded = status == 0
    return result
  }

  private static func spawn(_ arguments: [String], writingTo output: Int32) throws(Failure) -> pid_t {
    #if canImport(Darwin)
      var actions: posix_spawn_file_actions_t?
    #else
      var actions = posix_spawn_file_actions_t()
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
    let pointers = arguments.map { strdup($0) }
    defer { for pointer in pointers { free(pointer) } }
    var id: pid_t = 0
    let code = posix_spawnp(&id, arguments[0], &actions, nil, pointers + [nil], environ)
    guard code == 0 else { throw Failure("cannot run \(arguments[0])", code: code) }
    return id
  }
}
