/// What a key says in English, for guesses at what its values are like.
package enum KeyWords {
  /// `Post.authorID[]` gives `author` and `id`.
  package static func of(_ name: String) -> [Substring] {
    var spaced: [UInt8] = []
    var followsLowercase = false
    for byte in name.utf8.reversed().prefix(while: { $0 != UInt8(ascii: ".") }).reversed() {
      let isLetter = (byte | 0x20) &- UInt8(ascii: "a") < 26
      if followsLowercase, byte < UInt8(ascii: "a") { spaced.append(0x20) }
      spaced.append(isLetter ? byte | 0x20 : 0x20)
      followsLowercase = isLetter && byte >= UInt8(ascii: "a")
    }
    return String(decoding: spaced, as: UTF8.self).split(separator: " ")
  }
}
