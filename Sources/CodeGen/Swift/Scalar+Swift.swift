import UIGenCore
import UIGenSchemaModel

extension Scalar {
  /// Its module and its type in Swift.
  package var swiftType: (module: String, name: String) {
    let parts = qualifiedSwiftType.split(separator: ".")
    return (String(parts[0]), String(parts[1]))
  }

  var qualifiedSwiftType: String {
    switch self {
    case .string: "Swift.String"
    case .bool: "Swift.Bool"
    case .int: "Swift.Int"
    case .double: "Swift.Double"
    case .date, .day, .seconds, .milliseconds: "Foundation.Date"
    case .url: "Foundation.URL"
    case .uuid: "Foundation.UUID"
    case .bytes: "Foundation.Data"
    }
  }

  /// A value as generated code has it. Nil where Swift has no literal.
  func swiftLiteral(_ json: WireValue) -> String? {
    switch self {
    case .string: json.stringValue.map { SwiftText.quoted($0) }
    case .bool, .int: json.description
    case .double: Self.number(json).map(SwiftEmitter.number)
    case .url: json.stringValue.map { "_UIGen1.url(\(SwiftText.quoted($0)))" }
    case .date, .day, .seconds, .milliseconds, .uuid, .bytes: nil
    }
  }

  /// A value as a person would write it.
  /// - Parameter type: The type's name, which is only asked for if it is needed.
  package func swiftExample(_ json: WireValue, type: () -> String) -> String {
    let text = SwiftText.quoted(json.stringValue ?? "")
    switch self {
    case .string: return text
    case .bool, .int: return json.description
    case .double:
      guard let number = Self.number(json), !number.isFinite else { return json.description }
      return number.isNaN ? ".nan" : number > 0 ? ".infinity" : "-.infinity"
    case .date, .day, .seconds, .milliseconds:
      let seconds = secondsSince1970(json) ?? 0
      return "\(type())(timeIntervalSince1970: \(Limits.spell(seconds)))"
    case .url: return "\(type())(string: \(text))!"
    case .uuid: return "\(type())(uuidString: \(text))!"
    case .bytes: return "\(type())(base64Encoded: \(text))!"
    }
  }
}
