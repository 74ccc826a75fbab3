package compiler

import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler
import java.io.ByteArrayOutputStream
import java.io.PrintStream

/**
 * Compiles once for each line of arguments, which tabs part, and answers with a line of the status and the messages.
 * One process serves all tests, since a compiler that has warmed up is several times as fast.
 */
fun main() {
    for (line in generateSequence(::readlnOrNull)) {
        val messages = ByteArrayOutputStream()
        val status = K2JVMCompiler().exec(PrintStream(messages), *line.split('\t').toTypedArray())
        println("$status\t${messages.toString().lines().joinToString("\t")}")
    }
}
