extension String {
  /// The key as it stands in a JSON pointer.
  package var pointerToken: String {
    unicodeScalars.map { $0 == "~" ? "~0" : $0 == "/" ? "~1" : String($0) }.joined()
  }
}
