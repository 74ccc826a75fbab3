import UIGenCYAML
import UIGenDiagnostics

/// libyaml's event stream.
enum YAMLEvents {
  struct Event {
    enum Kind: UInt8 {
      /// Names the next scalar or collection.
      case anchor
      case plainScalar, quotedScalar, alias, sequenceStart, mappingStart, collectionEnd, documentEnd
    }

    var location: SourceLocation
    /// Where its text ends in the batch. It starts where the last event's ended.
    var textEnd: Int32
    var kind: Kind
  }

  /// A run of events with their texts, which another thread can take over whole.
  struct Batch {
    var events: [Event] = []
    var text: [UInt8] = []
    /// Set on the last batch, if libyaml gave up there.
    var refusal: Refusal?

    fileprivate static let size = 4096

    fileprivate init() {
      events.reserveCapacity(Self.size + 1)
      text.reserveCapacity(Self.size * 8)
    }
  }

  /// Why libyaml gave up, in its own words.
  struct Refusal: Error {
    var problem: String
    var location: SourceLocation
    /// What it was reading, such as "while parsing a flow mapping", and where that began.
    var context: Faults.Label?
    /// Whether the bytes themselves are at fault, not their syntax.
    var isEncoding = false
  }

  /// Calls `receive` with each batch until it returns false, or the nesting is past its limit.
  static func read(_ bytes: [UInt8], file: Int32, receive: (Batch) -> Bool) {
    guard !bytes.isEmpty else { return }
    let locations = MarkTranslator(bytes, file: file)
    // The parser keeps pointers to itself, so it must not move.
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    yaml_parser_initialize(parser)
    defer {
      yaml_parser_delete(parser)
      parser.deallocate()
    }
    bytes.withUnsafeBufferPointer { input in
      yaml_parser_set_input_string(parser, input.baseAddress, input.count)
      yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING)
      var raw = yaml_event_t()
      var batch = Batch()
      var depth = 0
      while raw.type != YAML_STREAM_END_EVENT {
        yaml_event_delete(&raw)
        guard yaml_parser_parse(parser, &raw) != 0 else {
          batch.refusal = refusal(of: parser.pointee, locations)
          break
        }
        batch.append(raw, locations)
        if raw.type == YAML_MAPPING_START_EVENT || raw.type == YAML_SEQUENCE_START_EVENT { depth += 1 }
        if raw.type == YAML_MAPPING_END_EVENT || raw.type == YAML_SEQUENCE_END_EVENT { depth -= 1 }
        // libyaml's time is quadratic in the depth, so it must not run ahead of the receiver's refusal.
        guard batch.events.count >= Batch.size || depth > SchemaLimits.nesting else { continue }
        guard receive(batch), depth <= SchemaLimits.nesting else { return yaml_event_delete(&raw) }
        batch = Batch()
      }
      _ = receive(batch)
    }
  }

  private static func refusal(of parser: yaml_parser_t, _ locations: MarkTranslator) -> Refusal {
    let problem = parser.problem.map { String(cString: $0) } ?? "out of memory"
    guard parser.error != YAML_READER_ERROR else {
      return Refusal(problem: problem, location: locations.location(offset: parser.problem_offset), isEncoding: true)
    }
    let context = parser.context.map {
      Faults.Label(
        location: locations.location(line: parser.context_mark.line, column: parser.context_mark.column),
        text: String(cString: $0))
    }
    let location = locations.location(line: parser.problem_mark.line, column: parser.problem_mark.column)
    return Refusal(problem: problem, location: location, context: context)
  }
}

extension YAMLEvents.Batch {
  fileprivate mutating func append(_ raw: borrowing yaml_event_t, _ locations: MarkTranslator) {
    var location = locations.location(line: raw.start_mark.line, column: raw.start_mark.column)
    let isOneLine = raw.end_mark.line == raw.start_mark.line
    location.length = isOneLine ? Int32(truncatingIfNeeded: raw.end_mark.column - raw.start_mark.column) : .max

    switch raw.type {
    case YAML_SCALAR_EVENT:
      let scalar = raw.data.scalar
      append(.anchor, named: scalar.anchor, at: location)
      let isText = scalar.tag.map { String(cString: $0) == "tag:yaml.org,2002:str" } ?? false
      text.append(contentsOf: UnsafeBufferPointer(start: scalar.value, count: scalar.length))
      append(scalar.style == YAML_PLAIN_SCALAR_STYLE && !isText ? .plainScalar : .quotedScalar, at: location)
    case YAML_MAPPING_START_EVENT:
      append(.anchor, named: raw.data.mapping_start.anchor, at: location)
      append(.mappingStart, at: location)
    case YAML_SEQUENCE_START_EVENT:
      append(.anchor, named: raw.data.sequence_start.anchor, at: location)
      append(.sequenceStart, at: location)
    case YAML_MAPPING_END_EVENT, YAML_SEQUENCE_END_EVENT: append(.collectionEnd, at: location)
    case YAML_ALIAS_EVENT: append(.alias, named: raw.data.alias.anchor, at: location)
    case YAML_DOCUMENT_END_EVENT: append(.documentEnd, at: location)
    default: break
    }
  }

  private mutating func append(
    _ kind: YAMLEvents.Event.Kind, named name: UnsafePointer<yaml_char_t>?, at location: SourceLocation
  ) {
    guard let name else { return }
    text += String(cString: name).utf8
    append(kind, at: location)
  }

  private mutating func append(_ kind: YAMLEvents.Event.Kind, at location: SourceLocation) {
    events.append(YAMLEvents.Event(location: location, textEnd: Int32(text.count), kind: kind))
  }
}
