import UIGenCommandKit
import UIGenDiagnostics
import UIGenReports
import UIGenSampling
import UIGenSchemaModel

extension Command {
  static let sample = Command(
    "sample", operands: "SCHEMA...", summary: "Print a valid log that uses everything in the schemas",
    details: """
      The log is JSON Lines, as the recorders write it. It starts with a tour of every declaration, field, value and \
      bound, and goes on at random if --count asks for more. The same schemas and seed give the same log. With \
      --type, each line is one plain value.
      """,
    flags: [.type, .count, .seed],
    examples: [
      "uigen sample schemas > sample.jsonl", "uigen sample schemas --count 10000 --seed 7",
      "uigen sample schemas --type Order",
    ]
  ) { invocation in
    let schema = try invocation.unambiguousSchema()
    let document = try invocation.document(in: schema)
    let (seed, wanted) = (UInt64(invocation.number(.seed) ?? 0), invocation.number(.count))
    let sampler: any LineSampler =
      document.map { DocumentSampler($0, in: schema, seed: seed, count: wanted) }
      ?? LogSampler(schema, seed: seed, count: wanted)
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

    for text in sampler.unfitTexts { Console.error.write("uigen: \(printable(text.explanation(in: schema))).\n") }
    let unreachable = (sampler as? LogSampler)?.unreachable ?? []
    if !unreachable.isEmpty {
      Console.error.write("uigen: no valid record can show \(printable(listed(unreachable, joinedBy: "and"))).\n")
    }
    guard count > 0 else {
      if let document {
        let name = printable(schema.heading(of: document).key)
        throw Failure("found no value of \(name) within \(Size.byteLimit >> 20) MiB and \(Size.depthLimit) levels")
      }
      throw Failure(
        "there is nothing to send"
          + (unreachable.isEmpty ? ": a log needs a component, message, bridge or channel" : ""))
    }
    if !sampler.hasShownEverything, !Console.output.isClosed {
      Console.error.write(
        "uigen: the log is too short to use everything; without --count it is as long as that takes.\n")
    }
    return .fine
  }
}

extension UnfitText {
  fileprivate func explanation(in schema: Schema) -> String {
    var locator = Locator(schema.files)
    let place = label.location.map { locator.location(of: $0) }.map { " (\($0.file):\($0.line):\($0.column))" } ?? ""
    return isUndecided
      ? "the patterns and length of \(label.name)\(place) are too intricate to find a string that fits them all"
      : "no string fits the patterns and length of \(label.name)\(place)"
  }
}

extension Flag {
  fileprivate static let count = Flag(
    "count", .number("N", 1...Int.max), help: "How many records. The default is as many as it takes to use everything.")
  fileprivate static let seed = Flag(
    "seed", .number("N", 0...Int.max), help: "Another number gives other values. The default is 0.")
}
