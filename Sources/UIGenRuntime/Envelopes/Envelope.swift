extension _UIGen1 {
  /// How a channel's records look, where its schema declares that.
  public struct Envelope: Sendable {
    /// What the app makes of its counter.
    public enum IDKind: Sendable {
      case string, int
    }

    private let idKind: IDKind
    private let failureNumbers: [String: Int]
    private let templates: [Template]

    /// - Parameters:
    ///   - id: The kind of the app's ids. The page's may be of either.
    ///   - failureNumbers: What stands for each built-in code, in a channel whose codes are numbers.
    ///   - templates: At most one of each kind for each side.
    public init(id: IDKind = .string, failureNumbers: [String: Int] = [:], templates: [Template]) {
      (idKind, self.failureNumbers, self.templates) = (id, failureNumbers, templates)
    }

    var pageTemplates: [Template] { templates.filter { $0.sender != .native } }

    func appTemplate(_ kind: Template.Kind) -> Template? { templates.first { $0.kind == kind && $0.sender != .web } }

    func id(_ count: Int) -> WireValue { idKind == .int ? .number(Double(count)) : .string(String(count)) }

    /// An error's code on the wire.
    ///
    /// - Parameter declaredWords: Those of the request's own codes that are spelt like built-in ones.
    func code(of error: ChannelError, keeping declaredWords: [String] = []) -> WireValue {
      let number = error.number ?? (declaredWords.contains(error.code) ? nil : failureNumbers[error.code])
      return number.map { .number(Double($0)) } ?? .string(error.code)
    }
  }
}
