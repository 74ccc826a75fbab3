// An allow-list of what iOS 14 and macOS 11 have in Foundation. Look an API's availability up before you add it.

@_exported import Darwin

public protocol NSObjectProtocol: AnyObject {}

open class NSObject: NSObjectProtocol {
  public init() {}
}

public struct Date: Hashable, Sendable, Codable {
  public init() { fatalError() }
  public init(timeIntervalSince1970: Double) { fatalError() }
  public var timeIntervalSince1970: Double
}

public struct URL: Hashable, Sendable, Codable {
  public init?(string: String) { nil }
  public init(fileURLWithPath: String) { fatalError() }
  public var absoluteString: String
}

public struct UUID: Hashable, Sendable, Codable {
  public init() { fatalError() }
  public init?(uuidString: String) { nil }
  public var uuidString: String
}

public struct Data: Hashable, Sendable, Codable, RandomAccessCollection, RangeReplaceableCollection {
  public init() {}
  public init<T>(buffer: UnsafeBufferPointer<T>) {}
  public init<T>(buffer: UnsafeMutableBufferPointer<T>) {}
  public var startIndex: Int { 0 }
  public var endIndex: Int { 0 }
  public subscript(i: Int) -> UInt8 { 0 }
  public mutating func replaceSubrange<C: Collection>(_ r: Range<Int>, with: C) where C.Element == UInt8 {}
}

open class JSONDecoder {
  public init() {}
  open func decode<T: Decodable>(_ t: T.Type, from: Data) throws -> T { fatalError() }
}

open class JSONEncoder {
  public struct OutputFormatting { public static var sortedKeys: Self { .init() } }
  public init() {}
  open var outputFormatting = OutputFormatting()
  open func encode<T: Encodable>(_ v: T) throws -> Data { fatalError() }
}

open class JSONSerialization {
  open class func isValidJSONObject(_ o: Any) -> Bool { true }

  open class func jsonObject(with: Data) throws -> Any { fatalError() }

  open class func data(withJSONObject: Any) throws -> Data {
    fatalError()
  }
}

open class ProcessInfo {
  open class var processInfo: ProcessInfo { fatalError() }
  open var environment: [String: String] { [:] }
}

open class Bundle {
  open class var main: Bundle { fatalError() }
  open func object(forInfoDictionaryKey: String) -> Any? { nil }
}

extension StringProtocol {
  public var precomposedStringWithCanonicalMapping: String { "" }
}
