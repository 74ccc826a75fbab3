import UIGenCore
import UIGenSchemaModel

/// Says how a channel's records look, and how they cross.
struct ChannelFormat {
  let channel: Channel

  var transport: [Block] {
    let query: Text = channel.envelope == nil ? " The request \(code: CapabilityQuery.action) is built in." : ""
    guard channel.transport != nil else {
      let sentence: Text = """
        The page posts to \(code: "webkit.messageHandlers." + channel.handler), and the app calls \
        \(code: "window.\(channel.global).receive").\(query)
        """
      return [.paragraph(sentence)]
    }
    let rows = Platform.allCases.compactMap { platform in
      channel.route(on: platform).map { route -> [Text] in
        [
          "\(platform.title)",
          "\(route.postsObjects ? "objects" : "text") to \(code: route.postSpelling(on: platform))",
          Self.sending(route),
        ]
      }
    }
    return [.table(header: ["Platform", "The page posts", "The app"], rows: rows)]
      + (channel.envelope == nil ? [.paragraph(query)] : [])
  }

  var envelope: [Block] {
    guard let envelope = channel.envelope else { return [] }
    let rows = envelope.templates.map { template -> [Text] in
      let sender = template.sender.map { $0 == .web ? "the page" : "the app" } ?? "either side"
      return ["\(template.kind.rawValue)", "\(sender)", Text(code: template.spelling.description)]
    }
    let ids = envelope.idKind == .int ? "numbers" : "strings"
    let sentence: Text = """
      \(envelope.isJSONRPC ? "The records are those of JSON-RPC 2.0. " : "")Each side counts its own ids, and writes them \
      as \(ids). An answer repeats the id of its request.
      """
    return [.paragraph(sentence), .table(header: ["Record", "From", "Template"], rows: rows)]
  }

  private static func sending(_ route: Route) -> Text {
    let replying: Text? = route.replies ? "answers through the promise of \(code: "postMessage")" : nil
    let calling: Text? =
      switch route.receiver {
      case .function(let path): "calls \(code: path.joined(separator: "."))"
      case .event(let name): "dispatches the DOM event \(code: name)"
      case nil: nil
      }
    let ways = [replying, calling].compactMap(\.self)
    return ways.isEmpty ? "sends nothing" : Text(listing: ways, joinedBy: "and")
  }
}
