/// SplitMix64. The standard library doesn't promise that its ways to draw stay the same, and a seed's output must.
struct SeededRandom {
  private var state: UInt64

  init(seed: UInt64) {
    state = seed
  }

  mutating func number(below count: Int) -> Int {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
    return Int((bits ^ bits >> 31) % UInt64(count))
  }

  mutating func isOne(in count: Int) -> Bool { number(below: count) == 0 }

  mutating func pick<Item>(_ items: [Item]) -> Item? { items.isEmpty ? nil : items[number(below: items.count)] }
}
