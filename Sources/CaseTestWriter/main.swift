// Usage: OUTPUT FILE…  Writes a class for each file, with a method for each line that starts with `== `.
import Foundation

func words(_ text: some StringProtocol) -> [Substring] {
  String(text).lowercased().split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }
}

var source = "import XCTest\n"
for path in CommandLine.arguments.dropFirst(2) {
  let file = URL(fileURLWithPath: path)
  let runner = file.pathExtension == "cases" ? "ConformanceCase" : "ReportSnapshot"
  source += "\nfinal class \(words(file.lastPathComponent).map(\.capitalized).joined()): XCTestCase {\n"
  var counts: [String: Int] = [:]
  let lines = try Data(contentsOf: file).split(separator: 0x0A, omittingEmptySubsequences: false)
  for (index, line) in lines.enumerated() where line.starts(with: "== ".utf8) {
    let title = words(String(decoding: line, as: UTF8.self).prefix { $0 != "|" }).joined(separator: "_")
    counts[title, default: 0] += 1
    let name = counts[title] == 1 ? title : "\(title)_\(counts[title, default: 0])"
    source +=
      "  func test_\(name)() throws { try \(runner)(Block(\(path.debugDescription), line: \(index + 1))).run() }\n"
  }
  source += "}\n"
}
try source.write(toFile: CommandLine.arguments[1], atomically: true, encoding: .utf8)
