uigen: 1
module: Lsp
channels:
  Server:
    envelope:
      id: int
      request: { jsonrpc: "2.0", id: $id, method: $action, params: $data }
      event: { jsonrpc: "2.0", method: $action, params: $data }
      success: { jsonrpc: "2.0", id: $id, result: $data }
      failure: { jsonrpc: "2.0", id: $id, error: { code: $code, message: $message, data: $data } }
      cancel: { jsonrpc: "2.0", method: $$/cancelRequest, params: { id: $id } }
    requests:
      textDocument/hover:
        data: { uri: string, id: "int?" }
        result: nullable<string>
        errors: { -32801: contentModified }
        timeout: 100
      workspace/configuration: { from: native, data: list<string>, result: list<any> }
      shutdown: ~
      count: { data: "int?", result: "int?" }
      echo: { data: any, result: any }
      share: { platforms: [ios], since: "2.0" }
    events:
      exit: { from: web }
      old: { deprecated: true }
