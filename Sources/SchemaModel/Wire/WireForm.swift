/// Another form on the wire, which `as` gives a type. In the checked model it has become part of the type.
package enum WireForm: String, CaseIterable, Sendable {
  case seconds, milliseconds, day, json

  /// What a date becomes; nil for the form that suits any type.
  var scalar: Scalar? { Scalar.allCases.first { $0.form == self } }
}
