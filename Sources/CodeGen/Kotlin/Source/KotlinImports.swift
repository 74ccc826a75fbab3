import UIGenCodeGen

/// The imports that one piece of a file asks for.
final class KotlinImports {
  struct Line: Hashable, Sendable {
    let package: String
    let name: String
    let alias: String?

    var text: String { "import \(package).\(name)" + (alias.map { " as " + $0 } ?? "") }
  }

  private(set) var lines: Set<Line> = []

  func add(_ name: String, from package: KotlinPackage, as alias: String? = nil) {
    lines.insert(Line(package: package.name, name: name, alias: alias))
  }
}

extension Set<KotlinImports.Line> {
  /// The lines that this code uses, in the order of Kotlin's style guide. An emitter may spell a name and not print it.
  func used(in code: [UInt8]) -> [String] {
    var unseen = Set<String>(map { KotlinNames.unescaped($0.alias ?? $0.name) })
    let candidates = WordSet(unseen.joined(separator: " "))
    var start = 0
    for index in code.indices {
      let byte = code[index]
      if (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10 || byte == UInt8(ascii: "_") || byte >= 0x80 { continue }
      if unseen.isEmpty { break }
      if index > start, candidates.mayContain(first: code[start], count: index - start) {
        unseen.remove(String(decoding: code[start..<index], as: UTF8.self))
      }
      start = index + 1
    }
    let used = filter { !unseen.contains(KotlinNames.unescaped($0.alias ?? $0.name)) }
    // Libraries of the platform come last but for the aliases, as Android Studio and ktlint have it.
    func rank(_ line: Element) -> Int {
      line.alias != nil
        ? 4 : ["java", "javax", "kotlin"].firstIndex { (line.package + ".").hasPrefix($0 + ".") }.map { $0 + 1 } ?? 0
    }
    return used.map { (rank($0), $0.text) }.sorted(by: <).map(\.1)
  }
}
