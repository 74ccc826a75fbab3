import Foundation
import UIGenRuntime

/// Runs the part that its argument names, on the schema of test_large_types.py. It prints each difference.
@main
enum LargeTypes {
  static let inputs = [
    #"{"kind":"thing","title":"a"}"#,
    #"{"kind":"thing","title":"a","like_count":null,"tags":[],"due":null,"owner":null,"old":1,"名":"a"}"#,
    #"{"action":{"go":1},"pin":"1234","due":"2031-03-04","tags":["x"],"like_count":2,"title":"b","kind":"thing"}"#,
    #"{"title":7}"#, #"{"kind":"thing"}"#, #"{"kind":"thing","title":"toolong","like_count":-1}"#,
    #"{"kind":"thing","title":"a","pin":1234}"#, #"{"kind":"thing","title":"a","due":"soon"}"#, "[]",
    // A repeated key, a key with an escape, and more keys than a table of them takes.
    #"{"kind":"thing","title":"a","tags":["x"],"title":"b"}"#, #"{"kind":"thing","titl\u0065":"a","title":"b"}"#,
    "{" + (0..<200).map { #""k\#($0)":0,"# }.joined() + #""kind":"thing","title":"a","":0}"#,
    "{" + (0..<90).map { #""k\#($0)":0,"# }.joined() + #""kind":"thing","title":"a","":0}"#,
  ]

  static func main() throws {
    let parts: [String: @MainActor () throws -> Void] = [
      "coding": coding, "printing": printing, "values": values, "growth": growth, "depth": depth, "nodes": nodes,
      "enums": enums, "contexts": contexts,
    ]
    try parts[CommandLine.arguments[1]]!()
    print("done")
  }

  static func expect<Value: Equatable>(_ found: Value, _ wanted: Value, line: Int = #line) {
    if found != wanted { print("line \(line): \(found) is not \(wanted)") }
  }

  static func outcome(_ body: () throws -> String) -> String {
    do { return try body() } catch { return "\(error)" }
  }

  static func coding() {
    for json in inputs {
      let (wide, narrow) = ({ try Wide<WireValue>(json: json) }, { try Narrow<WireValue>(json: json) })
      expect(outcome { try wide().jsonString() }, outcome { try narrow().jsonString() })
      expect(outcome { try wide().redactedJSONString() }, outcome { try narrow().redactedJSONString() })
      let mapping = { (message: WireValue) in WireValue.array([message]) }
      expect(outcome { try wide().map(mapping).jsonString() }, outcome { try narrow().map(mapping).jsonString() })
    }
  }

  static func printing() throws {
    for json in inputs.prefix(3) {
      let wide = "\(try Wide<WireValue>(json: json))".components(separatedBy: ", pad0: nil")[0]
      expect(wide.dropFirst("Wide".count) + ")", "\(try Narrow<WireValue>(json: json))".dropFirst("Narrow".count))
    }
    var dumped = ""
    dump(BroadNode<WireValue>(title: "a", pin: "1234") { SlimNode(title: "child") }, to: &dumped)
    expect(["title: \"a\"", "$redacted", "child", "1234"].map { dumped.contains($0) }, [true, true, true, false])
  }

  static func values() {
    let first = Wide<WireValue>(title: "\u{e9}", tags: ["x"])
    var second = first
    second.tags?.append("y")
    second[keyPath: \.likeCount] += 1
    expect([first.tags, second.tags], [["x"], ["x", "y"]])
    expect([first.likeCount, second.likeCount], [7, 8])
    expect(Set([first, second, Wide(title: "e\u{301}", tags: ["x"])]).count, 2)

    second = first
    second.pad0 = false
    expect([first == second, second == first], [false, false])
    second.pad0 = nil
    expect(second, first)
    expect(Nest(only: [1]), Nest(items: [1]))
  }

  /// Equal as synthesised code has it, which isn't as JSON has it.
  static func contexts() {
    typealias Tap = SlimContext.OnTap
    let distinct: [Tap] = [
      Tap(title: "\u{e9}", ratio: 0), Tap(title: "a", pin: "1"), Tap(title: "a", pin: "2"), Tap(title: "a", due: .null),
      Tap(title: "a"), Tap(title: "a", due: .value(Date(timeIntervalSince1970: 1))),
      Tap(title: "a", due: .value(Date(timeIntervalSince1970: 2))),
    ]
    expect(distinct.map { distinct.firstIndex(of: $0) }, distinct.indices.map(Optional.some))
    expect(Set(distinct + [Tap(title: "e\u{301}", ratio: -0.0)]).count, distinct.count)
    expect(Tap(title: "a", ratio: .nan) == Tap(title: "a", ratio: .nan), false)
  }

  /// A list that was copied for each new item would have a new address each time.
  static func growth() {
    func address(_ items: [Int]?) -> Int { items?.withUnsafeBytes { Int(bitPattern: $0.baseAddress) } ?? 0 }
    var nest = Nest(next: Nest(), inner: Inner(items: []))
    var (last, moves) = ([0, 0, 0], 0)
    for item in 0..<1000 {
      nest.items.append(item)
      nest.next?.items.append(item)
      nest.inner?.items.append(item)
      let now = [nest.items, nest.next?.items, nest.inner?.items].map(address)
      (last, moves) = (now, moves + (now == last ? 0 : 1))
    }
    expect(moves < 50, true)
  }

  static func depth() throws {
    let json =
      String(repeating: #"{"next":"#, count: 500) + #"{"items":[]}"# + String(repeating: #","items":[]}"#, count: 500)
    expect(try Nest(json: json).jsonString(), json)
    expect(Set([try Nest(json: json), try Nest(json: json)]).count, 1)
  }

  static func nodes() throws {
    let broad = BroadNode<WireValue>(title: "a", tags: ["x"], due: .null, pin: "1234", action: "go", onTap: "tap").id(
      "n")
    let slim = SlimNode<WireValue>(title: "a", tags: ["x"], due: .null, pin: "1234", action: "go", onTap: "tap").id("n")
    func asSlim(_ json: String) -> String { json.replacingOccurrences(of: "Broad", with: "Slim") }
    expect(asSlim(try broad.jsonString()), try slim.jsonString())
    expect(asSlim(try broad.node.redactedJSONString()), try slim.node.redactedJSONString())
    expect(
      asSlim(try broad.map { WireValue.array([$0]) }.jsonString()), try slim.map { WireValue.array([$0]) }.jsonString())

    var read = try BroadNode(node: broad.node)
    expect(read, broad)
    expect([read.likeCount == 7, read.owner == "me", read.onTap == "tap"], [true, true, true])
    read.owner = nil
    expect(try BroadNode(node: read.node).owner, nil)

    for attributes in [#"["title",7]"#, #"["title","a"],["like_count",-1]"#, #"["tags",[]]"#] {
      func tree(_ type: String) throws -> ViewNode<WireValue> {
        try ViewNode(json: #"{"type":"\#(type)","attributes":[["kind","thing"],\#(attributes)]}"#)
      }
      expect(outcome { "\(try BroadNode(node: tree("Broad")))" }, outcome { "\(try SlimNode(node: tree("Slim")))" })
    }
  }

  static func enums() throws {
    let odd = ["a\"\"\"#b", "\\#(c)", "\u{e9}", "tab\t\u{202e}", String(repeating: "long", count: 80)]
    let texts = odd + (0..<250).map { "v\($0)" }
    expect(Closed.allCases.map(\.rawValue), texts)
    expect(Open.allCases.map(\.rawValue), texts)
    expect(try texts.map { try Closed(json: WireValue.string($0).jsonString()) }, Closed.allCases)
    expect(Numbers.allCases.map(\.rawValue), (-9..<200).map { $0 * 3 })
    expect([Numbers(rawValue: -27), Numbers(rawValue: 1)], [.n0, nil])
    expect(["\(Closed.v249)", "\(Open(rawValue: "v249"))", Closed.v249.rawValue], ["v249", "v249", "v249"])
    expect([Closed(rawValue: "one"), try Closed(json: #""one""#), Closed(rawValue: "e\u{301}")], [nil, .v1, .odd2])

    // The wire doesn't normalise.
    expect(try? Closed(json: #""e\u0301""#), nil)
    expect("\(try Open(json: #""e\u0301""#))".hasPrefix("unlisted"), true)
    expect(try Open(rawValue: "new").jsonString(), #""new""#)
  }
}

extension Nest {
  /// An initialiser in the generated module may set the properties one by one.
  init(only items: [Int]) {
    self.items = items
  }
}
