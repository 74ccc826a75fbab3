import Foundation
import UIGenRuntime

/// A value whose checksum takes reading all of it.
protocol Checksummed {
  var checksum: Int { get }
}

extension String: Checksummed { var checksum: Int { utf8.count } }
extension Int: Checksummed { var checksum: Int { self } }
extension Double: Checksummed { var checksum: Int { Int(self) } }
extension Bool: Checksummed { var checksum: Int { self ? 1 : 0 } }
extension Optional: Checksummed where Wrapped: Checksummed { var checksum: Int { self?.checksum ?? 0 } }
extension Array: Checksummed where Element: Checksummed { var checksum: Int { reduce(0) { $0 &+ $1.checksum } } }

/// Times `==` and the reading of properties. The copies are decoded apart, so that they share no storage.
func timeValues<Value: WireCodable & Checksummed>(_: Value.Type, path: String) throws {
  let documents = try documents(at: path)
  let (values, copies) = (try documents.map { try Value(json: $0) }, try documents.map { try Value(json: $0) })
  try time([
    "compare": { precondition(values == copies) },
    "read": { keep(values.checksum) },
  ])
}
