// A double of SwiftUIML's data types, with their JSON.

public struct Node: Codable, Equatable, Sendable {
  public var type: String
  /// Pairs of a key and a value.
  public var attributes: [[AttributeValue]]
  public var children: [Node]?
}

public struct Layout: Codable {
  public var styles: [String: [[AttributeValue]]]
  public var content: Node
}

public enum AttributeValue: Codable, Equatable, Sendable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([AttributeValue])
  case dict([String: AttributeValue])

  public init(from decoder: any Decoder) throws {
    let box = try decoder.singleValueContainer()
    if let text = try? box.decode(String.self) {
      self = text == "$infinity" ? .number(.infinity) : .string(text)
    } else if let flag = try? box.decode(Bool.self) {
      self = .bool(flag)
    } else if let number = try? box.decode(Double.self) {
      self = .number(number)
    } else if let items = try? box.decode([Self].self) {
      self = .array(items)
    } else {
      self = try box.decodeNil() ? .null : .dict(box.decode([String: Self].self))
    }
  }

  public func encode(to encoder: any Encoder) throws {
    var box = encoder.singleValueContainer()
    switch self {
    case .null: try box.encodeNil()
    case .bool(let flag): try box.encode(flag)
    case .number(.infinity): try box.encode("$infinity")
    case .number(let number): try box.encode(number)
    case .string(let text): try box.encode(text)
    case .array(let items): try box.encode(items)
    case .dict(let fields): try box.encode(fields)
    }
  }
}
