package uigen

/**
 * A request from the page, whose result is a [Success]. Each request has a generated subclass, such as
 * `Journey.CameraCaptureCall`. It may be used from any thread.
 *
 * A handler answers by returning or throwing. To answer from elsewhere, as from an activity's result, it keeps the call
 * and returns [awaitAnswer]. A call takes one final answer; a further one goes to [ChannelHost.onError].
 */
public abstract class ChannelCall<Success>
@InternalUigenApi
constructor(private val request: OpenRequest<Success>) {
    public val action: String get() = request.message.action

    /** The id that the page gave it; for a number, its digits. */
    public val correlationId: String get() = request.message.correlationId

    public val options: ChannelEnvelope.Options get() = request.message.options

    /** The origin of the page that asked. Null where the transport can't tell. */
    public val origin: WebOrigin? get() = request.message.origin

    /** Whether the page still waits for the final answer. */
    public val isPending: Boolean get() = request.isPending

    /** Answers with the result: as the response or, after an acknowledgement, as the completion event. */
    public fun succeed(result: Success): Unit = request.succeed(result)

    /**
     * Answers with an error, and cancels the handler's coroutine.
     *
     * @param error A [ChannelException] or a `CancellationException`. Any other is reported, and reaches the page
     *   as `HANDLER_ERROR`.
     */
    public fun fail(error: Throwable): Unit = request.fail(error)

    /**
     * Waits for [succeed] or [fail], and returns or throws what that was given. It throws a
     * `CancellationException` if the page cancels or goes away.
     */
    public suspend fun awaitAnswer(): Success = request.awaitAnswer()

    @InternalUigenApi
    protected fun <Data> sendAcknowledgement(payload: ChannelPayload<Data>, data: Data): Unit =
        request.acknowledge(payload, data)
}
