package trees

import runner.Skipped
import standardviews.StandardViewsCatalog
import uigen.ViewNode
import uigen.WireValue
import java.io.File
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class RealTreeTest {
    fun `SwiftUIML's samples are written back as they came`() {
        val files = System.getenv("SWIFTUIML_TREES")?.let { File(it).listFiles() }
            ?: throw Skipped("Set SWIFTUIML_TREES to a folder of SwiftUIML's sample trees.")
        fun read(text: String) = ViewNode.fromJson(text, WireValue, listOf(StandardViewsCatalog))
        var messageCount = 0
        var typedCount = 0
        for (file in files) {
            val tree = read(file.readText())
            assertSameJson(file.readText(), tree, file.name)
            val wrapped = tree.map { WireValue.Object(mapOf("wrapped" to it)).also { messageCount++ } }
            assertSameJson(file.readText(), read(wrapped.toJson()).map { it["wrapped"]!! }, file.name)

            val salvaged = ViewNode.salvage(file.readText(), WireValue, listOf(StandardViewsCatalog)).tree
            assertSameJson(file.readText(), salvaged, file.name)
            val nodes = generateSequence(listOf(salvaged)) { level -> level.flatMap { it.children }.ifEmpty { null } }
            for (typed in nodes.flatten().mapNotNull(StandardViewsCatalog::componentNode)) {
                assertEquals(typed, StandardViewsCatalog.componentNode(read(typed.toJson())), file.name)
                typedCount++
            }
        }
        assertEquals(328, files.size)
        assertTrue(messageCount > 0 && typedCount > files.size)
    }
}
