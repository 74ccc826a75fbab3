/// Carries commands from a host to the components that it shows. It may be used from any thread.
///
/// A command for a node that isn't listening yet waits for it, since a view starts to listen some time after its tree
/// is sent. A broadcast reaches only those that are listening.
public final class CommandQueue: Sendable {
  /// How many commands wait for listeners, over all nodes. Past it, the oldest is dropped and reported.
  public static let waitingLimit = 1024

  private struct Listener {
    /// Has a lock of its own: a task that is being cancelled must not wait for the queue's.
    let hasEnded: Locked<Bool>
    /// Returns false for a command that isn't of its type.
    var offer: (any WireCodable) -> Bool
    var finish: () -> Void

    var isLive: Bool { !hasEnded.withLock { $0 } }
  }

  private struct State {
    /// By their nodes. Nil stands for those that have none.
    private(set) var listeners: [ExactString?: [Listener]] = [:]
    /// By their nodes, each with a number that tells its age.
    private var waiting: [ExactString: [(number: Int, command: any WireCodable)]] = [:]
    private var (lastNumber, waitingCount) = (0, 0)
    /// Those that have ended are cleared out each time that the number has doubled.
    private var (listenerCount, clearingCount) = (0, 16)

    mutating func add(_ listener: Listener, for node: ExactString?) {
      listeners[node, default: []].append(listener)
      listenerCount += 1
      if listenerCount >= clearingCount {
        for (node, group) in listeners.filter({ !$0.value.allSatisfy(\.isLive) }) {
          let live = group.filter(\.isLive)
          listeners[node] = live.isEmpty ? nil : live
          listenerCount -= group.count - live.count
        }
        clearingCount = max(16, 2 * listenerCount)
      }
      if let node { keepWaiting(for: node) { !listener.offer($0) } }
    }

    /// Returns the node whose command had to make room, if one did.
    mutating func send(_ command: any WireCodable, to node: ExactString) -> ExactString? {
      guard listeners[node, default: []].count(where: { $0.offer(command) }) == 0 else { return nil }
      (lastNumber, waitingCount) = (lastNumber + 1, waitingCount + 1)
      waiting[node, default: []].append((lastNumber, command))
      guard waitingCount > waitingLimit, let oldest = waiting.min(by: { $0.value[0].number < $1.value[0].number })
      else { return nil }
      waitingCount -= 1
      waiting[oldest.key] = oldest.value.count > 1 ? Array(oldest.value.dropFirst()) : nil
      return oldest.key
    }

    mutating func keepWaiting(for node: ExactString, where isKept: (any WireCodable) -> Bool) {
      guard let commands = waiting[node] else { return }
      let kept = commands.filter { isKept($0.command) }
      waitingCount -= commands.count - kept.count
      waiting[node] = kept.isEmpty ? nil : kept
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
    for listener in state.withLock({ $0.listeners }).values.joined() { listener.finish() }
  }

  /// Sends a command to one node or, without `nodeId`, to every listener for its type.
  ///
  /// A `WireValue` goes to the listeners whose type it fits.
  public func send(_ command: some WireCodable, to nodeId: String? = nil) {
    Recorder.shared?.recordCommand(command, to: nodeId)
    onSend?(Inbound(command, to: nodeId))
    guard let nodeId else {
      return state.withLock { for listener in $0.listeners.values.joined() { _ = listener.offer(command) } }
    }
    if let dropped = state.withLock({ $0.send(command, to: ExactString(nodeId)) }) { onDrop(dropped.string) }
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
    listen(type, for: nodeId).stream
  }

  /// Finishing the continuation ends the listening at once, whatever the stream's task is doing.
  func listen<Command: WireCodable>(_ type: Command.Type, for nodeId: String?)
    -> (stream: AsyncStream<Command>, continuation: AsyncStream<Command>.Continuation)
  {
    let (stream, continuation) = AsyncStream.makeStream(of: type)
    let offer = { (command: any WireCodable) -> Bool in
      guard let command = command as? Command ?? (try? (command as? WireValue)?.decode(as: type)) else { return false }
      if case .terminated = continuation.yield(command) { return false }
      return true
    }
    let hasEnded = Locked(false)
    continuation.onTermination = { _ in hasEnded.withLock { $0 = true } }
    let listener = Listener(hasEnded: hasEnded, offer: offer) { continuation.finish() }
    state.withLock { $0.add(listener, for: nodeId.map(ExactString.init)) }
    return (stream, continuation)
  }

  /// Forgets the commands that wait for a node, as when it has left the tree.
  public func discardCommands(for nodeId: String) {
    state.withLock { $0.keepWaiting(for: ExactString(nodeId)) { _ in false } }
  }
}
