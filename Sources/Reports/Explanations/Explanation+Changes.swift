import UIGenDiagnostics

extension Explanation {
  /// The codes that only `uigen diff` gives. Its other breaks have the code that their witness would get in a log.
  static let ofChanges: KeyValuePairs<Code, Explanation> = [
    .newDeclaration: inChange(
      "The new schema has a component, modifier, bridge, event or action that shipped apps don't know.",
      "That is no break as long as the web uses it only where it is supported: give it `since`, and check `supports`.",
      old: "bridges:\n  menu:\n    events: { show: ~ }", new: "bridges:\n  menu:\n    events: { show: ~, hide: ~ }"),
    .changedTransport: inChange(
      "Something that both sides must agree on differs, such as a channel's `handler` or the layout of nodes.",
      "A page that goes by the new one won't be understood by a shipped app. Keep it as it was.",
      old: "channels:\n  Host:\n    requests: { scan: ~ }",
      new: "channels:\n  Host:\n    handler: host\n    requests: { scan: ~ }"),
    .changedDefault: inChange(
      "A component's property has another default than before.",
      "A tree leaves such a property out, so shipped apps go on using the old default. Set it where that matters.",
      old: "components:\n  Stack:\n    properties:\n      gap: { type: int, default: 8 }",
      new: "components:\n  Stack:\n    properties:\n      gap: { type: int, default: 12 }"),
    .likelyRename: inChange(
      "The new schema drops an optional field, an event or an action, and adds another in its place.",
      "No reader refuses that, but what is sent under one name is lost to a side that knows the other. To rename it in "
        + "code alone, keep the key and give it a `name`.",
      old: "bridges:\n  login:\n    events:\n      done: { data: { token: \"string?\" } }",
      new: "bridges:\n  login:\n    events:\n      done: { data: { accessToken: \"string?\" } }"),
    .changedNumber: inChange(
      "A name in an enum of type `int` has another number than before.",
      "The number is all that crosses, so the other side takes it for another value. Keep the old numbers.",
      old: "types:\n  Access: { type: int, enum: { 0: denied, 1: granted }, open: true }",
      new: "types:\n  Access: { type: int, enum: { 0: denied, 2: granted }, open: true }"),
  ]

  private static func inChange(_ summary: String, _ advice: String, old: String, new: String) -> Explanation {
    Explanation(
      summary: summary, advice: advice, command: "uigen diff old.uigen.yaml app.uigen.yaml",
      context: [File(name: "old.uigen.yaml", text: schema(old))],
      faulty: File(name: "app.uigen.yaml", text: schema(new)),
      mended: schema(old))
  }
}
