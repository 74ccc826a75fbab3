import DemoBridges

/// Plays a user who picks the last item of any menu, and taps any submit button.
final class NativeControls: MenuBridgeHandler, FormBridgeHandler {
  func onDisplay(_ data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) {
    if let item = data.items.last { reply(selectedIndex: item.index) }
  }

  func onConnect(_ data: FormBridge.Connect, reply: FormBridge.ConnectReplier) {
    reply()
  }

  func onSubmitDisabled() {}

  func onSubmitEnabled() {}
}
