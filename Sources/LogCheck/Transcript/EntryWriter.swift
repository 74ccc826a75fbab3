import UIGenDiagnostics
import UIGenSchemaModel

/// Makes a transcript's entry of a record. Whatever it takes from the text passes the record's masks.
struct EntryWriter {
  private static var previewSize: Int { 200 }

  private let describer: Describer

  init(_ describer: Describer) {
    self.describer = describer
  }

  private var compiled: CompiledSchema { describer.compiled }
  private var tables: Tables { compiled.tables }

  /// For a record whose chunk is gone.
  func entry(for held: HeldRecord, in log: String, answering send: Transcript.Entry?, isBrief: Bool) -> Transcript.Entry
  {
    held.withRecord { record in
      var record = record
      if held.isCut { record.condition = .truncated }
      let view = describer.view(of: record, at: held.location, in: record.text, log: log)
      var entry = entry(for: held, in: view, marking: [], answering: send, isBrief: isBrief)
      if held.isCut {
        let size = "over \(HeldRecord.sizeLimit >> 10) KiB"
        entry.notes = ["It is \(size), so \(entry.body == nil ? "its text is left out" : "only its start is here")."]
      }
      return entry
    }
  }

  /// - Parameter isBrief: Whether the transcript is short of room.
  func entry(
    for held: HeldRecord, in view: RecordView, marking marks: [TreeOutliner.Mark], answering send: Transcript.Entry?,
    isBrief: Bool
  ) -> Transcript.Entry {
    let (record, placement) = (view.record, held.placement)
    var entry = Transcript.Entry(id: held.id, kind: placement.kind, file: view.log, line: Int(held.location.line) + 1)
    (entry.from, entry.hasSchema) = (record.from ?? placement.sender, placement.hasSchema)
    (entry.replyTo, entry.latency, entry.otherFaults) = (send?.id, held.latency, held.faults)

    let size = isBrief ? 400 : 8000
    var body: Abridgement?
    if view.masks.hidesEverything {
      entry.notes.append("Its text is hidden: it can't be read in full, and the schemas have sensitive values.")
    } else if record.condition == .whole {
      body = Abridgement(valueAt: Int(record.body), of: view, size: size)
      (entry.time, entry.status, entry.preview) = (time(of: record), status(of: record), preview(in: view))
      if record.kind == .tree || record.kind == .document {
        var outliner = TreeOutliner(
          describer.tracer.nodes(of: record), in: view, marking: marks, size: isBrief ? 5 : 200, compiled)
        entry.outline = outliner.outline()
        entry.hasSchema = !outliner.hasUndeclaredNodes
      }
      if !entry.hasSchema, compiled.hasSensitiveValues {
        entry.notes.append("Its unchecked values are hidden here, since the schemas have sensitive ones.")
      }
    } else {
      body = Abridgement(0..<record.text.count, of: view, size: size, isJSON: false)
    }
    entry.body = body?.text
    if body?.isCut == true { entry.notes.append("It is shortened here, from \(counted(record.text.count, "byte")).") }
    entry.name = (name(in: view) ?? send?.name ?? entry.outline.first?.name ?? generalName(of: entry, record))
      .clipped(to: 120)
    return entry
  }

  /// Whether the record stands in a sound wrapper, whose `session` is then no part of a message.
  func mayShowSession(of record: Record) -> Bool {
    !compiled.hasSensitiveValues || record.condition == .whole && (record.body > 0 || record.encoding == .string)
  }

  private func time(of record: Record) -> Double? {
    let time = (record.body > 0 ? Scanner(record.text).number(under: "time") : nil) ?? record.timestamp
    return time.isFinite ? time : nil
  }

  private func status(of record: Record) -> String? {
    if record.kind == .templated { return tables.envelopes.templates[record.template].kind == .failure ? "error" : nil }
    return record.kind == .channel && record.status != .success ? record.status?.name : nil
  }

  /// Nil where the whole body is the preview.
  private func preview(in view: RecordView) -> String? {
    let record = view.record
    let offset: Int32
    switch record.kind {
    case .bridge:
      if let fields = fields(ofDataAt: Int(record.data.offset), in: view) { return fields }
      offset = record.data.offset
    case .inbound: offset = record.data.offset
    case .channel, .templated: offset = record.errorCode != .none ? record.errorCode : record.data.offset
    case .outbound: offset = record.nameOffset
    case .tree, .document, .other: return nil
    }
    return Abridgement(valueAt: Int(offset), of: view, size: Self.previewSize)?.text ?? ""
  }

  /// A bridge's data without its metadata, which is the same for a whole page. Nil unless it is an object on show.
  private func fields(ofDataAt offset: Int, in view: RecordView) -> String? {
    guard (0..<view.record.text.count).contains(offset), !view.isHidden(at: offset) else { return nil }
    var scanner = Scanner(view.record.text, offset: offset)
    guard (try? scanner.peek()) == .object, (try? scanner.enter()) != nil else { return nil }
    var (fields, start) = ("", scanner.offset)
    while fields.utf8.count < Self.previewSize, let key = try? scanner.nextKey(), (try? scanner.skipValue()) != nil {
      defer { start = scanner.offset }
      guard key.string != BridgeMessage.metadataKey else { continue }
      // Each but the first comes with its comma.
      let field = Abridgement(start..<scanner.offset, of: view, size: Self.previewSize).text
      fields +=
        fields.isEmpty && field.utf8.first == UInt8(ascii: ",") ? String(field.unicodeScalars.dropFirst()) : field
    }
    return "{\(fields)}".clipped(to: Self.previewSize)
  }

  /// What the record calls itself, or where that is hidden, what the schema calls it.
  private func name(in view: RecordView) -> String? {
    let record = view.record
    func string(under key: StaticString) -> String? {
      guard record.body < record.text.count else { return nil }
      return Scanner(record.text, offset: Int(record.body)).string(under: key).flatMap { view.string(at: $0.offset) }
    }
    var node: String? { record.idOffset > record.body ? view.string(at: Int(record.idOffset)) : nil }

    switch record.kind {
    case .bridge:
      let bridge = record.bridge == .none ? nil : compiled.listLabels[Int(tables.bridges[record.bridge].events)]
      let event = record.event == .none ? nil : compiled.memberLabels[Int(tables.bridgeEvents[record.event].name)]
      return [bridge?.name ?? string(under: "component"), string(under: "event") ?? event?.name].map { $0 ?? "?" }
        .joined(separator: ".")
    case .channel, .templated:
      let action = record.nameOffset == .none ? nil : view.string(at: Int(record.nameOffset))
      return action ?? (record.request == .none ? nil : describer.label(of: record.request).name)
    case .outbound: return node.map { "message from \($0)" }
    case .inbound: return string(under: "nodeId").map { "command for \($0)" }
    case .document: return compiled.options.document.map { compiled.schema.heading(of: $0).key }
    case .tree, .other: return nil
    }
  }

  private func generalName(of entry: Transcript.Entry, _ record: Record) -> String {
    guard entry.kind == .other else { return entry.kind.rawValue }
    let noun = compiled.nouns.record
    return record.condition == .whole ? "unknown \(noun)" : "unreadable \(noun)"
  }
}
