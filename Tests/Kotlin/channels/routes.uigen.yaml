uigen: 1
module: Routing
doc: Channels with routes of their own on Android, or with something that only iOS has.
types:
  Token: { type: Session, sensitive: true }
  Session: { fields: { key: string } }
channels:
  Mirror:
    doc: Posts objects to a function with awkward names, and hears a DOM event.
    envelope: jsonrpc
    transport:
      android: { post: ["my-app", "a\"b</script>${x}\u2028"], as: object, receive: { event: "from \"app\"" } }
    requests:
      reflect: { data: any, result: any }
      stare: ~
      repeat: { from: native, data: string, result: string }
  Doorbell:
    doc: Has no route on Android.
    envelope: jsonrpc
    transport:
      ios: { post: doorbell, receive: Doorbell.receive }
    events:
      ring: { from: native }
  Keys:
    doc: Its only secrets are a whole result, and what only iOS has.
    requests:
      issue: { result: Token, completion: issued }
      note: { data: { extra: any } }
      enrol: { platforms: [ios], data: { pin: { type: string, sensitive: true } } }
      pair: { errors: { BUSY: ~, NO_FACE_ID: { platforms: [ios] } } }
    events:
      shaken: { platforms: [ios] }
  Clashing:
    doc: Names that a host, its errors or its routes already use.
    envelope: jsonrpc
    requests:
      send.ping: { from: native, errors: [failed, timedOut, string, wireValue] }
      ask: { from: native, data: { timeoutMillis: int, emit: { type: list<string>, default: [a] } } }
      list.of: { from: native, data: string }
      to.string: { from: native }
      kinds: { errors: [kind, companion, kindsError, boolean, channelException] }
      unit: { data: { handler: int }, result: { routes: int } }
      channel.payload: { data: { x: int } }
    events:
      ping: ~
  Crowded:
    doc: Has more routes than one generated object holds.
    envelope: jsonrpc
    requests:
      first:
        from: native
        errors: [
          e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16, e17, e18, e19, e20, e21, e22, e23,
          e24, e25, e26, e27, e28, e29, e30, e31, e32, e33, e34, e35, e36, e37, e38, e39, e40, e41, e42, e43, e44,
          e45, e46, e47, e48, e49, e50, e51, e52, e53, e54, e55, e56, e57, e58, e59, e60, e61, e62, e63, e64, e65,
          e66, e67, e68, e69, e70, e71, e72, e73, e74, e75, e76, e77, e78, e79, e80, e81, e82, e83, e84, e85, e86,
          e87, e88, e89, e90, e91, e92, e93, e94, e95, e96, e97, e98, e99, e100, e101, e102, e103, e104, e105, e106,
          e107, e108, e109, e110, e111, e112, e113, e114, e115, e116, e117, e118, e119, e120, e121, e122, e123, e124,
          e125, e126, e127, e128, e129, e130, e131, e132, e133, e134, e135, e136, e137, e138, e139, e140, e141, e142,
          e143, e144, e145, e146, e147, e148, e149, e150, e151, e152, e153, e154, e155, e156, e157, e158, e159, e160,
          e161, e162, e163, e164, e165, e166, e167, e168, e169, e170, e171, e172, e173, e174, e175, e176, e177, e178,
          e179, e180, e181, e182, e183, e184, e185, e186, e187, e188, e189, e190, e191, e192, e193, e194, e195, e196,
          e197, e198, e199, e200]
      last: { result: int }
