package trees

import stage.CurtainNode
import stage.Line
import stage.Marks
import stage.Node
import stage.Script
import stage.StageCatalog_
import stage.StageNode
import stage.StageNode_
import stage.limit
import stage.listOf_
import stage.mapTo
import stage.map_
import stage.marks
import stage.onCue
import uigen.NodeAttributes
import uigen.Nullable
import uigen.ViewNode
import kotlin.test.assertEquals
import kotlin.test.assertNull

class NamesTest {
    fun `names that nodes have get an underscore`() {
        val stage = StageNode(node_ = Node(1)).map_("m").listOf_("l")
        assertEquals(
            """{"type":"Stage","attributes":[["node",{"weight":1}],["map","m"],["listOf","l"]]}""",
            stage.toJson(),
        )
        assertEquals(listOf("all"), stage.children_)
        assertEquals(Nullable.Value(1L), stage.`object`)
        assertEquals(Nullable.Null, StageNode(`object` = Nullable.Null).`object`)
        assertEquals("m", stage.modifiers.map_)
        assertEquals(stage, StageNode_.from(ViewNode.fromJson(stage.toJson(), Line, listOf(StageCatalog_))))
    }

    fun `overloads that the JVM can't tell apart take the whole value`() {
        val style = NodeAttributes().marks(
            listOf("a"),
        ).marks(Marks.Numbers(listOf(1))).marks(true).marks().limit().limit(null)
        assertEquals(
            """[["marks",["a"]],["marks",[1]],["marks",true],["marks",null],["limit",3],["limit",null]]""",
            style.toJson(),
        )
    }

    fun `a modifier for one component keeps its node and widens its message`() {
        val stage: StageNode<Line> = StageNode().onCue(Line.Say("hi"))
        assertEquals(Line.Say("hi"), stage.modifiers.onCue)
    }

    fun `a component that Android lacks is not among the sealed nodes`() {
        assertNull(StageNode_.from(CurtainNode().node))
        assertEquals(CurtainNode(), StageCatalog_.componentNode(CurtainNode().node))
    }

    fun `an unknown message is wrapped beside a tag and an unknown value stays`() {
        val text = """{"type":"Stage","attributes":[["onCue","new"],["cue",{"volume":"soft","send":{"say":"a"}}]]}"""
        val tree = ViewNode.fromJson(text, Line, listOf(StageCatalog_))
        val codes = reported {
            val mapped = tree.mapTo(Script)
            assertEquals(text.replace("\"new\"", """{"kind":"line","value":"new"}"""), mapped.toJson())
            assertEquals("unknown-value /attributes/1/1/volume", fault { StageNode.from(mapped) })
        }
        assertEquals(listOf("invalid-message"), codes)
    }
}
