/// What a node sends when one of its events fires: the message that the tree gave it, and the event's context.
public struct Outbound<Message: WireCodable>: WireCodable {
  /// Nil if the node had none, as when a button without `onTap` is tapped.
  public var message: Message?
  /// The `id` of the node that sent it.
  public var nodeId: String
  /// The id of the sheet, alert or destination that the node is presented in, if any.
  public var presentedId: String?
  /// The event's own context, without `nodeId` and `presentedId`.
  public var rawContext: WireObject
  /// Known only if the context was given as a generated type.
  private var sensitiveKeys: [String]?

  public init(message: Message?, nodeId: String, presentedId: String? = nil, rawContext: WireObject = [:]) {
    self.message = message
    self.nodeId = nodeId
    self.presentedId = presentedId
    self.rawContext = rawContext
  }

  /// Takes the context as a generated type, such as `TextFieldContext.OnTextChange`.
  public init(message: Message?, nodeId: String, presentedId: String? = nil, context: some WireCodable) throws {
    let fragment = Fragment(context)
    let fields = try fragment.decode(as: WireObject.self)
    self.init(message: message, nodeId: nodeId, presentedId: presentedId, rawContext: fields)
    guard !(context is WireObject || context is WireValue) else { return }
    let redacted = try WireObject(json: fragment.redactedJSON)
    sensitiveKeys = fields.filter { redacted[$0.key] != $0.value }.map(\.key)
  }

  /// Reads the context as a generated type, such as `TextFieldContext.OnTextChange`.
  ///
  /// - Throws: A `WireError`, if the context doesn't fit the type.
  public func context<Context: WireCodable>(as type: Context.Type) throws -> Context {
    do {
      return try Context(json: rawContext.jsonString())
    } catch let error as WireError {
      throw error.prefixed(by: "/context")
    }
  }

  /// The same event with its message transformed.
  public func map<NewMessage>(_ transform: (Message) throws -> NewMessage) rethrows -> Outbound<NewMessage> {
    var outbound = try Outbound<NewMessage>(
      message: message.map(transform), nodeId: nodeId, presentedId: presentedId, rawContext: rawContext)
    outbound.sensitiveKeys = sensitiveKeys
    return outbound
  }

  public static func == (left: Self, right: Self) -> Bool {
    left.message == right.message && left.wholeContext == right.wholeContext
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(message)
    hasher.combine(nodeId)
  }

  private var wholeContext: WireObject {
    var context: WireObject = ["nodeId": .string(nodeId)]
    context["presentedId"] = presentedId.map(WireValue.string)
    context.members += rawContext.members.filter { $0.0 != "nodeId" && $0.0 != "presentedId" }
    return context
  }

  public init(_from reader: _UIGen1.Reader) throws {
    message = try reader.read("message")
    let context = try reader.required("context")
    nodeId = try context.read("nodeId")
    presentedId = try context.readIfPresent("presentedId")
    rawContext = try context.value()
    rawContext["nodeId"] = nil
    rawContext["presentedId"] = nil
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    writer.write(key: _UIGen1.Bytes("message"))
    writer.write(value: message)
    writer.write(key: _UIGen1.Bytes("context"))
    wholeContext.write(to: &writer, markingAsSensitive: (sensitiveKeys ?? writer.sensitiveContextKeys).contains)
    writer.endObject()
  }
}

extension Outbound: CustomReflectable {
  /// Unless the context was given as a generated type, any of its values may be `sensitive`.
  public var customMirror: Mirror {
    let context = WireObject(
      rawContext.map { ($0.key, sensitiveKeys?.contains($0.key) == false ? $0.value : $0.value.redacted) })
    let fields: _UIGen1.Shown = [
      "message": message, "nodeId": nodeId, "presentedId": presentedId, "rawContext": context,
    ]
    return Mirror(self, children: fields.map { ($0.key, $0.value) }, displayStyle: .struct)
  }
}
