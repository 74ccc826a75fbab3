import UIGenDiagnostics

/// Gathers what is wrong with the schemas, so that one run reports all of it.
final class Faults {
  struct Fault: Hashable {
    var code: Code
    var message: String
    var location: SourceLocation
    var label: String?
    var other: Label?
    var hint: String?
  }

  struct Label: Hashable {
    var location: SourceLocation
    var text: String
  }

  private(set) var all: [Fault] = []
  private var clashes = Set<SourceLocation>()

  /// A hint may search every name, so a flood of faults goes without.
  private static let mostHints = 300

  func add(
    _ code: Code, _ message: String, at location: SourceLocation, label: String? = nil, other: Label? = nil,
    hint: @autoclosure () -> String? = nil
  ) {
    let hint = all.count < Self.mostHints ? hint() : nil
    all.append(Fault(code: code, message: message, location: location, label: label, other: other, hint: hint))
  }

  /// Reports on the later of two places, and shows the earlier.
  func clash(
    _ code: Code, _ message: String, _ one: SourceLocation, _ another: SourceLocation, label: String,
    hint: String? = nil
  ) {
    let first = Label(location: min(one, another), text: "the first is here")
    add(code, message, at: max(one, another), label: label, other: first, hint: hint)
    clashes.insert(max(one, another))
  }

  /// - Parameter count: How many faults there were before.
  func hasError(since count: Int = 0) -> Bool { all[count...].contains { $0.code.severity == .error } }

  func hasClash(at location: SourceLocation) -> Bool { clashes.contains(location) }

  func add(contentsOf other: Faults) {
    all += other.all
  }

  /// In the order of their places. A fault in an anchor is met through each of its aliases, but reported once.
  func diagnostics(in files: [SourceFile]) -> [Diagnostic] {
    var locator = Locator(files)
    var seen = Set<Label>()
    return all.sorted { $0.location < $1.location }.compactMap { fault in
      guard seen.insert(Label(location: fault.location, text: fault.message)).inserted else { return nil }
      let related = fault.other.map { [locator.location(of: $0.location, label: $0.text)] } ?? []
      let location = locator.location(of: fault.location, label: fault.label)
      return Diagnostic(fault.code, fault.message, at: location, related: related, hint: fault.hint)
    }
  }
}
