import Foundation
import Posts
import UIGenRuntime

@main
enum Feed {
  static let videos = ["trailer", "interview"]

  static func main() async throws {
    let texts = CommandLine.arguments.count > 1 ? Array(CommandLine.arguments.dropFirst()) : ["Fish & chips <3"]
    let posts = texts.enumerated().map { Post(id: String($0 + 1), text: $1) }
    print(try HTMLRenderer().html(for: screen(posts)))

    for var player in commandedPlayers() {
      await player.obeyCommands()
      print(player)
    }
  }

  static func screen(_ posts: [Post]) -> ViewNode<AppMessage> {
    StackNode<AppMessage> {
      for post in posts {
        postView(post).map(AppMessage.post)
      }
      for name in videos {
        VideoPlayerNode(url: URL(string: "https://example.com/\(name).mp4")!).id(name)
      }
      ButtonNode("Refresh", onTap: .refresh)
    }.node
  }

  static func commandedPlayers() -> [Player] {
    let queue = CommandQueue()
    let players = videos.map { Player(id: $0, queue: queue) }
    queue.send(VideoPlayerCommand.play)
    queue.send(VideoPlayerCommand.seek(seconds: 30), to: "trailer")
    queue.send(VideoPlayerCommand.pause, to: "interview")
    return players
  }
}
