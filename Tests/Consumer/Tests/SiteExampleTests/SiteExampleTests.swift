import UIGenRuntime
import XCTest

/// `make test-consumer` gives it methods that run the Swift examples of `uigen docs`, in the ignored folder Examples.
final class SiteExampleTests: XCTestCase {}

func assertSame(_ made: String, as shown: String, under key: String? = nil, example: String = #function) throws {
  let shown = try WireValue(json: shown)
  let expected = key.flatMap { shown[$0] } ?? shown
  XCTAssertEqual(normalized(try WireValue(json: made)), normalized(expected), example)
}

/// The JSON that is shown may leave out a default, which Swift always writes.
func assertSame<Value: WireCodable>(
  _ made: String, as shown: String, readAsTypeOf _: Value, example: String = #function
) throws {
  // Reading could take an earlier branch of a `oneOf` than the one shown.
  guard try WireValue(json: made) != WireValue(json: shown) else { return }
  try assertSame(made, as: Value(json: shown).jsonString(), example: example)
}

/// Swift writes a UUID in lower case, and a node's constants before its other attributes.
private func normalized(_ value: WireValue) -> WireValue {
  func key(of pair: WireValue) -> String { pair.arrayValue?.first?.stringValue ?? "" }
  switch value {
  case .string(let text): return UUID(uuidString: text).map { .string($0.uuidString.lowercased()) } ?? value
  case .array(let items): return .array(items.map(normalized).sorted { key(of: $0) < key(of: $1) })
  case .object(let members): return .object(WireObject(members.map { ($0.key, normalized($0.value)) }))
  default: return value
  }
}

/// Keeps the examples quiet.
func print(_ items: Any...) {}
