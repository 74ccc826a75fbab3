/// A message of a channel, in GBGBridge's envelope. On the wire, everything from `action` on stands under `payload`.
public struct ChannelEnvelope: WireCodable {
  public enum Kind: String, WireEnum {
    case request, response, event
  }

  public enum Status: String, WireEnum {
    case success, error, cancelled, unsupported, acknowledged
  }

  /// What the page asks of the way that its request is handled.
  public struct Options: WireCodable {
    /// How many milliseconds the page waits for the first response.
    public var timeout: Double?
    /// Whether the page has a way of its own, should the app answer `unsupported`.
    public var fallbackAllowed: Bool?

    public init(timeout: Double? = nil, fallbackAllowed: Bool? = nil) {
      self.timeout = timeout
      self.fallbackAllowed = fallbackAllowed
    }

    public init(_from reader: _UIGen1.Reader) throws {
      timeout = try reader.readIfPresent("timeout")
      fallbackAllowed = try reader.readIfPresent("fallbackAllowed")
    }

    public func _write(to writer: inout _UIGen1.Writer) {
      writer.beginObject()
      writer.write("timeout", timeout)
      writer.write("fallbackAllowed", fallbackAllowed)
      writer.endObject()
    }
  }

  public var version = "1.0"
  /// Pairs a response with its request. An event has one of its own.
  public var correlationId: String
  /// `type` on the wire.
  public var kind: Kind
  /// Milliseconds since 1970.
  public var timestamp: Double
  public var action: String
  public var status: Status?
  public var error: ChannelError?
  public var options: Options?
  public var data: WireObject?

  /// Without a `timestamp`, the envelope bears the present time.
  public init(
    _ kind: Kind, correlationId: String, action: String, data: WireObject? = nil, status: Status? = nil,
    error: ChannelError? = nil, options: Options? = nil, timestamp: Double? = nil
  ) {
    self.kind = kind
    self.correlationId = correlationId
    self.action = action
    self.data = data
    self.status = status
    self.error = error
    self.options = options
    self.timestamp = timestamp ?? App.nowInMilliseconds
  }

  /// An event from the app, with an id of its own.
  init(event action: String, data: WireObject?, error: ChannelError? = nil) {
    self.init(
      .event, correlationId: "ios-event-\(App.newUUID())", action: action, data: data ?? [:], status: error?.status,
      error: error)
  }

  public init(_from reader: _UIGen1.Reader) throws {
    version = try reader.read("version")
    correlationId = try reader.read("correlationId")
    kind = try reader.read("type")
    timestamp = try reader.read("timestamp")
    let payload = try reader.required("payload")
    action = try payload.read("action")
    status = try payload.readIfPresent("status")
    error = try payload.readIfPresent("error")
    if let status { error?.status = status }
    options = try payload.readIfPresent("options")
    data = try payload.readIfPresent("data")
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    writer.write("version", version)
    writer.write("correlationId", correlationId)
    writer.write("type", kind)
    writer.write("timestamp", timestamp)
    writer.write(key: _UIGen1.Bytes("payload"))
    writer.beginObject()
    writer.write("action", action)
    writer.write("status", status)
    writer.write("error", error)
    writer.write("options", options)
    writer.write("data", data)
    writer.endObject()
    writer.endObject()
  }

  /// Names the message in an error.
  var subject: String { "the \(kind.rawValue) \(WireError.quoting(action))" }
}
