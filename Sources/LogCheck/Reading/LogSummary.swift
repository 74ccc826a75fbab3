/// What has been read of one log, and the clues to why it may have had no record.
struct LogSummary {
  /// Where the next chunk starts.
  private(set) var end = LogLocation()
  var records = 0
  var hasWholeRecord = false
  private(set) var skippedLines = 0
  /// What the file is, if it is no plain text.
  private(set) var foreignFormat: String?

  mutating func add(_ summary: ChunkSummary, of chunk: Chunk, in bytes: Bytes) {
    skippedLines += summary.skippedLines
    end = summary.end.after(end)
    if !hasWholeRecord, bytes.find(0, from: 0) != nil { foreignFormat = "binary" }
    foreignFormat = chunk.foreignFormat ?? foreignFormat
  }
}
