import UIGenCore
import UIGenSchemaModel

/// Everything that some logs have shown of one protocol with an envelope of its own.
final class EnvelopeSummary {
  /// The data or the results of one action.
  final class Contents {
    let values = ValueSummary()
    var absences = 0

    func absorb(_ other: Contents) {
      values.absorb(other.values)
      absences += other.absences
    }
  }

  /// The calls of one action that have one form, and that all have an id or all lack one.
  final class Call {
    let action: String
    let form: Message.Form
    let hasID: Bool
    let template = TemplateSummary()
    let data = Contents()
    let result = Contents()
    var senders: [Side?: Int] = [:]
    var isAnswered = false
    var codes: [WireValue] = []
    /// In milliseconds.
    var longestWait = 0.0
    /// The calls that had the same id at the same time, and so came from the other side if both are requests.
    var opponents: Set<Int> = []

    init(action: String, form: Message.Form, hasID: Bool) {
      (self.action, self.form, self.hasID) = (action, form, hasID)
    }
  }

  private struct CallKey: Hashable {
    var action: ExactString
    var form: Message.Form
    var hasID: Bool
  }

  private struct IDKey: Hashable {
    var conversation: [String?]
    var id: WireValue

    init(_ id: WireValue, in record: ParsedRecord) {
      (conversation, self.id) = ([record.log, record.session], id)
    }
  }

  private struct OpenCall {
    var call: Int
    var sender: Side?
    var time: Double?
    var isCancelled = false
  }

  /// More codes than this are no list to copy.
  static let mostCodes = 32
  /// Events may repeat an id without end.
  private static let mostOpenCalls = 4

  let isJSONRPC: Bool
  private(set) var calls: [Call] = []
  let success = TemplateSummary()
  let failure = TemplateSummary()
  /// The method of JSON-RPC's cancellations, if there were any.
  private(set) var cancelMethod: String?
  private(set) var hasTextIDs = false
  var knownRequests: Set<String> = []
  private var indices: [CallKey: Int] = [:]
  private var open: [IDKey: [OpenCall]] = [:]

  init(isJSONRPC: Bool) {
    self.isJSONRPC = isJSONRPC
  }

  func isOpen(_ id: WireValue, _ action: String, in record: ParsedRecord) -> Bool {
    open[IDKey(id, in: record)]?.contains { calls[$0.call].action == action } ?? false
  }

  /// False if it answers nothing.
  func add(_ message: Message, of record: ParsedRecord, to traffic: TrafficSummary) -> Bool {
    guard message.kind != .call else { return addCall(message, of: record, to: traffic) }
    guard let key = message.id.map({ IDKey($0, in: record) }) else { return false }
    let asker = message.kind == .cancel ? record.from : record.from?.other
    let waiting = (open[key] ?? []).enumerated().filter { asker == nil || $1.sender ?? asker == asker }
    let likely = waiting.filter { isJSONRPC || knownRequests.contains(calls[$1.call].action) }
    let chosen = likely.first { !$1.isCancelled } ?? likely.first ?? waiting.last
    guard message.kind != .cancel else {
      cancelMethod = cancelMethod ?? message.action
      if let chosen { open[key]?[chosen.offset].isCancelled = true }
      return true
    }
    (message.kind == .success ? success : failure).add(message.leaves)
    guard let (position, request) = chosen else { return false }
    open[key]?.remove(at: position)
    if open[key]?.isEmpty == true { open[key] = nil }

    let call = calls[request.call]
    call.isAnswered = true
    if let start = request.time, let end = message.time ?? record.time {
      call.longestWait = max(call.longestWait, end - start)
    }
    if message.kind == .success { add(message.data, to: call.result, in: traffic) }
    if let code = message.code, code != .redacted, call.codes.count <= Self.mostCodes, !call.codes.contains(code) {
      call.codes.append(code)
    }
    return true
  }

  private func addCall(_ message: Message, of record: ParsedRecord, to traffic: TrafficSummary) -> Bool {
    guard let action = message.action else { return false }
    let callKey = CallKey(action: ExactString(action), form: message.form, hasID: message.id != nil)
    let index = indices[callKey] ?? calls.count
    if index == calls.count {
      indices[callKey] = index
      calls.append(Call(action: action, form: message.form, hasID: callKey.hasID))
    }
    let call = calls[index]
    call.template.add(message.leaves)
    call.senders[record.from, default: 0] += 1
    add(message.data, to: call.data, in: traffic)
    guard let id = message.id else { return true }

    hasTextIDs = hasTextIDs || id.stringValue != nil
    let key = IDKey(id, in: record)
    let earlier = (open[key] ?? []).filter { !$0.isCancelled || $0.sender != record.from }.suffix(Self.mostOpenCalls)
    for other in earlier where other.call != index {
      call.opponents.insert(other.call)
      calls[other.call].opponents.insert(index)
    }
    open[key] = earlier + [OpenCall(call: index, sender: record.from, time: message.time ?? record.time)]
    return true
  }

  private func add(_ data: WireValue?, to contents: Contents, in traffic: TrafficSummary) {
    guard let data else {
      contents.absences += 1
      return
    }
    traffic.add(data, to: contents.values, at: .init(isField: true))
  }
}
