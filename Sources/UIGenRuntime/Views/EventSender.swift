extension _UIGen1 {
  /// Sends the events of one node. Generated code extends it for each component, whose node is `Output`.
  ///
  /// The parameters' names are ones that no type of a schema can have.
  public struct EventSender<Message: WireCodable, Output>: Sendable {
    let place: Placement<Message>

    @MainActor public func _send<Value>(_ event: String, _ payload: Payload<Value>, _ value: Value) {
      let node = place.node
      do {
        let outbound = Outbound(
          message: node.attributes.first(forKey: event)?.message, nodeId: node.nodeId ?? "",
          presentedId: place.presentedId, rawContext: try payload.data(of: value)?.objectValue ?? [:])
        place.tree.send(outbound, sensitiveKeys: payload.redaction.sensitiveKeys + payload.redaction.enclosingKeys)
      } catch {
        let subject = "the event \(WireError.quoting(event)) of the component \(WireError.quoting(node.type))"
        let cause = (error as? WireError)?.prefixed(by: "/context") ?? error
        MessageError.hook(MessageError(.invalidMessage, "\(subject) doesn't fit", underlyingError: cause))
      }
    }
  }
}
