import UIGenSchemaModel

extension Schema {
  /// A Kotlin expression for `value` with every message in it passed through `transform`.
  func kotlinMapping(_ value: String, of type: TypeExpression) -> String {
    guard holdsMessages(type) else { return value }
    var (opening, subject, closing) = ("", value, "")
    var type = resolve(type)
    func open(_ call: String, subject inner: String = "it") {
      opening += subject + call + " { "
      (subject, closing) = (inner, closing + " }")
    }
    while true {
      if type.takesNull { subject += "?" }
      if type.isOptional, type.isNullable { open(".map") }
      while let content = content(of: type) { type = content }
      switch type.base {
      case .list(let item):
        open(".map")
        type = resolve(item)
      case .map(let item):
        open(".mapValues", subject: "it.value")
        type = resolve(item)
      case .message:
        return opening + (subject.hasSuffix("?") ? subject + ".let(transform)" : "transform(\(subject))") + closing
      case .scalar, .any, .node, .attributes, .optional, .nullable, .embedded, .named:
        return opening + subject + ".map(transform)" + closing
      }
    }
  }
}
