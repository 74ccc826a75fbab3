// The app's side of the example. In the place of a web view, it has a record a line on standard input and output.

import Foundation
import Notes
import UIGenRuntime

let transport = InMemoryTransport { FileHandle.standardOutput.write(Data("\($0)\n".utf8)) }
let notebook = Notebook()
let host = EditorHost(notebook, transport: transport)
notebook.host = host

// `readLine` blocks, so it gets a thread of its own and leaves the main actor to the handlers.
let lines = AsyncStream<String> { lines in
  Thread.detachNewThread {
    while let line = readLine() { lines.yield(line) }
    lines.finish()
  }
}
for await line in lines { transport.receive(json: line) }
host.close()
