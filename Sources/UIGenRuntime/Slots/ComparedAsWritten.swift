extension _UIGen1 {
  /// A generated struct that compares and hashes the fields that it hands to a writer.
  ///
  /// That gives the results of synthesised code, which it spares the compiler, but is slower. So it is for the data of
  /// messages, which apps seldom compare.
  public protocol ComparedAsWritten: WireCodable {}
}

extension _UIGen1.ComparedAsWritten {
  public static func == (left: Self, right: Self) -> Bool { left.writtenFields == right.writtenFields }

  public func hash(into hasher: inout Hasher) { writtenFields.hash(into: &hasher) }

  private var writtenFields: _UIGen1.Slots {
    _UIGen1.Writer.run { writer in
      writer.gatheredFields = _UIGen1.Slots(count: 0)
      _write(to: &writer)
    } finish: {
      $0.gatheredFields.unsafelyUnwrapped
    }
  }
}
