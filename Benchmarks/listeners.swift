/// Times a queue with this many listeners, and one with a tenth of them.
func timeListeners(_ count: Int) throws {
  try time(["all": { listen(count) }, "tenth": { listen(count / 10) }])
}

/// Each node starts to listen and gets a command of its own, and then all get a broadcast.
private func listen(_ count: Int) {
  let queue = CommandQueue(onDrop: { fatalError("the command for \($0) reached no listener") })
  let streams = (0..<count).map { queue.messages(WireValue.self, for: "node\($0)") }
  for index in 0..<count { queue.send(WireValue.string("focus"), to: "node\(index)") }
  queue.send(WireValue.string("refresh"))
  keep(streams)
}
