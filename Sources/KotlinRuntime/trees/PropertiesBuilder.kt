package uigen

/** Gathers the properties and events of a component that has more of them than a constructor can take. */
@NodeDsl
public abstract class PropertiesBuilder @InternalUigenApi constructor(private val type: ComponentType) {
    private val fields: List<NodeField> = type.fields.filter { !it.isConstant }
    private val values: Array<Any?> = arrayOfNulls(fields.size)

    /** The value of a property or an event, by its position. */
    @InternalUigenApi
    @Suppress("UNCHECKED_CAST")
    protected fun <T> value(index: Int): T = values[index] as T

    /** Sets a property or an event. */
    @InternalUigenApi
    protected fun set(index: Int, value: Any?) {
        values[index] = value
    }

    /** @throws IllegalStateException if a required property isn't set. */
    @InternalUigenApi
    public fun <Message : WireEncodable> parts(children: ChildrenBuilder<Message>.() -> Unit = {}): NodeParts<Message> {
        for ((field, value) in fields.zip(values)) {
            check(value != null || field.codec.mayBeAbsent || field.codec.keepsNull) {
                "${field.expectation} isn't set"
            }
        }
        return NodeParts(type, *values, children = children)
    }
}
