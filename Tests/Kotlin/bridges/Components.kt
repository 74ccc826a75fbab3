package bridgetests

import bridges.MenuBridge
import bridges.MenuBridgeComponent
import dev.hotwire.navigation.destinations.HotwireDestination
import device.LocatorBridge
import device.LocatorBridgeComponent
import device.Query
import vault.KeychainBridge
import vault.KeychainBridgeComponent
import vault.Note

const val DISPLAY = """{"title":"T","items":[],"metadata":{"url":"https://app.test/"}}"""

fun menuScreen(webView: Any = Any(), display: (MenuBridge.DisplayReplier) -> Unit) =
    screen(MenuBridge.NAME, webView) { name, delegate ->
        object : MenuBridgeComponent<HotwireDestination>(name, delegate) {
            override fun onDisplay(data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) = display(reply)
        }
    }

class Keychain(name: String, delegate: Delegate) : KeychainBridgeComponent<HotwireDestination>(name, delegate) {
    override fun onStore(data: KeychainBridge.Store, reply: KeychainBridge.StoreReplier) {
        check(data.label != "throw")
        reply(token = "hunter2", count = data.accounts.size - 1L)
    }

    override fun onEcho(data: Note, reply: KeychainBridge.EchoReplier) = reply(data)
}

/** A screen whose component keeps what it is given. */
class LocatorScreen {
    val queries = mutableListOf<Query>()
    val finds = mutableListOf<LocatorBridge.FindReplier>()
    val counts = mutableListOf<LocatorBridge.CountReplier>()

    val page = screen(LocatorBridge.NAME) { name, delegate ->
        object : LocatorBridgeComponent<HotwireDestination>(name, delegate) {
            override fun onFind(data: Query, reply: LocatorBridge.FindReplier) {
                queries += data
                finds += reply
            }

            override fun onCount(reply: LocatorBridge.CountReplier) {
                counts += reply
            }

            override fun onBack(data: LocatorBridge.Back) {}
        }
    }.page
}
