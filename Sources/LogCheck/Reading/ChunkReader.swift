/// A stretch of one log that can be checked without the rest. Its bytes are in the buffer that it was read into.
struct Chunk {
  var log: Int
  /// The splitter as it stands at the chunk's first byte.
  var splitter: RecordSplitter
  /// Where the next chunk starts.
  var end: Int
  /// Whether the bytes after `end` matter: the splitter needed them to see where a broken record stops.
  var looksAhead = false
  var isLast = false
  /// Of all the logs so far, for the progress bar.
  var bytesRead = 0
  var foreignFormat: String?
}

/// Cuts logs into chunks at the starts of records. The cuts depend on the text alone, never on threads or timing.
final class ChunkReader {
  /// How far to look for a line that starts a record before parsing to find one.
  private var lineSearchLimit: Int { 32 * chunkSize }

  private let logs: [Log]
  private let chunkSize: Int
  private let compiled: CompiledSchema
  private var logIndex = 0
  private var source: TextSource?
  private var splitter: RecordSplitter?
  private var carried = Buffer<UInt8>()
  private var bytesInEarlierLogs = 0
  private var lastCutNeededParsing = false

  init(_ logs: [Log], compiled: CompiledSchema) {
    self.logs = logs
    self.compiled = compiled
    chunkSize = compiled.options.chunkSize
  }

  var hasMore: Bool { logIndex < logs.count }

  func next(into buffer: inout Buffer<UInt8>) throws -> Chunk {
    let source = try source ?? TextSource(logs[logIndex])
    self.source = source
    buffer.truncate(to: 0)
    buffer.append(carried.bytes)

    var chunk = try cut(&buffer, from: source)
    chunk.bytesRead = bytesInEarlierLogs + source.bytesRead
    carried.truncate(to: 0)
    carried.append(buffer.bytes.part(from: chunk.end))
    if chunk.isLast {
      chunk.foreignFormat = source.foreignFormat
      (self.source, splitter, lastCutNeededParsing) = (nil, nil, false)
      bytesInEarlierLogs = chunk.bytesRead
      logIndex += 1
    }
    return chunk
  }

  private func cut(_ buffer: inout Buffer<UInt8>, from source: TextSource) throws -> Chunk {
    var growth = chunkSize
    var searched = 0
    var parsesFrom = lastCutNeededParsing ? 0 : lineSearchLimit
    while true {
      try source.fill(&buffer, upTo: buffer.count + growth)
      var bytes = buffer.bytes
      growth = max(chunkSize, min(bytes.count, recordSizeLimit - bytes.count))
      let isAll = source.isAtEnd || bytes.count > recordSizeLimit
      guard let start = splitter ?? LogForm(of: bytes, isAll: isAll, compiled: compiled).map(RecordSplitter.init) else {
        continue
      }
      if start.skipsForeignObjects,
        let settled = PieceJoiner.join(in: &buffer, isConsole: start.isInConsole, isAll: source.isAtEnd)
      {
        (bytes, searched) = (buffer.bytes.part(from: 0, to: settled), 0)
      }
      if source.isAtEnd { return Chunk(log: logIndex, splitter: start, end: bytes.count, isLast: true) }

      if let (end, next) = start.lastLineCut(in: bytes, from: searched) {
        (splitter, lastCutNeededParsing) = (next, false)
        return Chunk(log: logIndex, splitter: start, end: end)
      }
      searched = bytes.count - 1
      if start.cutsAtLines, bytes.count < parsesFrom {
        if bytes.count == buffer.count { growth = chunkSize }
      } else if let (end, next) = start.lastParsedCut(in: bytes) {
        (splitter, lastCutNeededParsing) = (next, true)
        return Chunk(log: logIndex, splitter: start, end: end, looksAhead: true)
      } else {
        parsesFrom = min(bytes.count * 8, recordSizeLimit)
      }
    }
  }
}
