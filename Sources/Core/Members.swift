/// The members of an object, or a node's attributes, in order.
package typealias Members = [(key: String, value: WireValue)]

extension WireValue {
  package static func object(_ members: Members) -> WireValue {
    .object(WireObject(members.map { ($0.key, $0.value) }))
  }

  /// An object's members; none for any other value.
  package var members: Members { objectValue.map(Array.init) ?? [] }
}
