/// Gives JSON Lines that start with a tour of a schema.
package protocol LineSampler: AnyObject {
  func next() -> String?
  /// Whether the lines so far hold the whole tour.
  var hasShownEverything: Bool { get }
  /// The strings that the tour has to leave out.
  var unfitTexts: [UnfitText] { get }
}
