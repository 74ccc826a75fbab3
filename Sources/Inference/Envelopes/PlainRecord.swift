import UIGenCore
import UIGenSchemaModel

/// An object with the usual keys of a home-made protocol: a name, its data, and perhaps an id or an outcome.
struct PlainRecord {
  /// In each list, the earlier key is preferred.
  private static let nameKeys = words(
    "type kind action method command cmd event eventName eventType name op topic messageType msgType message")
  private static let dataKeys = words("payload data params args arguments body detail eventData options value")
  private static let idKeys = words(
    "id requestId requestID request_id reqId req_id callbackId callId messageId msgId correlationId seq")
  private static let flagKeys = words("ok success")
  private static let resultKeys = words("result response")
  private static let errorKeys = words("error err")
  private static let textKeys = words("message reason errorMessage")
  private static let timeKeys = words("time timestamp ts")
  /// The keys whose values may be copied, as constants.
  private static let constantKeys = words("v version protocol source target channel namespace bridge")
  /// Under a name's key, these say what kind of record it is, and leave the action to another key.
  private static let callWords = words("command request req event notification notify call invoke action message rpc")
  private static let failureWords = words("error err failure failed fail reject rejected")
  private static let successWords = words(
    "result reply response res answer success ok done ack callback resolve resolved return")

  private let json: WireValue
  /// The first name, and its key.
  let name: (key: String, value: String)?
  let id: (key: String, value: WireValue)?
  let dataKey: String?
  /// The keys that none of the lists has.
  let strays: [String]

  /// Nil for what is surely another kind of record, or a logger's entry.
  init?(_ json: WireValue) {
    guard json.objectValue != nil, ChannelMessage(json)?.role == nil, BridgeMessage(json) == nil,
      ["attributes", "children", "nodeId", "context", "level", "severity", "jsonrpc"].allSatisfy({ json[$0] == nil }),
      json["correlationId"] == nil || json["payload"]?["action"] == nil && json["version"] == nil
    else { return nil }
    self.json = json
    id = Self.idKeys.lazy.compactMap { key in json[key].flatMap { $0.isID ? (key, $0) : nil } }.first
    let isFailure = id != nil && (Self.flagKeys + Self.errorKeys).contains { json.value(under: $0) != nil }
    name = Self.name(in: json, among: Self.nameKeys.filter { $0 != "message" || !isFailure })
    dataKey = Self.dataKeys.first { json.value(under: $0) != nil } ?? Self.dataKeys.first { json[$0] != nil }
    strays = json.members.filter { $0.value != .null && !Self.knownKeys.contains($0.key) }.map(\.key)
    guard name != nil || id != nil else { return nil }
  }

  private static let knownKeys = Set(
    [
      nameKeys, dataKeys, idKeys, flagKeys, resultKeys, errorKeys, textKeys, timeKeys, constantKeys,
      ["code", "status"],
    ]
    .joined())

  /// Whether it has a key that only an answer would.
  var hasOutcome: Bool {
    Self.flagKeys.contains { json[$0]?.boolValue != nil }
      || (Self.resultKeys + Self.errorKeys).contains { json[$0] != nil }
  }

  var hasNameOfAnswer: Bool { name.map { Self.isOutcome($0.value) } ?? false }

  /// The key of its data and what stands there, as a call or as an answer.
  var contents: [(key: String, value: WireValue)] {
    (Self.resultKeys + Self.dataKeys).compactMap { key in json.value(under: key).map { (key, $0) } }
  }

  /// - Parameter textKeys: The keys under which data stands as JSON text.
  func call(textKeys: Set<String>) -> Message? {
    guard let name else { return nil }
    let others = Self.nameKeys.filter { $0 != name.key && $0 != "message" }
    let second = Self.callWords.contains(name.value.lowercased()) ? Self.name(in: json, among: others) : nil
    var message = Message(kind: .call, action: (second ?? name).value)
    message.form = Message.Form(actionKey: (second ?? name).key, word: second == nil ? nil : name.value)
    var parts = [name.key: Message.Leaf.Part.constant(.string(name.value))]
    parts[message.form.actionKey] = .placeholder(.action)
    fill(&message, with: parts, dataKey: dataKey, textKeys: textKeys)
    return message
  }

