extension _UIGen1 {
  /// A `pattern`, compiled to a deterministic automaton: matching takes one step for each Unicode scalar.
  ///
  /// A table is a row of whole numbers in base 26, greatest digit first. `a`–`z` is a number's last digit and `A`–`Z`
  /// any other, so `c` is 2 and `Bc` is 28. The numbers are:
  ///
  /// 1. How many classes there are, how many states, which state is the start, and how many ranges there are.
  /// 2. For each range of scalars, in order: how far it starts after the start of the one before (0 for the first),
  ///    and its class. It ends where the next one starts. Surrogates have the class of U+FFFD.
  /// 3. Rows, for the states from 2 on. State 0 refuses whatever follows, and state 1 accepts whatever follows.
  ///    A row starts with twice the number of states in a run that share it, plus 1 if they accept. Then come pairs,
  ///    until all classes are covered: a move, and how many classes in a run make it. The moves 0 and 1 lead to those
  ///    states. Any other is relative: an even one leads `move / 2 - 1` states on, an odd one `(move - 1) / 2` back.
  ///
  /// A text matches if its scalars lead from the start to a state that accepts.
  public struct Automaton: Sendable {
    private let start: Int
    private let classCount: Int
    private var rangeStarts: [UInt32] = []
    private var rangeClasses: [UInt16] = []
    private var asciiClasses: [UInt16] = []
    /// The next state, at `state * classCount + class`.
    private var targets: [UInt16]
    private var accepts = [false, true]

    /// Unpacks a table that uigen wrote.
    public init(table: String) {
      var numbers = Numbers(digits: table.utf8.makeIterator())
      classCount = numbers.next()
      let stateCount = numbers.next()
      start = numbers.next()
      targets = Array(repeating: 0, count: classCount) + Array(repeating: 1, count: classCount)
      for _ in 0..<numbers.next() {
        rangeStarts.append((rangeStarts.last ?? 0) + UInt32(numbers.next()))
        rangeClasses.append(UInt16(numbers.next()))
      }
      asciiClasses = (0..<0x80).map(searchClass(of:))
      targets.reserveCapacity(stateCount * classCount)
      while accepts.count < stateCount { appendRow(from: &numbers) }
    }

    public func matches(_ text: String) -> Bool {
      var text = text
      return text.withUTF8 { matches(Bytes($0)) }
    }

    /// Whether unescaped, well-formed UTF-8 matches.
    public func matches(_ text: Bytes) -> Bool {
      var state = start
      var index = 0
      while state > 1, index < text.count {
        let byte = text[index]
        index &+= 1
        let scalarClass =
          byte < 0x80 ? asciiClasses[Int(byte)] : searchClass(of: Self.scalar(after: byte, in: text, at: &index))
        state = Int(targets[state &* classCount &+ Int(scalarClass)])
      }
      return accepts[state]
    }

    private mutating func appendRow(from numbers: inout Numbers) {
      let head = numbers.next()
      var moves: [Int] = []
      while moves.count < classCount {
        let move = numbers.next()
        moves.append(contentsOf: repeatElement(move, count: numbers.next()))
      }
      for state in accepts.count..<accepts.count + head / 2 {
        accepts.append(head % 2 == 1)
        for move in moves {
          targets.append(UInt16(move < 2 ? move : move % 2 == 0 ? state + move / 2 - 1 : state - move / 2))
        }
      }
    }

    private func searchClass(of scalar: UInt32) -> UInt16 {
      var low = 0
      var high = rangeStarts.count
      while high &- low > 1 {
        let middle = (low &+ high) / 2
        if rangeStarts[middle] <= scalar { low = middle } else { high = middle }
      }
      return rangeClasses[low]
    }

    private static func scalar(after lead: UInt8, in text: Bytes, at index: inout Int) -> UInt32 {
      let length = (~lead).leadingZeroBitCount
      var scalar = UInt32(lead) & (0x7F &>> UInt32(length))
      for _ in 1..<length {
        scalar = scalar &<< 6 | UInt32(text[orZero: index] & 0x3F)
        index &+= 1
      }
      return scalar
    }

    private struct Numbers {
      var digits: String.UTF8View.Iterator

      mutating func next() -> Int {
        var number = 0
        while let digit = digits.next() {
          number = number * 26 + Int(digit & 0x1F) - 1
          if digit >= UInt8(ascii: "a") { return number }
        }
        preconditionFailure("The table of a pattern is cut short. Generate the code again.")
      }
    }
  }
}
