package dev.hotwire.core.config

import dev.hotwire.core.bridge.BridgeComponent
import dev.hotwire.core.bridge.BridgeComponentFactory
import dev.hotwire.navigation.destinations.HotwireDestination

object Hotwire {
    /** What the app has registered. The library keeps this to itself. */
    var factories = listOf<BridgeComponentFactory<HotwireDestination, BridgeComponent<HotwireDestination>>>()
}