  /// - Parameter echoes: Whether its name is its request's action.
  func answer(echoes: Bool, textKeys: Set<String>) -> Message {
    let status = json["status"]?.stringValue.flatMap { Self.isOutcome($0) ? $0 : nil }
    let errorKey = Self.errorKeys.first { json.value(under: $0) != nil }
    let isFailure =
      errorKey != nil || Self.flagKeys.contains { json[$0] == false }
      || [echoes ? nil : name?.value, status].contains { Self.failureWords.contains($0?.lowercased() ?? "") }
    var message = Message(kind: isFailure ? .failure : .success)
    var parts: [String: Message.Leaf.Part] = [:]
    if let name { parts[name.key] = echoes ? .placeholder(.action) : .constant(.string(name.value)) }
    if let status { parts["status"] = .constant(.string(status)) }
    for key in Self.flagKeys { parts[key] = json[key]?.boolValue.map { .constant(.bool($0)) } }
    if isFailure {
      for member in json.members where parts[member.key] == nil { parts[member.key] = Self.part(ofError: member) }
      message.code = json.value(under: "code")
    }
    let resultKey = contents.first?.key ?? Self.resultKeys.first { json[$0] != nil } ?? dataKey
    fill(&message, with: parts, dataKey: isFailure ? contents.first?.key : resultKey, textKeys: textKeys)
    guard let errorKey, let error = json[errorKey] else { return message }

    message.code = error.value(under: "code") ?? message.code
    if error.objectValue == nil {
      message.leaves.append(.init(path: [errorKey], part: .placeholder(error.stringValue == nil ? .data : .message)))
    }
    for member in error.members where member.value != .null && !Heuristics.isData(member.key) {
      message.leaves.append(
        .init(path: [errorKey, member.key], part: Self.part(ofError: member) ?? .placeholder(.data)))
    }
    return message
  }

  /// Gives the message its leaves in the order of the record, with those that any kind may have.
  private func fill(
    _ message: inout Message, with parts: [String: Message.Leaf.Part], dataKey: String?, textKeys: Set<String>
  ) {
    message.id = id?.value
    for (key, value) in json.members {
      var part = parts[key]
      if key == id?.key {
        part = .placeholder(.id)
      } else if key == dataKey {
        part = .placeholder(textKeys.contains(key) ? .json : .data)
        let data = textKeys.contains(key) ? value.stringValue.flatMap { WireValue(json: $0.utf8) } : value
        message.data = data == .null ? nil : data
      } else if Self.timeKeys.contains(key), let time = value.doubleValue {
        (part, message.time) = (.placeholder(.time), time)
      } else if Self.constantKeys.contains(key), value.intValue != nil || value.stringValue.map(Self.isWord) == true {
        part = .constant(value)
      }
      if let part { message.leaves.append(.init(path: [key], part: part)) }
    }
  }

  private static func part(ofError member: (key: String, value: WireValue)) -> Message.Leaf.Part? {
    if member.key == "code", member.value.isID { return .placeholder(.code) }
    return textKeys.contains(member.key) && member.value.stringValue != nil ? .placeholder(.message) : nil
  }

  private static func isOutcome(_ word: String) -> Bool { (successWords + failureWords).contains(word.lowercased()) }

  private static func name(in json: WireValue, among keys: [String]) -> (key: String, value: String)? {
    keys.lazy.compactMap { key in
      json[key]?.stringValue.flatMap { isWord($0) && $0.utf8.contains(where: Heuristics.isLetter) ? (key, $0) : nil }
    }.first
  }

  /// Whether a text is spelt as programs spell their names, such as `config/get`, and so may be copied.
  private static func isWord(_ text: String) -> Bool {
    (1...64).contains(text.utf8.count) && text.utf8.count(where: Heuristics.isDigit) <= 3
      && text.utf8.allSatisfy { Heuristics.isLetter($0) || Heuristics.isDigit($0) || "._-/:".utf8.contains($0) }
  }

  private static func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
}
