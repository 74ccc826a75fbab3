extension _UIGen1 {
  /// Hands a node's commands to its view, for as long as that is on screen.
  @MainActor
  public final class CommandListener<Command: WireCodable> {
    private var queue: CommandQueue?
    private var nodeId = ""
    private var action: @MainActor (Command) -> Void = { _ in }
    private var isOnScreen = false
    private var subscription: AsyncStream<Command>.Continuation?

    public init() {}

    deinit { subscription?.finish() }

    /// Takes the view's latest values, so that a command never runs the closure of an earlier tree.
    public func update(
      for context: ViewNodeContext<some NodeConvertible>, action: @escaping @MainActor (Command) -> Void
    ) {
      self.action = action
      guard context.place.tree.commands !== queue || !context.nodeId.hasSameBytes(as: nodeId) else { return }
      queue = context.place.tree.commands
      nodeId = context.nodeId
      listen()
    }

    public func start() {
      guard !isOnScreen else { return }
      isOnScreen = true
      listen()
    }

    public func stop() {
      isOnScreen = false
      listen()
    }

    private func listen() {
      // A task that is cancelled would go on taking commands until it next runs.
      subscription.take()?.finish()
      guard isOnScreen, let (commands, continuation) = queue?.listen(Command.self, for: nodeId) else { return }
      subscription = continuation
      Task { [weak self] in
        for await command in commands { self?.action(command) }
      }
    }
  }
}
