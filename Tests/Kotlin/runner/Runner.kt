package runner

import java.io.File
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier

/** Thrown by a test that needs something which this machine lacks. */
class Skipped(reason: String) : Exception(reason)

/** The root of the repository. */
val root = File(System.getProperty("root"))

/** The built tool. */
val tool = File(System.getProperty("tool"))

/**
 * Runs each public method of the classes named, on an instance of its own, and writes what failed to standard error.
 * JUnit comes from Maven, which nothing else here needs.
 */
fun main(classNames: Array<String>) {
    val only = System.getenv("KOTLIN_TEST").orEmpty()
    for (type in classNames.map { Class.forName(it) }) {
        val tests = type.declaredMethods.filter {
            it.parameterCount == 0 && Modifier.isPublic(it.modifiers) && !Modifier.isStatic(it.modifiers)
        }
        for (test in tests.sortedBy { it.name }) {
            val name = "${type.simpleName}.${test.name}"
            if (only !in name) continue
            try {
                test.invoke(type.getConstructor().newInstance())
                println("passed: $name")
            } catch (error: InvocationTargetException) {
                if (error.cause is Skipped) {
                    println("skipped: $name: ${error.cause?.message}")
                } else {
                    val trace = error.targetException.stackTraceToString().lines().take(12).joinToString("\n")
                    System.err.println("FAILED: $name\n$trace\n")
                }
            }
        }
    }
}
