import UIGenCommandKit
import UIGenDiagnostics
import UIGenSampling

extension Command {
  static let sample = Command(
    "sample", operands: "SCHEMA...", summary: "Print a valid log that uses everything in the schemas",
    details: """
      The log is JSON Lines, as the recorders write it. It starts with a tour of every declaration, field, value and \
      bound, and goes on at random if --count asks for more. The same schemas and seed give the same log.
      """,
    flags: [.count, .seed],
    examples: ["uigen sample schemas > sample.jsonl", "uigen sample schemas --count 10000 --seed 7"]
  ) { invocation in
    let sampler = LogSampler(
      try invocation.unambiguousSchema(), seed: UInt64(invocation.number(.seed) ?? 0), count: invocation.number(.count))
    var (buffer, count) = ([UInt8](), 0)
    while !Console.output.isClosed, let line = sampler.next() {
      buffer += line.utf8
      buffer.append(0x0A)
      count += 1
      guard buffer.count >= 1 << 16 else { continue }
      Console.output.write(bytes: buffer)
      buffer.removeAll(keepingCapacity: true)
    }
    Console.output.write(bytes: buffer)

    if !sampler.unreachable.isEmpty {
      let subjects = printable(listed(sampler.unreachable, joinedBy: "and"))
      Console.error.write("uigen: no valid record can show \(subjects).\n")
    }
    guard count > 0 else {
      throw Failure("there is nothing to send: a log needs a component, message, bridge or channel")
    }
    if !sampler.hasShownEverything, !Console.output.isClosed {
      Console.error.write(
        "uigen: the log is too short to use everything; without --count it is as long as that takes.\n")
    }
    return .fine
  }
}

extension Flag {
  fileprivate static let count = Flag(
    "count", .number("N", 1...Int.max), help: "How many records. The default is as many as it takes to use everything.")
  fileprivate static let seed = Flag(
    "seed", .number("N", 0...Int.max), help: "Another number gives other values. The default is 0.")
}
