package uigen

/** Marks what only generated code should call. */
@RequiresOptIn("This is for the code that uigen generates.")
@Retention(AnnotationRetention.BINARY)
@Target(AnnotationTarget.CLASS, AnnotationTarget.CONSTRUCTOR, AnnotationTarget.FUNCTION, AnnotationTarget.PROPERTY)
public annotation class InternalUigenApi
