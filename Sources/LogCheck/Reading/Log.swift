/// One file or stream of records. It is opened when its turn comes, and read once from start to end.
package struct Log {
  /// Fills the start of the space given and says how much it wrote; 0 at the end.
  package typealias Read = (UnsafeMutableRawBufferPointer) throws -> Int

  /// The name that reports show.
  package let name: String
  let open: () throws -> Read

  package init(name: String, open: @escaping () throws -> Read) {
    self.name = name
    self.open = open
  }

  /// A log that is already in memory.
  package init(name: String, bytes: [UInt8]) {
    self.init(name: name) {
      var rest = bytes[...]
      return { space in
        let next = rest.prefix(space.count)
        space.copyBytes(from: next)
        rest = rest.dropFirst(next.count)
        return next.count
      }
    }
  }
}

/// The most bytes that one record may have.
let recordSizeLimit = 64 << 20
