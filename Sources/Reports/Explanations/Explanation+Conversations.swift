import UIGenDiagnostics

extension Explanation {
  static var ofConversations: KeyValuePairs<Code, Explanation> {
    let menu = "bridges:\n  menu:\n    events:\n      open: { reply: {} }\n      close: { after: open }"
    let host = "channels:\n  Host:\n    requests:\n      scan: { timeout: 1000, errors: [BUSY] }\n      pay: ~"
    let buttons = "components:\n  Button:\n    events: { onTap: ~ }"
    let (request, response) = (envelope("request", "scan"), answer())
    let button = node("Button", #"["id","save"],["onTap","saved"]"#)
    return [
      .orphanReply: inLog(
        "A reply, a response or a completion event answers nothing, or a cancel names no request.",
        "Reply with the id as it came: `1` is not `\"1\"`. The log may also have started too late.",
        declaring: menu, faulty: message("web", "open"), message("native", "open", id: 2),
        mended: message("web", "open"), message("native", "open")),
      .unexpectedReply: inLog(
        "The app replied under a name that the event doesn't allow.",
        "Declare it under the event's `reply` or `replies`, or don't send it.",
        declaring: menu, faulty: message("web", "open"), message("native", "opened"), mended: message("web", "open"),
        message("native", "open")),
      .outOfOrder: inLog(
        "An event was sent before any of those in its `after`.", "Send one of them first, in the same session.",
        declaring: menu,
        faulty: message("web", "close"), mended: message("web", "open"), message("web", "close", id: 2)),
      .ignoredMessage: inLog(
        "The app logged that it dropped a message.",
        "A host does so while its screen is inactive, or when the message's URL isn't the web view's.",
        declaring: menu, log: "console.log", faulty: marker("bridgeDidIgnoreMessage:"),
        mended: marker("bridgeDidReceiveMessage")),
      .wrongDirection: inLog(
        "A message came from the side that should receive it.",
        "Requests and events come as their `from` says. In GBGBridge's envelope the web asks, and the app responds.",
        declaring: "channels:\n  Host:\n    events:\n      ready: { from: native }",
        faulty: #"{"from":"web","body":\#(envelope("event", "ready"))}"#,
        mended: #"{"from":"native","body":\#(envelope("event", "ready"))}"#),
      .duplicateRequest: inLog(
        "A request has the id of one that its side still has open.",
        "Their responses couldn't be told apart. Give each request a fresh id.", declaring: host,
        faulty: request, request, response, mended: request, envelope("request", "scan", id: "b"), response,
        answer(id: "b")),
      .duplicateReply: inLog(
        "A request got a second response.",
        "The asker takes only the first. After `acknowledged`, the result comes in the `completion` event.",
        declaring: host, faulty: request, response, response, mended: request, response),
      .mismatchedReply: inLog(
        "A response has another action than its request.", "A response that names an action must repeat its request's.",
        declaring: host,
        faulty: request, answer("pay"), mended: request, response),
      .unansweredRequest: inLog(
        "The log ends while a request waits for its response or its completion.",
        "Answer on every path, failures included, unless the request was cancelled. The log may also have been saved too early.",
        declaring: host, faulty: request, mended: request, response),
      .lateReply: inLog(
        "A response came after its request's timeout.",
        "The asker has given up by then. Raise the `timeout`, or in GBGBridge's envelope acknowledge and send a `completion`.",
        declaring: host, faulty: request, answer(at: 1500), mended: request, answer(at: 900)),
      .unknownErrorCode: inLog(
        "A response has an error code that its request doesn't declare.",
        "Add it to the request's `errors`, so that the asker can handle it. The number `7` is not the code `\"7\"`.",
        declaring: host, faulty: request, failure("LOCKED"), mended: request, failure("BUSY")),
      .unknownNode: inLog(
        "A message names a node that no tree so far has held.",
        "Give the node an `id`, or add stable ids to the tree. Its tree may also be missing from the log.",
        declaring: buttons, faulty: button, tap("saved", on: "send"), mended: button, tap("saved", on: "save")),
      .unexpectedMessage: inLog(
        "A node sent a message that none of its attributes holds.",
        "The view on screen may be older than the tree. If the component sends messages of its own, give it `emits: true`.",
        declaring: buttons, faulty: button, tap("deleted", on: "save"), mended: button, tap("saved", on: "save")),
      .lowCoverage: inLog(
        "The logs use less of the schemas than `--min-coverage` asks.",
        "Record more of the app. The report lists what was never used.",
        declaring: menu, flags: "--min-coverage 100", faulty: message("web", "open"), mended: message("web", "open"),
        message("native", "open"),
        message("web", "close", id: 2)),
    ]
  }

  private static func message(_ side: String, _ event: String, id: Int = 1) -> String {
    #"{"from":"\#(side)","body":{"id":"\#(id)","component":"menu","event":"\#(event)"}}"#
  }

  private static func marker(_ name: String) -> String {
    #"\#(name) Message(id: "1", component: "menu", event: "open", metadata: nil, jsonData: "{}")"#
  }

  private static func answer(_ action: String = "scan", id: String = "a", at time: Int = 0) -> String {
    envelope("response", action, id: id, at: time, #","status":"success""#)
  }

  private static func failure(_ code: String) -> String {
    envelope("response", "scan", #","status":"error","error":{"code":"\#(code)","message":"","recoverable":true}"#)
  }

  private static func tap(_ message: String, on node: String) -> String {
    #"{"message":"\#(message)","context":{"nodeId":"\#(node)"}}"#
  }
}
