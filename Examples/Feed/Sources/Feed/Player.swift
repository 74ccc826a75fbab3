import UIGenRuntime

/// Stands in for a real video view: it keeps a position, and obeys the commands for its node and all broadcasts.
struct Player: CustomStringConvertible {
  let id: String
  private let commands: AsyncStream<VideoPlayerCommand>
  private var seconds = 0.0
  private var isPlaying = false

  init(id: String, queue: CommandQueue) {
    self.id = id
    commands = queue.messages(VideoPlayerCommand.self, for: id)
  }

  /// Returns when the queue is gone.
  mutating func obeyCommands() async {
    for await command in commands {
      switch command {
      case .play: isPlaying = true
      case .pause: isPlaying = false
      case .seek(let target): seconds = target
      }
    }
  }

  var description: String { "\(id) is \(isPlaying ? "playing" : "paused") at \(seconds) s" }
}
