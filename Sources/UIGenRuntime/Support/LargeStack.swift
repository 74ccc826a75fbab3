/// Gives deeply nested values the stack that they need: a secondary thread on iOS has only 512 KiB.
enum LargeStack {
  /// How deep JSON may be nested and still be coded on the caller's own stack.
  static let threshold = 48
  private static let size = 64 << 20

  /// Runs `body` on a new thread and waits for it.
  static func run<Value>(_ body: () -> Value) -> Value {
    var value: Value?
    withoutActuallyEscaping(body) { body in
      _UIGen1.Thread(stackSize: size) { value = body() }?.join()
    }
    return value ?? body()
  }
}
