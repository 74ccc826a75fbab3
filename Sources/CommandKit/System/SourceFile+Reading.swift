import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

extension SourceFile {
  /// Reads a text file. Of one that is over the limit, just enough is read to show that.
  package init(reading path: String) throws(Failure) {
    try self.init(path: path, saved: FileSystem.read(path, limit: SchemaLimits.fileBytes + 4))
  }

  /// Takes text as editors save it: UTF-8 or UTF-16, with or without a byte order mark.
  package init(path: String, saved bytes: [UInt8]) throws(Failure) {
    var text = bytes.count > SchemaLimits.fileBytes ? bytes : Self.transcodedFromUTF16(bytes) ?? bytes
    while text.starts(with: [0xEF, 0xBB, 0xBF]) { text.removeFirst(3) }
    // Old Windows tools end a file with Ctrl-Z.
    if text.last == 0x1A { text.removeLast() }
    let head = text.prefix(4096)
    guard !head.contains(0), head.count(where: { $0 < 0x09 || (0x0E..<0x1B).contains($0) }) <= max(2, head.count / 50)
    else {
      throw Failure("'\(path)' is not a text file in UTF-8 or UTF-16")
    }
    self.init(path: path, bytes: text)
  }

  private static func transcodedFromUTF16(_ bytes: [UInt8]) -> [UInt8]? {
    guard bytes.count.isMultiple(of: 2), let order = UTF16Order(of: bytes, asciiCount: 1) else { return nil }
    return Array(order.decode(bytes).text.utf8)
  }
}
