/// A key that a host's format defines, and no schema.
package struct BuiltInField: Sendable {
  package indirect enum Form: Sendable {
    case scalar(Scalar)
    /// A string of the app's own words, which may repeat a secret.
    case prose
    /// If it is open, another word only draws a warning.
    case words([String], isOpen: Bool = false)
    case object([BuiltInField])
    /// An object with any keys. `noun` names each of its values in a message.
    case map(of: Form, noun: String)
  }

  package let key: String
  package let form: Form
  /// Whether it may be absent or `null`.
  package let isOptional: Bool

  init(_ key: String, _ form: Form, isOptional: Bool = false) {
    self.key = key
    self.form = form
    self.isOptional = isOptional
  }

  init(_ key: String, _ scalar: Scalar, isOptional: Bool = false) {
    self.init(key, .scalar(scalar), isOptional: isOptional)
  }
}
