// An app of one target that runs its stubs as they were written. The tests start it with UIGEN_LOG set.
import Strada
import UIGenRuntime

let screen = Screen(BridgeComponents.all)
screen.receive("1", "keychain", "store", #"{"accounts":[{"user":"jo","password":"hunter2"}],"label":"work"}"#)
screen.receive("2", "name", "viewDidLoad")

let (answers, continuation) = AsyncStream.makeStream(of: String.self)
let transport = InMemoryTransport { continuation.yield($0) }
let host = AcmeWalletHost(AcmeWalletResponder(), transport: transport)
transport.receive(
  json: #"{"version":"1.0","correlationId":"a","type":"request","timestamp":9e12,"#
    + #""payload":{"action":"pay","data":{"number":"hunter2"}}}"#)
for await answer in answers.prefix(1) { print(try ChannelEnvelope(json: answer).error?.message ?? "") }

CommandQueue().send(AcmeKeypadCommand.fill(digits: "hunter2"))
_ = try SocialSwiftUIML.node(from: ButtonNode<AppMessage>("In", onTap: .logIn(username: "jo", password: "hunter2!")))
