import UIGenDiagnostics

extension Describer {
  static let typeAdvice = "to check plain JSON, name its type with --type"

  func wording(for kind: ReadingFault, _ fault: Fault, in record: RecordView) -> Wording {
    let (noun, file) = compiled.nouns
    switch kind {
    case .invalidJSON:
      let reason = SyntaxError.Reason(rawValue: UInt8(truncatingIfNeeded: fault.detail.number)) ?? .expectedValue
      return Wording(
        "the \(noun) isn't JSON: \(SyntaxError(reason, at: 0))",
        hint: hint(for: reason, in: record, at: Int(fault.offset)))
    case .unfinished:
      return Wording(
        "the \(noun) stops before its end", hint: "was the \(file) cut here, or is a closing quote or bracket missing?")
    case .missingComma: return Wording("expected ',' between two records of the array")
    case .trailingComma: return Wording("expected a record after the last ',' of the array")
    case .unclosedArray: return Wording("the array of records has no closing ']'", hint: "was the log cut here?")
    case .tooDeep: return Wording("the \(noun) is nested over \(Scanner.depthLimit) deep")
    case .tooLarge: return Wording("the \(noun) is over \(recordSizeLimit >> 20) MiB")
    case .truncated:
      return Wording(
        "the console cut this record short, so its data can't be checked",
        hint: "to get whole records, record to a file with UIGEN_LOG=PATH")
    case .privateRecord:
      return Wording(
        "the system log has '<private>' in the place of this record, so it can't be checked",
        hint:
          "save Xcode's console while it is attached, log with 'privacy: .public', or record to a file with UIGEN_LOG=PATH"
      )
    case .droppedMessage:
      return Wording(
        "the page dropped this message" + (record.record.dropped.map { ", with the error \(quoted($0.string))" } ?? ""),
        hint: "the page's 'onError' hook has heard why")
    case .ignoredMessage:
      return Wording(
        "the app dropped this message",
        hint: "a host does so while its screen is inactive, or once the page's URL has changed")
    case .unknownRecord:
      let isObject = record.record.text[orZero: Int(fault.offset)] == .openBrace
      return Wording(
        isObject
          ? "this object is no kind of record"
          : "a record must be an object, not \(record.value(at: Int(fault.offset)))",
        hint: (compiled.matcher == nil ? "a record " : "a record fits a template of an 'envelope', or ")
          + "has 'correlationId' or 'payload' (a channel), 'component' (a bridge), 'styles' or 'content' "
          + "(a layout), 'message' (a node's message) or 'type' (a tree), or holds one under 'body'; " + Self.typeAdvice
      )
    case .noTemplate: return noTemplate(fault, in: record)
    case .emptyLog: return Wording("the log has no record")
    }
  }

  func emptyLog(_ log: String, _ summary: LogSummary) -> Diagnostic {
    let wording =
      if compiled.options.document != nil {
        Wording(
          "the file has no JSON value" + (summary.foreignFormat.map { ": it is " + $0 } ?? ""),
          hint: summary.foreignFormat.map { _ in "it must be plain text, in UTF-8 or UTF-16" })
      } else if let format = summary.foreignFormat {
        Wording("the log has no record: the file is \(format)", hint: "a log must be plain text, in UTF-8 or UTF-16")
      } else if summary.records > 0 {
        Wording("the log has no whole record")
      } else if summary.skippedLines > 0 {
        Wording(
          "the log has no record, only \(counted(summary.skippedLines, "line")) of other text",
          hint:
            "in console text, a record starts its line, or follows '[uigen] ', or is a debug line of Hotwire Native "
            + "or Strada; those appear only with debug logging on; " + Self.typeAdvice)
      } else {
        Wording("the log has no record", hint: "check that recording was on, and that it wrote to this file")
      }
    return diagnostic(.emptyLog, wording, at: Location(file: log, LogLocation()))
  }

  func nothingChecked(in logs: [String], skipping count: Int) -> Diagnostic {
    let names = listed(compiled.options.only.map(quoted))
    let wording = Wording(
      "nothing was checked: --only \(names) skipped \(count == 1 ? "the one record" : "all \(count) records")",
      hint: "check the names after --only, and that the run got as far as using them")
    return diagnostic(.emptyLog, wording, at: Location(file: logs[0], LogLocation()))
  }

  private func hint(for reason: SyntaxError.Reason, in record: RecordView, at offset: Int) -> String? {
    let text = record.record.text
    if reason == .invalidUTF8 {
      return "save the \(compiled.nouns.log) as UTF-8; this may be Latin-1 or a Windows code page"
    }
    if text.has("“", at: offset) || text.has("”", at: offset) {
      return "an editor has made the quotes curly; JSON needs \""
    }
    if text.has("\u{A0}", at: offset) { return "this is a no-break space, which JSON doesn't take for white space" }
    if text.has("//", at: offset) || text.has("/*", at: offset) { return "JSON has no comments" }
    guard reason == .expectedValue, text.has("NaN", at: offset) || text.has("Infinity", at: offset) else { return nil }
    return "write such numbers as the strings \"$nan\", \"$infinity\" and \"$-infinity\""
  }
}
