/// The side of a bridge or a channel that a message comes from.
public enum MessageSender: String, Sendable {
  case web, native
}
