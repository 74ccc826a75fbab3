uigen: 1
module: Birpc
channels:
  Functions:
    envelope:
      request: { t: q, i: $id, m: $action, a: [$data] }
      event: { t: q, m: $action, a: [$data] }
      success: { t: s, i: $id, r: $data }
      failure: { t: s, i: $id, e: { message: $message } }
    requests:
      greet: { data: string, result: string, errors: [rude] }
      now: { result: int }
    events:
      log: { data: { text: string } }
