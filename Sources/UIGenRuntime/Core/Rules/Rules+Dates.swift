extension _UIGen1.Rules {
  /// The seconds since 1970 of an RFC 3339 date with an offset, upper-case `T` and `Z`, and no leap second.
  public static func date(_ text: _UIGen1.Bytes) -> Double? {
    guard text.count >= 20, text[10] == UInt8(ascii: "T"), text[13] == UInt8(ascii: ":"), text[16] == UInt8(ascii: ":"),
      let days = daysSince1970(text),
      let hour = twoDigits(text, at: 11, upTo: 23), let minute = twoDigits(text, at: 14, upTo: 59),
      let second = twoDigits(text, at: 17, upTo: 59)
    else { return nil }

    var index = 19
    var (fraction, scale) = (0.0, 1.0)
    if text[index] == UInt8(ascii: ".") {
      index += 1
      while case let digit = text[orZero: index] &- UInt8(ascii: "0"), digit < 10 {
        if scale < 1e9 { (fraction, scale) = (fraction * 10 + Double(digit), scale * 10) }
        index += 1
      }
      guard index > 20 else { return nil }
    }
    guard let offset = offsetInMinutes(text.part(from: index, to: text.count)) else { return nil }
    let seconds = Double(days * 86400 + Int64((hour * 60 + minute - offset) * 60 + second))
    guard scale > 1000 else { return seconds + fraction / scale }
    // Rounding must not carry a fine fraction into the next millisecond, nor the last moment of 9999 out of range.
    let nextMillisecond = ((fraction * 1000 / scale).rounded(.down) + 1) / 1000
    return seconds + min(fraction / scale, nextMillisecond - max(seconds.ulp * 6, 1e-6))
  }

  /// Appends a date in UTC, as `2026-03-01T09:30:00.000Z`, dropping what is finer than a millisecond as JavaScript does.
  ///
  /// - Returns: False, with nothing appended, outside the years 0000 to 9999.
  public static func appendDate(_ secondsSince1970: Double, to output: inout [UInt8]) -> Bool {
    // A whole millisecond is seldom a double, and the nearest may lie just below it.
    let slack = max(secondsSince1970.ulp * 2, 5e-7)
    let milliseconds = ((secondsSince1970 + slack) * 1000).rounded(.down) + 62_167_219_200_000
    guard milliseconds >= 0, milliseconds < 315_569_520_000_000 else { return false }
    let (daysSinceYearZero, timeOfDay) = Int64(milliseconds).quotientAndRemainder(dividingBy: 86_400_000)
    let (days, time) = (Int(daysSinceYearZero) - 719_528, Int(timeOfDay))
    var (year, month) = (Int(daysSinceYearZero * 400 / 146_097) + 1, 12)
    while daysSince1970(year: year, month: 1) > days { year -= 1 }
    while daysSince1970(year: year, month: month) > days { month -= 1 }

    func append(_ value: Int, from highestPlace: Int, then separator: Unicode.Scalar) {
      var place = highestPlace
      while place > 0 {
        output.append(UInt8(ascii: "0") + UInt8(value / place % 10))
        place /= 10
      }
      output.append(UInt8(ascii: separator))
    }
    append(year, from: 1000, then: "-")
    append(month, from: 10, then: "-")
    append(days - daysSince1970(year: year, month: month) + 1, from: 10, then: "T")
    append(time / 3_600_000, from: 10, then: ":")
    append(time / 60000 % 60, from: 10, then: ":")
    append(time / 1000 % 60, from: 10, then: ".")
    append(time % 1000, from: 100, then: "Z")
    return true
  }

  /// The seconds from 1970 to the start, in UTC, of a day such as `2026-03-01`.
  public static func day(_ text: _UIGen1.Bytes) -> Double? {
    text.count == 10 ? daysSince1970(text).map { Double($0 * 86400) } : nil
  }

  /// A date's day in UTC, as `2026-03-01`. Nil outside the years 0000 to 9999.
  public static func dayText(_ secondsSince1970: Double) -> String? {
    var text: [UInt8] = []
    return appendDate(secondsSince1970, to: &text) ? String(decoding: text.prefix(10), as: UTF8.self) : nil
  }

  /// A time in milliseconds since 1970, rounded to a whole one. Nil outside the years 0000 to 9999.
  public static func epochMilliseconds(_ milliseconds: Double) -> Double? {
    // Adding zero takes the sign from a negative one.
    let whole = milliseconds.rounded() + 0
    return whole >= -62_167_219_200_000 && whole < 253_402_300_800_000 ? whole : nil
  }

  /// Of the day that a text of at least ten bytes starts with.
  private static func daysSince1970(_ text: _UIGen1.Bytes) -> Int64? {
    guard text[4] == UInt8(ascii: "-"), text[7] == UInt8(ascii: "-"),
      let century = twoDigits(text, at: 0, upTo: 99), let yearOfCentury = twoDigits(text, at: 2, upTo: 99),
      case let year = century * 100 + yearOfCentury,
      let month = twoDigits(text, at: 5, upTo: 12), month > 0,
      let day = twoDigits(text, at: 8, upTo: dayCount(ofMonth: month, in: year)), day > 0
    else { return nil }
    return Int64(daysSince1970(year: year, month: month) + day - 1)
  }

  private static func offsetInMinutes(_ text: _UIGen1.Bytes) -> Int? {
    if text == "Z" { return 0 }
    guard text.count == 6, text[0] == UInt8(ascii: "+") || text[0] == UInt8(ascii: "-"), text[3] == UInt8(ascii: ":"),
      let hours = twoDigits(text, at: 1, upTo: 23), let minutes = twoDigits(text, at: 4, upTo: 59)
    else { return nil }
    return (hours * 60 + minutes) * (text[0] == UInt8(ascii: "-") ? -1 : 1)
  }

  private static func twoDigits(_ text: _UIGen1.Bytes, at index: Int, upTo limit: Int) -> Int? {
    let (tens, ones) = (Int(text[index] &- UInt8(ascii: "0")), Int(text[index + 1] &- UInt8(ascii: "0")))
    return tens < 10 && ones < 10 && tens * 10 + ones <= limit ? tens * 10 + ones : nil
  }

  private static func dayCount(ofMonth month: Int, in year: Int) -> Int {
    if month == 2 { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28 }
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31
  }

  /// The first day of a month, in the Gregorian calendar.
  private static func daysSince1970(year: Int, month: Int) -> Int {
    // Years start in March here, so that the leap day comes last, and 400 early, so that none is negative.
    let years = year + (month > 2 ? 400 : 399)
    let months = (month + 9) % 12
    return years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 - 865_565
  }
}
