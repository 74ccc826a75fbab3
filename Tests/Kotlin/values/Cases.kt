package suite

import forms.Probe
import runner.root
import uigen.WireCodec
import values.ProbeBridge

/** A conformance case. [code] is the first error that the validator finds, but for the one that only it knows. */
class Case(val codec: WireCodec<*>, val json: String, val code: String?)

private fun case(codec: WireCodec<*>, json: String, line: String): Case {
    val accepted = setOf("", "unknown-field", "unlisted-value", "duplicate-key")
    return Case(codec, json, line.substringAfter("  #=> ", "").split(" ").firstOrNull { it !in accepted })
}

private fun lines(path: String) = root.resolve("Tests/conformance/$path").readLines()

val valueCases: List<Case> = buildList {
    var hasFlags = false
    for (line in lines("values.cases")) {
        if (line.startsWith("==")) hasFlags = "--" in line
        if (hasFlags || "\"data\":" !in line) continue
        val codec = if ("\"event\":\"need\"" in line) ProbeBridge.Need else ProbeBridge.Set
        add(case(codec, line.substringAfter("\"data\":").substringBefore("  #=> ").dropLast(2), line))
    }
}

val formatCases: List<Case> = lines("formats/wire-values.cases")
    .filter { it.isNotEmpty() && !it.startsWith("==") }
    .map { case(Probe, it.substringBefore("  #=> "), it) }
