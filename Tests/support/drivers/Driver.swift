import UIGenRuntime

/// Reads JSON with generated code and writes it back. Every name is qualified, as a schema may have taken any.
struct ProofDriver {
  let rewrite: (_ kind: Swift.Substring, _ json: Swift.String) throws -> Swift.String

  init<Value: UIGenRuntime.WireCodable, Message: UIGenRuntime.WireCodable>(
    _: Value.Type, _: Message.Type, catalogs: [UIGenRuntime.NodeCatalog],
    components: [Swift.String: any UIGenRuntime.ComponentNode<Message>.Type]
  ) {
    rewrite = { kind, json in
      if kind == "salvage" {
        let faults = try UIGenRuntime.ViewNode<Message>.salvage(json: json, using: catalogs).faults
        return try UIGenRuntime.WireValue.array(faults.map { [.string($0.diagnosticCode), .string($0.pointer)] })
          .jsonString()
      }
      guard kind == "tree" else { return try Value(json: json).jsonString() }
      let tree = try UIGenRuntime.ViewNode<Message>(json: json, using: catalogs).map { $0 }
      return try components[tree.type].map { try $0.init(node: tree).jsonString() } ?? "null"
    }
  }

  /// Answers each line of `SEED KIND JSON` with one that holds the value, or the error. A salvage's value is its faults.
  static func serve(_ drivers: [Swift.Substring: ProofDriver]) throws {
    while let line = Swift.readLine() {
      let parts = line.split(separator: " ", maxSplits: 2)
      do {
        Swift.print(#"{"value":\#(try drivers[parts[0]]?.rewrite(parts[1], Swift.String(parts[2])) ?? "")}"#)
      } catch let error as UIGenRuntime.WireError {
        let fault: UIGenRuntime.WireValue = [
          "error": [.string(error.diagnosticCode), .string(error.pointer)], "found": .string(error.found),
        ]
        Swift.print(try fault.jsonString())
      }
    }
  }
}
