import UIGenCore

/// Takes a log's chunks in order, each just after its records have been checked.
protocol ChunkConsumer: AnyObject {
  func consume(_ chunk: Chunk, _ summary: ChunkSummary, in bytes: Bytes, from checker: inout ChunkChecker) throws
}

/// Reads chunks one at a time, checks them in parallel, and hands them on in order.
///
/// A thread stays with its chunk through all three steps, so the bytes stay in its core's cache and memory is one
/// chunk for each thread.
final class Pipeline {
  /// A chunk of this size keeps the reader to itself, so that no two are in memory at once.
  private static var largeChunkSize: Int { 16 << 20 }

  private let compiled: CompiledSchema
  private let consumer: any ChunkConsumer

  private let reading = Monitor()
  private let reader: ChunkReader
  private var chunksRead = 0
  private var threads: [Worker] = []
  private var threadLimit: Int
  private var isStopped = false

  private let ordering = Monitor()
  private var chunksConsumed = 0
  private var failure: (any Error)?

  init(_ logs: [Log], compiled: CompiledSchema, consumer: any ChunkConsumer) {
    self.compiled = compiled
    self.consumer = consumer
    reader = ChunkReader(logs, compiled: compiled)
    threadLimit = compiled.options.jobs - 1
  }

  /// Throws the first error, in the order of the logs, of reading or of the consumer.
  func run() throws {
    work()
    // The reader is done, so no more threads start.
    for thread in threads { thread.join() }
    threads = []
    if let failure { throw failure }
  }

  private func work() {
    var checker = ChunkChecker(compiled)
    var buffer = Buffer<UInt8>()
    while true {
      let next: (chunk: Result<Chunk, any Error>, turn: Int)? = reading.enter {
        while let next = read(into: &buffer) {
          guard buffer.count > Self.largeChunkSize else { return next }
          isStopped = !process(next.chunk, turn: next.turn, in: buffer.bytes, with: &checker)
          buffer = Buffer()
          checker = ChunkChecker(compiled)
        }
        return nil
      }
      guard let next else { return }
      if !process(next.chunk, turn: next.turn, in: buffer.bytes, with: &checker) { reading.enter { isStopped = true } }
    }
  }

  private func read(into buffer: inout Buffer<UInt8>) -> (chunk: Result<Chunk, any Error>, turn: Int)? {
    guard !isStopped, reader.hasMore else { return nil }
    let chunk = Result { try reader.next(into: &buffer) }
    if case .failure = chunk { isStopped = true }
    if reader.hasMore, threads.count < threadLimit {
      if let thread = Worker({ [unowned self] in work() }) { threads.append(thread) } else { threadLimit = 0 }
    }
    chunksRead += 1
    return (chunk, chunksRead - 1)
  }

  /// False once anything has failed.
  private func process(_ chunk: Result<Chunk, any Error>, turn: Int, in bytes: Bytes, with checker: inout ChunkChecker)
    -> Bool
  {
    let summary = (try? chunk.get()).map { checker.check($0, in: bytes) } ?? ChunkSummary()
    return ordering.enter(when: chunksConsumed == turn) {
      do {
        if failure == nil { try consumer.consume(chunk.get(), summary, in: bytes, from: &checker) }
      } catch {
        failure = error
      }
      chunksConsumed += 1
      return failure == nil
    }
  }
}
