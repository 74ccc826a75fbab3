package uigen

/**
 * The JavaScript that [WebViewTransport] runs at the start of a page, and the lines that the two then exchange.
 *
 * The page's line is a word, and after a space any JSON. The app's is JSON, which is data and never source.
 */
internal object PageScript {
    /** The listeners' objects. The scripts take them off `window` before the page's own code runs. */
    const val ANNOUNCER: String = "uigenPage"
    const val PORT: String = "uigenChannels"

    /** From the page: it is ready for deliveries. */
    const val HELLO: String = "hello"

    /** From the page: how the oldest delivery went. In any other line, the word is the index of the function called. */
    const val DELIVERED: String = "delivered"
    const val MISSING: String = "missing"
    const val THREW: String = "threw"

    /** Tells of each page. One that returns from the back/forward cache doesn't run its scripts again. */
    val announcement: String = script(ANNOUNCER, "")

    /** Gives the page a function at each of [paths], and hands it what the app sends. */
    fun port(paths: List<List<String>>): String = script(
        PORT,
        """
            const opened = new Set();
            const open = (index, path) => {
              if (opened.has(index)) return;
              opened.add(index);
              const owner = path.slice(0, -1).reduce((object, name) => (object[name] ??= {}), window);
              owner[path[path.length - 1]] = (message) =>
                port.postMessage(index + " " + (typeof message === "string" ? message : JSON.stringify(message)));
            };
            const deliver = ({ event, path, json }) => {
              if (event !== undefined) {
                dispatchEvent(new MessageEvent(event, { data: json }));
                return "$DELIVERED";
              }
              const owner = path.slice(0, -1).reduce((object, name) => object?.[name], window);
              if (typeof owner?.[path[path.length - 1]] !== "function") return "$MISSING";
              owner[path[path.length - 1]](JSON.parse(json));
              return "$DELIVERED";
            };
            port.addEventListener("message", ({ data }) => {
              const order = JSON.parse(data);
              if (order.open !== undefined) return open(order.open, order.path);
              let outcome = "$THREW";
              try {
                outcome = deliver(order);
              } finally {
                port.postMessage(outcome);
              }
            });
            ${WireValue.Array(paths.map(::valueOf)).toJson()}.forEach((path, index) => open(index, path));
            """,
    )

    /** Gives a page that has already loaded a function, unless it has got that one. */
    fun opening(index: Int, path: List<String>): String =
        objectOf("open" to WireValue.Number(index.toDouble()), "path" to valueOf(path)).toJson()

    fun delivery(json: String, receiver: ChannelRoute.Receiver): String {
        val target =
            when (receiver) {
                is ChannelRoute.Receiver.Event -> "event" to WireValue.Text(receiver.name)
                is ChannelRoute.Receiver.Function -> "path" to valueOf(receiver.path)
            }
        return objectOf(target, "json" to WireValue.Text(json)).toJson()
    }

    private fun script(objectName: String, body: String): String =
        """
        (() => {
          const port = window.$objectName;
          delete window.$objectName;
          if (!port || window !== top) return;
          const greet = () => port.postMessage("$HELLO");
          addEventListener("pageshow", (event) => event.isTrusted && event.persisted && greet(), true);
          greet();
          $body
        })();
        """

    private fun valueOf(path: List<String>): WireValue = WireValue.Array(path.map(WireValue::Text))
}
