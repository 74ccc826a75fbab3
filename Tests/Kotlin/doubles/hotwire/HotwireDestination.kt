package dev.hotwire.navigation.destinations

import dev.hotwire.core.bridge.BridgeDestination

interface HotwireDestination : BridgeDestination {
    val navigator: Navigator

    class Navigator(val session: Session)

    class Session(val webView: Any)
}
