import UIGenCore
import UIGenSchemaModel

/// A record of a protocol with an envelope of its own, taken apart.
struct Message {
  enum Kind {
    /// A request or an event. Only the rest of the log tells which.
    case call
    case success, failure, cancel
  }

  /// What a template would have at one place.
  struct Leaf: Equatable {
    enum Part: Equatable {
      case constant(WireValue)
      case placeholder(Template.Placeholder)
    }

    /// One key, or two.
    var path: [String]
    var part: Part
  }

  var kind: Kind
  var id: WireValue?
  var action: String?
  /// Never `null`.
  var data: WireValue?
  var code: WireValue?
  var time: Double?
  var leaves: [Leaf] = []
  /// For a call, the key of its action and the constant beside it, if there is one, as in `type: command`.
  var form = Form()

  struct Form: Hashable {
    var actionKey = ""
    var word: String?
  }
}

/// JSON-RPC 2.0, with the cancellations of the protocols that are built on it.
enum JSONRPC {
  /// By its method, the key of a cancellation's id.
  static let cancels = ["$/cancelRequest": "id", "notifications/cancelled": "requestId"]

  static let errorNames = [
    -32700: "parseError", -32600: "invalidRequest", -32601: "methodNotFound", -32602: "invalidParams",
    -32603: "internalError",
  ]

  static func isRecord(_ json: WireValue) -> Bool { json["jsonrpc"] == "2.0" }

  /// Nil if it fits none of the templates.
  static func message(_ json: WireValue) -> Message? {
    let id = json.value(under: "id")
    guard id?.isID != false else { return nil }
    if let method = json["method"]?.stringValue {
      if id == nil, let key = cancels[method], let cancelled = json["params"]?[key], cancelled.isID {
        return Message(kind: .cancel, id: cancelled, action: method)
      }
      return method.isEmpty ? nil : Message(kind: .call, id: id, action: method, data: json.value(under: "params"))
    }
    guard id != nil else { return nil }
    guard let error = json.value(under: "error") else {
      return Message(kind: .success, id: id, data: json.value(under: "result"))
    }
    return Message(kind: .failure, id: id, code: error.value(under: "code"))
  }
}

extension WireValue {
  /// Nil for `null` too.
  func value(under key: String) -> WireValue? { self[key].flatMap { $0 == .null ? nil : $0 } }

  var isID: Bool { stringValue != nil || doubleValue != nil }
}
