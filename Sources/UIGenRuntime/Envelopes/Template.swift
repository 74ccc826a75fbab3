extension _UIGen1 {
  /// One kind of a channel's records, by example, as its schema's `envelope` shows it.
  public struct Template: Equatable, Sendable {
    /// In the order that breaks the last tie between templates that fit.
    enum Kind: Int {
      case request, event, cancel, failure, success

      var isCall: Bool { self == .request || self == .event }
    }

    public enum Part: Hashable, Sendable {
      case id, action, data, json, code, message, time
      /// `...: $data`. Its key means nothing.
      case spread
      case constant(WireValue)
      case object([Member])
      case list([Part])
    }

    public struct Member: Hashable, Sendable {
      let key: String
      let part: Part
    }

    let kind: Kind
    let root: Part
    /// The only side that writes it; nil if both do.
    let sender: MessageSender?

    public static func request(from sender: MessageSender? = nil, _ root: Part) -> Self {
      Self(kind: .request, root: root, sender: sender)
    }

    public static func event(from sender: MessageSender? = nil, _ root: Part) -> Self {
      Self(kind: .event, root: root, sender: sender)
    }

    public static func cancel(from sender: MessageSender? = nil, _ root: Part) -> Self {
      Self(kind: .cancel, root: root, sender: sender)
    }

    public static func failure(from sender: MessageSender? = nil, _ root: Part) -> Self {
      Self(kind: .failure, root: root, sender: sender)
    }

    public static func success(from sender: MessageSender? = nil, _ root: Part) -> Self {
      Self(kind: .success, root: root, sender: sender)
    }

    func has(_ placeholder: Part) -> Bool { root.contains(placeholder) }

    /// Whether a record fits only if it has this placeholder, and not as `null`.
    func requires(_ placeholder: Part) -> Bool {
      placeholder == .action || placeholder == .message || placeholder == .id && kind != .event
    }
  }
}

typealias Template = _UIGen1.Template

extension Template.Part {
  fileprivate func contains(_ placeholder: Self) -> Bool {
    switch self {
    case .object(let members): members.contains { $0.part.contains(placeholder) }
    case .list(let items): items.contains { $0.contains(placeholder) }
    default: self == placeholder
    }
  }
}

extension [Template.Member] {
  var spreads: Bool { contains { $0.part == .spread } }

  /// Nil for a key that isn't the template's own.
  func part(under key: String) -> Template.Part? { first { $0.part != .spread && $0.key.hasSameBytes(as: key) }?.part }
}

extension _UIGen1.Template.Part: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral, ExpressibleByStringLiteral,
  ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  public init(booleanLiteral value: Bool) { self = .constant(.bool(value)) }
  public init(integerLiteral value: Int64) { self = .constant(.number(Double(value))) }
  public init(stringLiteral value: String) { self = .constant(.string(value)) }
  public init(arrayLiteral items: Self...) { self = .list(items) }
  public init(dictionaryLiteral members: (String, Self)...) { self = .object(members.map(Template.Member.init)) }
}
