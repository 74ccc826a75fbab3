/// The byte order of a file that was saved as UTF-16.
package enum UTF16Order: CaseIterable {
  case littleEndian, bigEndian

  /// Goes by the file's mark, or else by the zeros of its first characters. Nil for any other file.
  /// - Parameter asciiCount: How many characters a file without a mark is sure to start with in ASCII.
  package init?(of start: some Collection<UInt8>, asciiCount: Int) {
    let order = Self.allCases.first { order in
      let units = order.units(of: Array(start.prefix(2 * asciiCount)))
      return units.first == 0xFEFF || units.count == asciiCount && units.allSatisfy { (1...0xFF).contains($0) }
    }
    guard let order else { return nil }
    self = order
  }

  /// The text, mark and all, with U+FFFD for each lone surrogate.
  /// - Parameter isWhole: If not, half a surrogate pair at the end is left for the next stretch.
  /// - Returns: Also how many bytes were used.
  package func decode(_ bytes: some RandomAccessCollection<UInt8>, isWhole: Bool = true) -> (text: String, used: Int) {
    var units = units(of: Array(bytes))
    if !isWhole, units.last.map(UTF16.isLeadSurrogate) == true { units.removeLast() }
    return (String(decoding: units, as: UTF16.self), 2 * units.count)
  }

  private func units(of bytes: [UInt8]) -> [UInt16] {
    let (high, low) = self == .bigEndian ? (0, 1) : (1, 0)
    return (0..<bytes.count / 2).map { UInt16(bytes[2 * $0 + high]) << 8 | UInt16(bytes[2 * $0 + low]) }
  }
}
