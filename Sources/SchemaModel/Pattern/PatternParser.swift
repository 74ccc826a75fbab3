/// Reads ECMAScript's syntax as the `u` flag has it, and the punctuation that is commonly written without that flag.
struct PatternParser {
  private typealias Node = PatternSyntax.Node

  private var scanner: PatternScanner
  private var sets: [ScalarSet] = []
  private var setIndices: [ScalarSet: Int] = [:]

  static func parse(_ source: String) throws(Pattern.Failure) -> PatternSyntax {
    let scalars = Array(source.unicodeScalars.prefix(PatternLimits.sourceScalars + 1))
    guard scalars.count <= PatternLimits.sourceScalars else {
      throw .tooLarge("it has more than \(PatternLimits.sourceScalars) characters")
    }
    var parser = PatternParser(scanner: PatternScanner(scalars))
    let root = try parser.choice(depth: 0)
    guard parser.scanner.next == nil else {
      throw .init(message: "this ')' closes no group", hint: #"write '\)' for the character"#, offset: parser.offset)
    }
    return PatternSyntax(root: root, sets: parser.sets)
  }

  private var offset: Int { scanner.offset }

  private mutating func choice(depth: Int) throws(Pattern.Failure) -> Node {
    var branches: [Node] = []
    repeat {
      var terms: [Node] = []
      while let next = scanner.next, next != "|", next != ")" { terms.append(try term(next, depth: depth)) }
      branches.append(terms.count == 1 ? terms[0] : .sequence(terms))
    } while scanner.skip("|")
    return branches.count == 1 ? branches[0] : .choice(branches)
  }

  private mutating func term(_ first: Unicode.Scalar, depth: Int) throws(Pattern.Failure) -> Node {
    if scanner.skip("^") { return .assertion(.start) }
    if scanner.skip("$") { return .assertion(.end) }
    if scanner.skip(#"\b"#) { return .assertion(.wordBoundary) }
    if scanner.skip(#"\B"#) { return .assertion(.noWordBoundary) }
    let start = offset
    guard try quantifier() == nil else {
      throw .init(
        message: "this '\(first)' has nothing to repeat", hint: "write '\\\(first)' for the character", offset: start)
    }
    let atom = first == "(" ? try group(depth: depth + 1) : node(for: try scanner.set())
    guard let (min, max) = try quantifier() else { return atom }
    _ = scanner.skip("?")
    return .repetition(atom, min: min, max: max)
  }

  private mutating func node(for set: ScalarSet) -> Node {
    if let index = setIndices[set] { return .set(index) }
    setIndices[set] = sets.count
    sets.append(set)
    return .set(sets.count - 1)
  }

  private mutating func quantifier() throws(Pattern.Failure) -> (min: Int, max: Int?)? {
    if scanner.skip("*") { return (0, nil) }
    if scanner.skip("+") { return (1, nil) }
    if scanner.skip("?") { return (0, 1) }
    let start = offset
    if scanner.skip("{"), let min = scanner.number(radix: 10) {
      let max = scanner.skip(",") ? scanner.number(radix: 10) : min
      if scanner.skip("}") {
        guard min <= max ?? min else { throw .init(message: "the greater count comes first", offset: start) }
        return (min, max)
      }
    }
    scanner.offset = start
    return nil
  }

  private mutating func group(depth: Int) throws(Pattern.Failure) -> Node {
    let start = offset
    guard depth <= PatternLimits.nesting else {
      throw .tooLarge("its groups nest more than \(PatternLimits.nesting) deep", at: start)
    }
    if ["(?=", "(?!", "(?<=", "(?<!"].contains(where: { scanner.skip($0) }) {
      throw .init(
        message: "a pattern can't look ahead or behind",
        hint: "a string must fit its alias's pattern as well as its own, so give each condition to one", offset: start)
    }
    if scanner.skip("(?<") {
      let name = scanner.take { $0.properties.isIDContinue || $0 == "$" }
      guard let first = name.unicodeScalars.first, !("0"..."9").contains(first), scanner.skip(">") else {
        throw .init(message: "a named group starts like '(?<name>'", offset: start)
      }
    } else if !scanner.skip("(?:") {
      scanner.offset += 1
      guard scanner.next != "?" else {
        throw .init(
          message: "'(?' starts only '(?:' and '(?<name>'", hint: "there are no flags: write '[Aa]' for either case",
          offset: start)
      }
    }
    let content = try choice(depth: depth)
    guard scanner.skip(")") else { throw .init(message: "this '(' is never closed", offset: start) }
    return content
  }
}
