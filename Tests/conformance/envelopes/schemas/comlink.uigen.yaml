uigen: 1
module: Comlink
channels:
  Worker:
    envelope:
      request: { id: $id, type: APPLY, path: [$action], argumentList: [{ type: RAW, value: $data }] }
      success: { id: $id, type: RAW, value: $data }
      failure: { id: $id, type: HANDLER, name: throw, value: { isError: true, value: { message: $message } } }
    requests:
      double: { data: int, result: int }
