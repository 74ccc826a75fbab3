uigen: 1
module: Capacitor
channels:
  Lamp:
    envelope:
      request: { callbackId: $id, pluginId: Lamp, methodName: $action, options: $data }
      success: { callbackId: $id, pluginId: Lamp, methodName: $action, success: true, data: $data }
      failure: { callbackId: $id, pluginId: Lamp, methodName: $action, success: false, error: { message: $message, code: $code } }
    requests:
      get: { result: { lit: bool }, errors: [BROKEN] }
      set: { data: { lit: bool } }
  Clock:
    envelope:
      request: { callbackId: $id, pluginId: Clock, methodName: $action, options: $data }
      success: { callbackId: $id, pluginId: Clock, methodName: $action, success: true, data: $data }
    requests:
      get: { result: { hour: int } }
