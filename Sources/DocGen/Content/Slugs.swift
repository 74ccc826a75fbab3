/// Gives names that are safe in a URL and on any file system, and never the same one twice.
struct Slugs {
  private var taken: Set<String>
  private var lastNumber: [String: Int] = [:]

  /// Windows keeps these for devices.
  static let deviceNames = ["con", "prn", "aux", "nul"] + (0...9).flatMap { ["com\($0)", "lpt\($0)"] }

  init(reserving names: [String] = []) {
    taken = Set(names)
  }

  /// `TextField` and the suffix `component` give `text-field-component`, and then `text-field-component-2`.
  mutating func make(_ name: String, suffix: String? = nil) -> String {
    let words = Self.words(in: name)
    var base = words.isEmpty ? "unnamed" : words
    if let suffix, !base.hasSuffix("-" + suffix) { base += "-" + suffix }
    var slug = base
    while !taken.insert(slug).inserted {
      lastNumber[base, default: 1] += 1
      slug = "\(base)-\(lastNumber[base, default: 1])"
    }
    return slug
  }

  /// Lower-case ASCII words with hyphens between. A letter outside ASCII is a word of its own: its number, `u4e2d`.
  private static func words(in name: String) -> String {
    let scalars = Array(name.unicodeScalars.prefix(200))
    var result = ""
    var startsWord = false
    for (index, scalar) in scalars.enumerated() where result.utf8.count < 80 {
      guard scalar.properties.isAlphabetic || ("0"..."9").contains(scalar) else {
        startsWord = true
        continue
      }
      if index > 0, scalar.properties.isUppercase {
        let isBeforeLowercase = index + 1 < scalars.count && scalars[index + 1].properties.isLowercase
        startsWord = startsWord || isBeforeLowercase || !scalars[index - 1].properties.isUppercase
      }
      if !result.isEmpty, startsWord || !scalar.isASCII { result += "-" }
      result += scalar.isASCII ? scalar.properties.lowercaseMapping : "u" + String(scalar.value, radix: 16)
      startsWord = !scalar.isASCII
    }
    return result
  }
}
