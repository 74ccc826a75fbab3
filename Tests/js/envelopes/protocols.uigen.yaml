uigen: 1
module: Protocols
doc: Channels whose records are shaped like those of protocols in the field.

types:
  Pin: { type: string, sensitive: true }
  Choice: { fields: { limit: int }, closed: true }

x-plugin-transport: &pluginTransport
  ios: { post: bridge, as: object, receive: Capacitor.fromNative }
  android: { post: androidBridge.postMessage, receive: Capacitor.fromNative }

channels:
  Bus:
    doc: Like Home Assistant's.
    envelope:
      id: int
      request: { id: $id, type: $action, payload: $data }
      event: { id: $id, type: $action, payload: $data }
      success: { id: $id, type: result, success: true, result: $data }
      failure: { id: $id, type: result, success: false, error: { code: $code, message: $message } }
      native:
        request: { id: $id, type: command, command: $action, payload: $data }
        event: { id: $id, type: command, command: $action, payload: $data }
    transport:
      ios: { post: externalBus, as: object, receive: externalBus }
      android: { post: externalApp.externalBus, receive: externalBus }
    requests:
      config/get: { result: { hasSidebar: bool } }
      tag/read: { data: {}, result: {}, since: "2.5", platforms: [ios] }
      navigate: { from: native, data: { path: string }, errors: [not_ready] }
      sidebar/show: { from: native }
    events:
      haptic: { from: web, data: { kind: string } }
      sidebar/show: { from: web, name: appSidebarShow }
      restart: { from: native }

  Bag:
    envelope: jsonrpc
    transport:
      ios: { post: bag, replies: true, receive: { event: bag } }
    requests:
      bag.add: { data: { sku: string }, result: int, errors: { -32602: invalidParams, 7: soldOut } }
      bag.note: { data: "string?", result: nullable<string> }
      bag.echo: { data: any, result: any }
      bag.wait: { timeout: 5 }
      page.double: { from: native, data: int, result: int, errors: { 409: conflict } }
    events:
      bag.changed: { from: native, data: list<string> }
      bag.tagged: { data: map<string> }

  Sheet:
    doc: Like Shopify's.
    envelope:
      event: { name: $action, body: $json }
    events:
      paid: { data: { total: int, card: "Pin?" } }
      blocking: { data: bool }
      closed: ~

  Lamp:
    doc: Like a plugin of Capacitor.
    envelope:
      request: { callbackId: $id, pluginId: Lamp, methodName: $action, options: $data }
      success: { callbackId: $id, pluginId: Lamp, methodName: $action, success: true, data: $data }
      failure: { callbackId: $id, pluginId: Lamp, methodName: $action, success: false, error: { message: $message } }
    transport: *pluginTransport
    requests:
      get: { result: { level: int } }
  Lock:
    envelope:
      request: { callbackId: $id, pluginId: Lock, methodName: $action, options: $data }
      success: { callbackId: $id, pluginId: Lock, methodName: $action, success: true, data: $data }
      failure:
        callbackId: $id
        pluginId: Lock
        methodName: $action
        success: false
        error: { code: $code, message: $message, data: $data }
    transport: *pluginTransport
    requests:
      get: { data: { door: string, pin: Pin }, result: Pin }

  Editor:
    doc: Like TenTap's.
    envelope:
      event: { type: $action, payload: $data }
      native:
        event: { type: action, payload: { type: $action, payload: $data } }
    transport:
      ios: { post: ReactNativeWebView, receive: { event: message } }
      android: { post: ReactNativeWebView.postMessage, receive: { event: message } }
    events:
      height: { from: web, data: double }
      set-content: { from: native, data: string }

  Picker:
    envelope:
      request: { kind: $action, requestId: $id, ...: $data }
      success: { kind: done, requestId: $id, ...: $data }
      cancel: { kind: cancel, requestId: $id }
    requests:
      pick: { data: Choice, result: { paths: list<string>, key: "Pin?" } }
      confirm: { from: native, result: { isSure: bool }, timeout: 60000 }

  Odd:
    envelope:
      event: { __proto__: [$$ref, [1, $$x], {}, ~], "a/b </script>": [$action, $id, $data], at: $time }
    transport:
      android: { post: ["a.b", "c()"], receive: [x y, z, "</script>"] }
    events:
      tick: { data: "int?" }

  Scanner:
    doc: GBGBridge's envelope, on a transport of its own.
    transport:
      ios: { post: scanner, as: object, replies: true, receive: { event: scanner } }
    requests:
      scan: { result: { text: string } }
    events:
      scanner.ready: { from: native }
