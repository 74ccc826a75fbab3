package trees

import kinds.FieldCommand
import kinds.FieldContext
import kinds.Inner
import kinds.Point
import uigen.CommandQueue
import uigen.Inbound
import uigen.Outbound
import uigen.Recorder
import uigen.WireValue
import widgets.VideoPlayerCommand
import kotlin.concurrent.thread
import kotlin.test.assertEquals

class CommandTest {
    private val queue = CommandQueue()
    private val heard = mutableListOf<Any>()

    fun `an outbound message is read and written`() {
        val text = """{"message":null,"context":{"nodeId":"a","presentedId":"s","x":1,"y":0}}"""
        val outbound = Outbound.fromJson(text, Inner)
        assertEquals(Outbound<Inner>(null, "a", Point(1.0), presentedId = "s"), outbound)
        assertEquals(text, outbound.toJson())
        assertEquals(Point(1.0), outbound.context(Point))
        assertEquals("missing-field /context", fault { outbound.context(FieldContext.OnPaste) })
        assertEquals("missing-field /context", fault { Outbound.fromJson("""{"message":"tap","context":{}}""", Inner) })
        assertEquals("unknown-value /message", fault { Outbound.fromJson("""{"message":"new","context":{}}""", Inner) })
    }

    fun `a command waits for its node and a broadcast does not`() {
        queue.send(FieldCommand.Focus)
        queue.send(VideoPlayerCommand.Play, "a")
        queue.send(FieldCommand.Fill("one"), "a")
        queue.send(FieldCommand.Fill("other"), "b")
        val listening = queue.listen(FieldCommand, "a") { heard += it }
        queue.send(FieldCommand.Focus)
        listening.close()
        queue.send(FieldCommand.Fill("late"), "a")
        queue.listen(VideoPlayerCommand, "a") { heard += it }
        queue.discardCommands("a")
        queue.listen(FieldCommand, "a") { heard += it }
        assertEquals(listOf<Any>(FieldCommand.Fill("one"), FieldCommand.Focus, VideoPlayerCommand.Play), heard)
    }

    fun `a command from the wire reaches the listeners whose type it fits`() {
        queue.listen(FieldCommand) { heard += it }
        queue.listen(VideoPlayerCommand) { heard += it }
        queue.send(Inbound.fromJson("""{"message":{"seek":{"seconds":3}}}""", WireValue))
        assertEquals(listOf<Any>(VideoPlayerCommand.Seek(3.0)), heard)
        assertEquals(
            "wrong-type /nodeId",
            fault {
                Inbound.fromJson("""{"nodeId":1,"message":"play"}""", VideoPlayerCommand)
            },
        )
    }

    fun `the oldest of too many waiting commands is dropped`() {
        val codes =
            reported {
                repeat(CommandQueue.WAITING_LIMIT + 1) { queue.send(VideoPlayerCommand.Seek(it.toDouble()), "a") }
            }
        queue.listen(VideoPlayerCommand, "a") { heard += it }
        assertEquals(listOf("undeliverable"), codes)
        assertEquals(List<Any>(CommandQueue.WAITING_LIMIT) { VideoPlayerCommand.Seek(it + 1.0) }, heard)
    }

    fun `a listener may throw or send`() {
        queue.listen(VideoPlayerCommand) {
            if (it == VideoPlayerCommand.Play) queue.send(VideoPlayerCommand.Pause)
            error("broken")
        }
        queue.listen(VideoPlayerCommand) { heard += it }
        assertEquals(List(2) { "handler-failed" }, reported { queue.send(VideoPlayerCommand.Play) })
        assertEquals(listOf<Any>(VideoPlayerCommand.Play, VideoPlayerCommand.Pause), heard)
    }

    fun `listeners run on the executor and one at a time`() {
        val tasks = mutableListOf<Runnable>()
        val deferred = CommandQueue { tasks += it }
        deferred.listen(FieldCommand) { heard += it }
        deferred.send(FieldCommand.Focus)
        assertEquals(0, heard.size)
        tasks.single().run()
        assertEquals(1, heard.size)

        queue.listen(FieldCommand) { heard += it }
        List(4) { thread { repeat(500) { queue.send(FieldCommand.Focus) } } }.forEach(Thread::join)
        assertEquals(2001, heard.size)
    }

    fun `a command from the wire is recorded without what may be a secret`() {
        val fill = WireValue.fromJson(FieldCommand.Fill("hunter2").toJson())
        queue.listen(FieldCommand, "field") { heard += it }
        queue.listen(VideoPlayerCommand, "player") {}
        queue.listen(WireValue, "any") {}
        val records = recorded {
            Recorder.shared = this
            for (nodeId in listOf("field", "player", "any", "late", "absent", null)) queue.send(fill, nodeId)
            queue.listen(FieldCommand, "late") { heard += it }
            queue.send(WireValue.fromJson("""{"seek":{"seconds":3}}"""), "player")
            Recorder.shared = null
        }
        val typed = FieldCommand.Fill("hunter2").toRedactedJson()
        val name = """{"fill":"${'$'}redacted"}"""
        val expected = listOf(
            "field" to typed,
            "player" to name,
            "any" to name,
            null to typed,
            "late" to typed,
            "player" to """{"seek":{"seconds":3}}""",
        )
        assertEquals(expected.map { (id, json) -> Inbound(WireValue.fromJson(json), id).toJson() }, records)
        assertEquals(List<Any>(3) { FieldCommand.Fill("hunter2") }, heard)
    }

    fun `a queue records what it is sent`() {
        val records = recorded {
            Recorder.shared = this
            queue.send(VideoPlayerCommand.Play, "a")
            Recorder.shared = null
        }
        assertEquals(listOf("""{"nodeId":"a","message":"play"}"""), records)
    }
}
