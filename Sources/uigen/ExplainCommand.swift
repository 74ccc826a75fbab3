import UIGenCommandKit
import UIGenDiagnostics
import UIGenReports

private let markdown = Flag("markdown", help: "Write Markdown: one code's section, or without a code, the page of all.")

extension Command {
  static let explain = Command(
    "explain", operands: "[CODE]", summary: "Say what a diagnostic's code means",
    details: "Shows a faulty and a mended example. Without a CODE, it lists all codes.", flags: [markdown],
    examples: ["uigen explain orphan-reply"]
  ) { invocation in
    let codes = try invocation.operands.map { try Code(named: $0) }
    let sections = codes.map { code in
      invocation.has(markdown)
        ? "### \(code.rawValue)\n\n" + code.explanation.markdown
        : "\(code.rawValue) (\(code.severity))\n\n" + code.explanation.text
    }
    Console.output.write(
      !codes.isEmpty ? sections.joined(separator: "\n") : invocation.has(markdown) ? Code.reference : Code.index)
    return .fine
  }
}

extension Code {
  /// Takes a code as a report prints it too, in brackets.
  init(named name: String) throws(Failure) {
    guard let code = Code(rawValue: name.lowercased().filter { $0 != "[" && $0 != "]" }) else {
      let nearest = suggestion(for: name, among: Code.allCases.map(\.rawValue))
      throw Failure("there is no code \(quoted(name))" + (nearest.isEmpty ? "; 'uigen explain' lists them" : nearest))
    }
    self = code
  }

  fileprivate static var index: String {
    let width = allCases.map(\.rawValue.count).max() ?? 0
    return sections.map { title, entries in
      title + ":\n"
        + entries.map { "  \($0.rawValue + String(repeating: " ", count: width - $0.rawValue.count))  \($1.summary)\n" }
        .joined()
    }.joined(separator: "\n")
  }
}
