package dev.hotwire.navigation.destinations

import dev.hotwire.core.bridge.BridgeDestination

interface HotwireDestination : BridgeDestination {
    val navigator: Navigator
    val fragment: Fragment get() = Fragment()

    class Fragment {
        fun requireContext() = Any()
    }

    class Navigator(val session: Session)

    class Session(val webView: Any)
}
