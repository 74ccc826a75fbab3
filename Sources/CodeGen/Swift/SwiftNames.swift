import UIGenCodeGen
import UIGenSchemaModel

/// The rule by which a schema's identifiers become Swift's, as docs/swift.md states it.
///
/// A keyword goes in backticks. A name that backticks can't save, or that would shadow what the output needs, gets a
/// trailing underscore. A name that starts with a digit gets a leading one.
enum SwiftNames {
  /// A member's place, which decides the names that it can't have.
  enum Position {
    /// A field, a parameter or a method.
    case field
    /// A case of an enum, a `oneOf`, a message or a command.
    case enumCase
    /// A property or an event of a node.
    case property
    case modifier
    /// A request that a channel's host makes.
    case hostMethod
  }

  static func member(_ heading: Heading, as position: Position = .field) -> Member {
    member(heading.memberName, as: position)
  }

  static func member(_ name: String, as position: Position = .field) -> Member {
    let stem = stem(of: name)
    let isReserved =
      switch position {
      case .field: reservedMembers.contains(stem)
      case .enumCase: reservedCases.contains(stem)
      case .property: reservedProperties.contains(stem)
      case .modifier: reservedModifiers.contains(stem)
      case .hostMethod: reservedHostMembers.contains(stem)
      }
    if isReserved { return Member(plain: name + "_", isKeyword: false) }
    return Member(plain: startingWithLetter(name), isKeyword: keywords.contains(name))
  }

  /// A type's name, which must also differ from the names of the `modules` that its own can see.
  static func type(_ name: String, besides modules: Set<String>) -> String {
    let stem = stem(of: name)
    let isReserved = reservedTypes.contains(stem) || modules.contains(stem) || keywords.contains(stem)
    return isReserved ? name + "_" : startingWithLetter(name)
  }

  /// The name of what stands behind a public name: a private property, or a deprecated type.
  static func hidden(_ name: String) -> String {
    name.utf8.first == UInt8(ascii: "_") ? "_hidden" + name : "_" + name
  }

  /// Whether a name may already mean something in a file that imports Foundation and the runtime.
  ///
  /// Any name in lower case may: the C library has thousands, and generated code has its own variables.
  static func isLibraryName(_ name: String) -> Bool {
    name.first?.isLowercase == true || reservedTypes.contains(name) || libraryTypes.contains(name)
  }

  /// A member's name in each of the forms that Swift asks for.
  struct Member {
    /// After a dot, and in documentation.
    let plain: String
    fileprivate let isKeyword: Bool

    /// Where it is declared, or used by itself.
    var escaped: String { isKeyword ? "`\(plain)`" : plain }
    /// As an argument's label, where needless backticks draw a warning.
    var label: String { isKeyword && plain == "inout" ? escaped : plain }
  }

  /// Without trailing underscores, so that adding one never gives a name that another key has.
  private static func stem(of name: String) -> String {
    guard name.withBytes({ $0.last == UInt8(ascii: "_") }) else { return name }
    return String(decoding: name.utf8.reversed().drop { $0 == UInt8(ascii: "_") }.reversed(), as: UTF8.self)
  }

  private static func startingWithLetter(_ name: String) -> String {
    guard let first = name.utf8.first, first == UInt8(ascii: "_") || first &- 0x30 < 10 else { return name }
    return "_" + name
  }

  private static let keywords = WordSet(
    """
    any as associatedtype async await borrowing break case catch class consume consuming continue copy default defer
    deinit didSet discard do each else enum extension fallthrough false fileprivate for func get guard if import in
    inout internal is isolated let nil nonisolated operator precedencegroup private protocol public repeat rethrows
    return sending set some static struct subscript super switch then throw throws true try typealias unsafe var where
    while willSet yield
    """)

  private static let reservedMembers = WordSet("self init hashValue")
  private static let reservedCases = reservedMembers.union(WordSet("none some rawValue allCases unlisted"))
  private static let reservedProperties = reservedMembers.union(WordSet("node children modifiers jsonData jsonString"))
  private static let reservedModifiers = reservedProperties.union(
    WordSet("all append appending attributes addingStableIds map nodeId type"))
  private static let reservedHostMembers = reservedMembers.union(
    WordSet(
      """
      capabilities channel close hostVersion onError onRecord onTraffic pendingRequests permissionState recorder send
      """))

  private static let reservedTypes = WordSet(
    """
    Swift Foundation UIGenRuntime UIGen1 Self Type Protocol Any AnyObject Void Never Message NewMessage Output RawValue
    AllCases String Bool Int Double Array Dictionary Optional Date URL UUID Data Error Codable Decodable Encodable
    Equatable Hashable Sendable MainActor StringLiteralType IntegerLiteralType FloatLiteralType BooleanLiteralType
    ExtendedGraphemeClusterLiteralType ExtendedGraphemeClusterType UnicodeScalarLiteralType UnicodeScalarType
    HotwireNative Strada GBGBridge SwiftUIMLCore
    """)

  /// The mined names, and those that Foundation brings on Apple's platforms only.
  private static let libraryTypes = WordSet(
    minedLibraryTypes + " Category Fixed Handle Method Observable Point Ptr Rect Selector Size Style UndoManager")
}
