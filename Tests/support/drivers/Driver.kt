package uigen.proof

import uigen.MessageException
import uigen.NodeCatalog
import uigen.ViewNode
import uigen.WireCodec
import uigen.WireEncodable
import uigen.WireException
import uigen.WireValue

/** Reads JSON with generated code and writes it back, as Driver.swift does. */
class Driver<Value, Message : WireEncodable>(
    private val values: WireCodec<Value>,
    private val messages: WireCodec<Message>,
    private val catalogs: List<NodeCatalog>,
) {
    fun answer(kind: String, json: String): String = try {
        """{"value":${rewrite(kind, json)}}"""
    } catch (error: WireException) {
        WireValue.Object(mapOf("error" to pair(error), "found" to WireValue.Text(error.found))).toJson()
    }

    private fun rewrite(kind: String, json: String): String = when (kind) {
        "salvage" -> WireValue.Array(ViewNode.salvage(json, messages, catalogs).faults.map(::pair)).toJson()

        "tree" -> {
            val tree = ViewNode.fromJson(json, messages, catalogs).map { it }
            catalogs.firstNotNullOfOrNull { it.componentNode(tree) }?.toJson() ?: "null"
        }

        else -> values.toJson(values.fromJson(json))
    }

    private fun pair(error: WireException) = WireValue.Array(listOf(error.code, error.pointer).map(WireValue::Text))
}

/** Answers each line of `SEED KIND JSON` with one of its own. */
fun serve(answer: (seed: String, kind: String, json: String) -> String) {
    // `map` reports each message of an unknown case.
    MessageException.hook = {}
    for (line in generateSequence(::readlnOrNull)) {
        val (seed, kind, json) = line.split(" ", limit = 3)
        println(answer(seed, kind, json))
    }
}
