import UIGenRuntime

/// Answers the page.
final class Doorman: DoorHandler {
  func greet(_ request: Door.Greet, call: Door.GreetCall) -> Door.GreetResult {
    Door.GreetResult(text: "Hello, \(request.name)")
  }

  func onShown(_ data: Door.Shown) {
    print("The page shows: \(data.text)")
  }
}
