/// What `--strict`, `--warn` and `--ignore` make of each code.
package struct Severities: Sendable {
  /// Whether warnings are errors, those of `lowered` aside.
  package var isStrict = false
  package var lowered: Set<Code> = []
  package var ignored: Set<Code> = []

  package init() {}

  /// Nil for a code that is ignored.
  package subscript(code: Code) -> Severity? {
    ignored.contains(code) ? nil : lowered.contains(code) ? .warning : isStrict ? .error : code.severity
  }

  /// Nil for one that is ignored.
  package func applied(to diagnostic: Diagnostic) -> Diagnostic? {
    self[diagnostic.code].map { severity in
      var diagnostic = diagnostic
      diagnostic.severity = severity
      return diagnostic
    }
  }
}
