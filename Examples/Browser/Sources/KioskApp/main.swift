// The app's side of the example. The relay gives it the page's messages on standard input, and takes its own from
// standard output: a line each, `bridge` or `channel` and then JSON. `UIGEN_LOG=PATH` records them.

import DemoBridges
import Foundation
import Kiosk
import UIGenRuntime

func sendToPage(_ kind: String, _ json: String) {
  FileHandle.standardOutput.write(Data("\(kind) \(json)\n".utf8))
}

let till = KioskTill()
let transport = InMemoryTransport { sendToPage("channel", $0) }
let host = TillHost(till, transport: transport)
host.capabilities["printer"]?.isSupported = false
till.host = host

let controls = NativeControls()
let connection = BridgeConnection { reply in
  sendToPage("bridge", try reply.jsonString())
  return true
}

// `readLine` blocks, so it gets a thread of its own and leaves the main actor to the handlers.
let (lines, input) = AsyncStream.makeStream(of: String.self)
Thread.detachNewThread { [input] in
  while let line = readLine() { input.yield(line) }
  input.finish()
}

for await line in lines {
  let json = String(line.drop { $0 != " " })
  if line.hasPrefix("channel") {
    transport.receive(json: json)
    continue
  }
  do {
    // In an app, Hotwire Native does this: it picks the component that a message names.
    let message = try BridgeEnvelope(json: json)
    if message.component == "menu" {
      MenuBridge.dispatch(message, to: controls, over: connection)
    } else {
      FormBridge.dispatch(message, to: controls, over: connection)
    }
  } catch {
    FileHandle.standardError.write(Data("A bridge message is malformed: \(error)\n".utf8))
  }
}
transport.isPageOpen = false
