import UIGenCYAML
import UIGenDiagnostics

/// libyaml's event stream. All of the loader's unsafe code is here.
enum YAMLEvents {
  enum Event {
    case scalar(String, isPlain: Bool, anchor: String?)
    case alias(String)
    case open(YAMLNode.Kind, anchor: String?)
    case close
    case documentEnd
  }

  /// Why libyaml gave up, in its own words.
  struct Refusal: Error {
    var problem: String
    var place: Place
    /// What it was reading, such as "while parsing a flow mapping", and where that began.
    var context: Faults.Label?
    /// Whether the bytes themselves are at fault, not their syntax.
    var isEncoding = false
  }

  /// Calls `receive` with each event until it returns false.
  static func read(_ bytes: [UInt8], file: Int32, receive: (Event, Place) -> Bool) -> Refusal? {
    guard !bytes.isEmpty else { return nil }
    let places = MarkTranslator(bytes, file: file)
    // The parser keeps pointers to itself, so it must not move.
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    yaml_parser_initialize(parser)
    defer {
      yaml_parser_delete(parser)
      parser.deallocate()
    }
    return bytes.withUnsafeBufferPointer { input in
      yaml_parser_set_input_string(parser, input.baseAddress, input.count)
      yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING)
      var raw = yaml_event_t()
      while yaml_parser_parse(parser, &raw) != 0 {
        defer { yaml_event_delete(&raw) }
        if raw.type == YAML_STREAM_END_EVENT { return nil }
        guard let event = event(from: raw) else { continue }
        var place = places.place(line: raw.start_mark.line, column: raw.start_mark.column)
        place.length =
          raw.end_mark.line == raw.start_mark.line
          ? Int32(truncatingIfNeeded: raw.end_mark.column - raw.start_mark.column) : .max
        guard receive(event, place) else { return nil }
      }
      return refusal(of: parser.pointee, places)
    }
  }

  private static func event(from raw: yaml_event_t) -> Event? {
    switch raw.type {
    case YAML_SCALAR_EVENT:
      let scalar = raw.data.scalar
      let text = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
      let isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE && string(scalar.tag) != "tag:yaml.org,2002:str"
      return .scalar(text, isPlain: isPlain, anchor: string(scalar.anchor))
    case YAML_MAPPING_START_EVENT: return .open(.mapping, anchor: string(raw.data.mapping_start.anchor))
    case YAML_SEQUENCE_START_EVENT: return .open(.sequence, anchor: string(raw.data.sequence_start.anchor))
    case YAML_MAPPING_END_EVENT, YAML_SEQUENCE_END_EVENT: return .close
    case YAML_ALIAS_EVENT: return .alias(string(raw.data.alias.anchor) ?? "")
    case YAML_DOCUMENT_END_EVENT: return .documentEnd
    default: return nil
    }
  }

  private static func string(_ text: UnsafeMutablePointer<yaml_char_t>?) -> String? {
    text.map { String(cString: $0) }
  }

  private static func refusal(of parser: yaml_parser_t, _ places: MarkTranslator) -> Refusal {
    let problem = parser.problem.map { String(cString: $0) } ?? "out of memory"
    guard parser.error != YAML_READER_ERROR else {
      return Refusal(problem: problem, place: places.place(offset: parser.problem_offset), isEncoding: true)
    }
    let context = parser.context.map {
      Faults.Label(
        place: places.place(line: parser.context_mark.line, column: parser.context_mark.column),
        text: String(cString: $0))
    }
    let place = places.place(line: parser.problem_mark.line, column: parser.problem_mark.column)
    return Refusal(problem: problem, place: place, context: context)
  }
}
