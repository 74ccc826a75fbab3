/// Carries commands from a host to the components that it shows. It may be used from any thread.
///
/// A command for a node that isn't listening yet waits for it, since a view starts to listen some time after its tree
/// is sent. A broadcast reaches only those that are listening.
public final class CommandQueue: Sendable {
  /// How many commands wait for listeners, over all nodes. Past it, the oldest is dropped and reported.
  public static let waitingLimit = 1024

  private struct Delivery {
    var command: any WireCodable
    var nodeId: String?
  }

  private struct Listener {
    /// Has a lock of its own: a task that is being cancelled must not wait for the queue's.
    let hasEnded: Locked<Bool>
    var nodeId: String?
    /// Returns false for a command that isn't of its type.
    var offer: (any WireCodable) -> Bool
    var finish: () -> Void

    func take(_ delivery: Delivery) -> Bool {
      guard let target = delivery.nodeId else { return offer(delivery.command) }
      return nodeId?.hasSameBytes(as: target) == true && offer(delivery.command)
    }
  }

  private struct State {
    var listeners: [Listener] = []
    var waiting: [Delivery] = []

    mutating func removeEndedListeners() {
      listeners.removeAll { listener in listener.hasEnded.withLock { $0 } }
    }
  }

  private let state = Locked(State())
  private let onSend: (@Sendable (any WireCodable) -> Void)?
  private let onDrop: @Sendable (_ nodeId: String) -> Void

  /// - Parameters:
  ///   - onSend: Sees each command as an `Inbound`, to record it or to pass it on to another process.
  ///   - onDrop: Hears of a command that waited in vain. By default it prints a line.
  public init(
    onSend: (@Sendable (any WireCodable) -> Void)? = nil,
    onDrop: @escaping @Sendable (_ nodeId: String) -> Void = {
      print("uigen: dropped a command for the node \($0.debugDescription), which never listened")
    }
  ) {
    self.onSend = onSend
    self.onDrop = onDrop
  }

  deinit {
    for listener in state.withLock({ $0.listeners }) { listener.finish() }
  }

  /// Sends a command to one node or, without `nodeId`, to every listener for its type.
  ///
  /// A `WireValue` goes to the listeners whose type it fits.
  public func send(_ command: some WireCodable, to nodeId: String? = nil) {
    Recorder.shared?.recordCommand(command, to: nodeId)
    onSend?(Inbound(command, to: nodeId))
    let delivery = Delivery(command: command, nodeId: nodeId)
    let dropped: Delivery? = state.withLock { state in
      state.removeEndedListeners()
      let takerCount = state.listeners.count { $0.take(delivery) }
      guard takerCount == 0, nodeId != nil else { return nil }
      state.waiting.append(delivery)
      return state.waiting.count > Self.waitingLimit ? state.waiting.removeFirst() : nil
    }
    if let nodeId = dropped?.nodeId { onDrop(nodeId) }
  }

  /// Sends a command that came over the wire.
  public func send(_ inbound: Inbound<some WireCodable>) {
    send(inbound.command, to: inbound.nodeId)
  }

  /// The commands for one node, with all broadcasts, in the order that they were sent.
  ///
  /// Listening starts with this call, and ends when the stream is dropped or its task is cancelled. Without `nodeId`,
  /// only broadcasts arrive.
  public func messages<Command: WireCodable>(_ type: Command.Type, for nodeId: String? = nil) -> AsyncStream<Command> {
    let (stream, continuation) = AsyncStream.makeStream(of: type)
    let offer = { (command: any WireCodable) -> Bool in
      guard let command = command as? Command ?? (try? (command as? WireValue)?.decode(as: type)) else { return false }
      if case .terminated = continuation.yield(command) { return false }
      return true
    }
    let hasEnded = Locked(false)
    continuation.onTermination = { _ in hasEnded.withLock { $0 = true } }
    let listener = Listener(hasEnded: hasEnded, nodeId: nodeId, offer: offer) { continuation.finish() }
    state.withLock { state in
      state.removeEndedListeners()
      state.listeners.append(listener)
      state.waiting = state.waiting.filter { !listener.take($0) }
    }
    return stream
  }

  /// Forgets the commands that wait for a node, as when it has left the tree.
  public func discardCommands(for nodeId: String) {
    state.withLock { $0.waiting.removeAll { $0.nodeId?.hasSameBytes(as: nodeId) == true } }
  }
}
