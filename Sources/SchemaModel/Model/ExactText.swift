/// Text that compares byte by byte, as keys do on the wire.
package struct ExactText: Hashable, Sendable {
  package let text: String

  package init(_ text: String) {
    self.text = text
  }

  /// Equal ASCII, the usual case, can only be spelt in one way.
  package static func == (left: Self, right: Self) -> Bool {
    left.text == right.text && left.text.utf8.count == right.text.utf8.count
      && (left.text.utf8.allSatisfy { $0 < 0x80 } || left.text.utf8.elementsEqual(right.text.utf8))
  }
}
