import UIGenDiagnostics

extension Explanation {
  static var ofRecords: KeyValuePairs<Code, Explanation> {
    let title = form("title: string")
    let sound = connect(#""title":"Save""#)
    let views = "components:\n  Text: {}\n  Stack: { children: any }\nmodifiers:\n  opacity: double"
    let tone = "types:\n  Tone:\n    enum: [calm, loud]\n"
    return [
      .invalidJSON: inLog(
        "A record isn't JSON.", "Mend whatever wrote it. Checking goes on at the next record.", declaring: title,
        faulty: sound, connect("title:'Save'"), mended: sound, sound),
      .unknownRecord: inLog(
        "A record is of no kind that uigen knows, and fits no template of an `envelope`.",
        "Give it what the nearest template needs. If your logger wraps messages, have it put each under the key `body`.",
        declaring: title, faulty: #"{"level":"debug","entry":\#(sound)}"#,
        mended: #"{"level":"debug","body":\#(sound)}"#),
      .emptyLog: inLog(
        "A log has no whole record.",
        "It fails so that a broken recorder can't pass. Check that recording or debug logging was on.",
        declaring: title, log: "console.log", faulty: "Build succeeded", mended: "Build succeeded", "[uigen] " + sound),
      .truncatedRecord: inLog(
        "A console cut a record short.",
        "Its data goes unchecked. Record to a file, with `UIGEN_LOG=PATH`, to get it whole.",
        declaring: title, log: "console.log", faulty: "[uigen] " + sound, "[uigen] " + sound.dropLast(5),
        mended: "[uigen] " + sound, "[uigen] " + sound),
      .missingField: inLog(
        "A required field or property is absent.", "Send it, or give it a `default` or a `?` in the schema.",
        declaring: title, faulty: connect(""), mended: sound),
      .wrongType: inLog(
        "A value has another JSON type than the schema says.",
        "A `null` where there is no `?` counts too, as do a fraction for an `int` and a case in the wrong form.",
        declaring: title,
        faulty: connect(#""title":7"#), mended: connect(#""title":"7""#)),
      .unknownValue: inLog(
        "A value or a case isn't one that the schema lists.", "Check its spelling, list it, or make the type `open`.",
        declaring: tone + form("tone: Tone"), faulty: connect(#""tone":"Calm""#), mended: connect(#""tone":"calm""#)),
      .outOfRange: inLog(
        "A number or a length is past its bounds.",
        "An `int` also ends at ±(2^53 − 1), where JavaScript stops being exact: send larger ids as strings.",
        declaring: form("stars: { type: int, min: 1, max: 5 }"), faulty: connect(#""stars":0"#),
        mended: connect(#""stars":1"#)),
      .invalidFormat: inLog(
        "A string is no `date`, `url`, `uuid` or `bytes`.",
        "A date needs a time and an offset, a URL needs a scheme, and bytes are standard base64.",
        declaring: form("due: date"), faulty: connect(#""due":"2031-03-04""#),
        mended: connect(#""due":"2031-03-04T00:00:00Z""#)),
      .noMatch: inLog(
        "A value fits no branch of a `oneOf`.", "The message names the nearest branch, and why that one doesn't fit.",
        declaring: "types:\n  Inset:\n    oneOf: { all: double, each: list<double> }\n" + form("inset: Inset"),
        faulty: connect(#""inset":[4,"8"]"#), mended: connect(#""inset":[4,8]"#)),
      .unknownComponent: inLog(
        "A node's type or a message's bridge isn't declared.",
        "Declare it, or name those that have a schema with `--only`.",
        declaring: views, faulty: node("Txet"), mended: node("Text")),
      .unknownEvent: inLog(
        "The web sent an event that the bridge doesn't declare.",
        "The app would ignore it. Check its spelling, or declare it.", declaring: title,
        faulty: #"{"id":"1","component":"form","event":"conect","data":{"title":"Save"}}"#, mended: sound),
      .unknownAction: inLog(
        "No channel declares a message's action.",
        "Check its spelling, and that its `type` or its template matches the section that declares it.",
        declaring: "channels:\n  Host:\n    events: { ready: ~ }", faulty: envelope("event", "redy"),
        mended: envelope("event", "ready")),
      .badChild: inLog(
        "A node holds a child that its component doesn't take.",
        "Move the child, or list it under the component's `children`.", declaring: views,
        faulty: node("Text", holding: node("Text")), mended: node("Stack", holding: node("Text"))),
      .unknownStyle: inLog(
        "`style` or `inherit` names no style of the layout.", "Hosts drop such a name in silence. Check its spelling.",
        declaring: views,
        faulty: #"{"styles":{"dim":[["opacity",0.5]]},"content":\#(node("Text", #"["style","dimm"]"#))}"#,
        mended: #"{"styles":{"dim":[["opacity",0.5]]},"content":\#(node("Text", #"["style","dim"]"#))}"#),
      .tooNew: inLog(
        "Something is used whose `since` is after the `--app-version`.",
        "Apps of that version don't know it. Send it only to those that support it.",
        declaring: "components:\n  Text: {}\n  Chart: { since: \"2.10\" }", flags: "--app-version 2.9",
        faulty: node("Chart"), mended: node("Text")),
      .wrongPlatform: inLog(
        "Something is used whose `platforms` lack the `--platform`.",
        "That app has no handler for it. Ask `supports` first, or add the platform once the app has it.",
        declaring: "components:\n  Text: {}\n  Chart: { platforms: [ios] }", flags: "--platform android",
        faulty: node("Chart"), mended: node("Text")),
      .forbiddenField: inLog(
        "An object of a `closed` type has a key that the type doesn't list.",
        "Readers refuse the whole value. Remove the key, or declare it.",
        declaring: "types:\n  Point: { closed: true, fields: { x: int } }\n" + form("at: Point"),
        faulty: connect(#""at":{"x":1,"z":2}"#), mended: connect(#""at":{"x":1}"#)),
      .unknownField: inLog(
        "An object has a key that the schema doesn't list, or a list has more items than its template.",
        "Readers ignore it, which hides a misspelt optional field. Remove it, or declare it.",
        declaring: form(#"title: "string?""#), faulty: connect(#""titel":"Save""#), mended: sound),
      .unknownAttribute: inLog(
        "A node has an attribute that its component doesn't take.",
        "Hosts skip it. A modifier on a component outside its `for` counts too.",
        declaring: views, faulty: node("Text", #"["opactiy",1]"#), mended: node("Text", #"["opacity",1]"#)),
      .unlistedValue: inLog(
        "A value isn't among those that an `open` type lists.",
        "Readers keep it, but can't know what it means. List it if it is meant.",
        declaring: tone + "    open: true\n" + form("tone: Tone"), faulty: connect(#""tone":"lound""#),
        mended: connect(#""tone":"loud""#)),
      .deprecated: inLog(
        "Something is used that the schema marks `deprecated`.", "The hint gives the schema's advice.",
        declaring: views + "\n  alpha: { type: double, deprecated: Use opacity. }",
        faulty: node("Text", #"["alpha",1]"#), mended: node("Text", #"["opacity",1]"#)),
      .privateRecord: inLog(
        "Apple's system log wrote `<private>` in the place of a record.",
        "Save Xcode's console while it is attached, log with `privacy: .public`, or record to a file.",
        declaring: title, log: "console.log", faulty: "[uigen] " + sound, "[uigen] <private>",
        mended: "[uigen] " + sound, "[uigen] " + sound),
      .unreadLog: Explanation(
        summary: "A folder holds a file that looks like a log, and that wasn't read.",
        advice: "Unpack one that is compressed. Name one that was rotated, or join it to the file that continues it.",
        command: "uigen validate . --schema app.uigen.yaml",
        context: [File(name: "app.uigen.yaml", text: schema(title)), File(name: "run.log", text: sound)],
        faulty: File(name: "run.log.1", text: sound), mended: ""),
      .roundedNumber: inLog(
        "A whole number in an `any` has more digits than a double holds.",
        "Generated code rounds it. Send such a number as a string.", declaring: form("id: any"),
        faulty: connect(#""id":1234567890123456789"#), mended: connect(#""id":"1234567890123456789""#)),
      .wrongEvent: inLog(
        "A node carries a message under another event than the one that its case names.",
        "Its handler will look for a context that doesn't come. Use another case, or drop this one's `event`.",
        declaring: "components:\n  Field:\n    events: { onChange: ~, onTap: ~ }\n"
          + "messages:\n  Edit:\n    cases: { typed: { event: Field.onChange } }",
        faulty: node("Field", #"["onTap","typed"]"#), mended: node("Field", #"["onChange","typed"]"#)),
      .duplicateID: inLog(
        "Two children of one node have the same `id`.",
        "Hosts can't tell their messages, commands or state apart. Give each its own.", declaring: views,
        faulty: node("Stack", holding: node("Text", #"["id","a"]"#) + "," + node("Text", #"["id","a"]"#)),
        mended: node("Stack", holding: node("Text", #"["id","a"]"#) + "," + node("Text", #"["id","b"]"#))),
      .droppedMessage: inLog(
        "The page dropped a message, for a reason that the record doesn't show.",
        "The app may lack the component, or the fault may be in a `sensitive` value. The page's `onError` heard more.",
        declaring: title, faulty: #"{"from":"web","uigenDropped":"undeliverable","body":\#(sound)}"#,
        mended: #"{"from":"web","body":\#(sound)}"#),
    ]
  }

  static func node(_ type: String, _ attributes: String = "", holding child: String? = nil) -> String {
    #"{"type":"\#(type)","attributes":[\#(attributes)]\#(child.map { #","children":[\#($0)]"# } ?? "")}"#
  }

  static func envelope(_ type: String, _ action: String, id: String = "a", at time: Int = 0, _ rest: String = "")
    -> String
  {
    #"{"version":"1.0","correlationId":"\#(id)","type":"\#(type)","timestamp":\#(time),"payload":{"action":"\#(action)"\#(rest)}}"#
  }

  private static func form(_ fields: String) -> String {
    "bridges:\n  form:\n    events:\n      connect:\n        data: { \(fields) }"
  }

  private static func connect(_ data: String) -> String {
    #"{"id":"1","component":"form","event":"connect","data":{\#(data)}}"#
  }
}
