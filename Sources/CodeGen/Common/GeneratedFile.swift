package struct GeneratedFile: Sendable {
  /// Relative to the output folder of its language.
  package var path: String
  package var bytes: [UInt8]

  package init(path: String, bytes: [UInt8]) {
    self.path = path
    self.bytes = bytes
  }
}
