/// A stretch of one line in a schema file. It is small, since every key and value has one.
package struct SourceLocation: Hashable, Comparable, Sendable {
  /// The file's index among the loaded files, which is also the order in which the files were given.
  package var file: Int32
  package var line: Int32
  package var column: Int32
  /// In Unicode scalars. What runs past the line's end is not shown.
  package var length: Int32

  package init(file: Int32, line: Int32 = 1, column: Int32 = 1, length: Int32 = 0) {
    self.file = file
    self.line = line
    self.column = column
    self.length = length
  }

  package static func < (left: SourceLocation, right: SourceLocation) -> Bool {
    (left.file, left.line, left.column) < (right.file, right.line, right.column)
  }
}
