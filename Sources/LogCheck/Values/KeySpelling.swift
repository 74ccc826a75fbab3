/// All that a log once had between one value and the next: the comma, the key, the colon and any white space.
struct KeySpelling {
  private typealias Words = (UInt64, UInt64, UInt64)

  private var words: Words = (1, 0, 0)
  private var masks: Words = (0, 0, 0)
  private(set) var count = 0
  /// Where the key's opening quote is.
  private(set) var keyStart = 0

  /// One that nothing matches.
  init() {}

  /// Takes the first `count` bytes of the window.
  @inline(__always) init(_ window: Window, count: Int, keyStart: Int) {
    func mask(at index: Int) -> UInt64 { count >= index &+ 8 ? .max : ~(.max &<< (max(count &- index, 0) &* 8)) }
    masks = (mask(at: 0), mask(at: 8), mask(at: 16))
    words = (window.word(at: 0) & masks.0, window.word(at: 8) & masks.1, window.word(at: 16) & masks.2)
    (self.count, self.keyStart) = (count, keyStart)
  }

  @inline(__always) func matches(_ window: Window) -> Bool {
    window.word(at: 0) & masks.0 == words.0 && window.word(at: 8) & masks.1 == words.1
      && window.word(at: 16) & masks.2 == words.2
  }
}
