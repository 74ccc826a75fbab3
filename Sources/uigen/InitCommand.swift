import UIGenCommandKit
import UIGenDiagnostics

extension Command {
  static let initialize = Command(
    "init", operands: "[DIR]", summary: "Start a project with a schema and a uigen.yaml",
    details: """
      Writes a starter schema, a log that fits it, uigen.yaml, and a JSON Schema with which editors complete and \
      check schemas. A file that exists is left as it is. DIR is the working folder unless you name one. With \
      --hotwire it writes no schema and no log, since those will come from your own app's messages.
      """,
    flags: [.hotwire], examples: ["uigen init", "uigen init ios/Protocol", "uigen init --hotwire"]
  ) { invocation in
    guard invocation.operands.count <= 1 else {
      throw Failure("'init' takes one folder, not \(invocation.operands.count)")
    }
    let folder = invocation.operands.first ?? "."
    let starter = invocation.has(.hotwire) ? Starter.hotwire(in: folder) : .example
    for (name, text) in starter.files {
      let isNew = try OutputFolder.createOnce(folder / name, bytes: Array(text.utf8))
      Console.output.write("\(isNew ? "Created" : "Kept   ") \(printable(folder / name))\n")
    }
    Console.output.write("\nNext\(folder == "." ? "" : ", in \(printable(folder))"):\n\(starter.nextSteps)\n")
    return .fine
  }
}

extension Flag {
  fileprivate static let hotwire = Flag(
    "hotwire", help: "Start from an app's own Hotwire or Strada components, with the inspector and no schema."
  ).unshared
}

/// The first files of a project, and what to do with them.
struct Starter {
  var files: [(name: String, text: String)]
  var nextSteps: String

  static let languageSchema = ("schemas/uigen.schema.json", EmbeddedLanguageSchema.json.description + "\n")

  static let example = Starter(
    files: [("uigen.yaml", settings), ("schemas/app.uigen.yaml", schema), languageSchema, ("sample.jsonl", log)],
    nextSteps: """
        uigen generate                 writes Swift and JavaScript into Generated/
        uigen validate sample.jsonl    checks a log against the schema
        uigen docs                     writes a reference site into Generated/docs/

      Then describe your own components and messages in schemas/app.uigen.yaml.
      """)

  private static let settings = """
    # Defaults for uigen's flags, under the flags' own names.
    schemas: [schemas]
    out: Generated
    lang: [swift, js]

    """

  private static let schema = """
    # yaml-language-server: $schema=uigen.schema.json
    uigen: 1
    module: AppSchema

    # For UI that a server describes: the views, and what they send back.
    components:
      Button:
        doc: A control that sends a message when it is tapped.
        properties:
          title: { type: string, positional: true }
        events:
          onTap: ~

    messages:
      AppMessage:
        cases:
          logOut: ~
          openPost:
            data: { postId: string }

    # For a page in a web view: what it tells the app, and what the app replies.
    bridges:
      menu:
        doc: Shows a native menu.
        events:
          display:
            data: { title: string, items: list<MenuItem> }
            reply: { selectedIndex: int }

    types:
      MenuItem:
        fields: { title: string, index: int }

    """

  private static let log = """
    {"type":"Button","attributes":[["title","Open"],["onTap",{"openPost":{"postId":"7"}}]]}
    {"message":{"openPost":{"postId":"7"}},"context":{"nodeId":"Button0"}}
    {"from":"web","body":{"id":"1","component":"menu","event":"display","data":{"title":"Post","items":[]}}}
    {"from":"native","body":{"id":"1","component":"menu","event":"display","data":{"selectedIndex":0}}}

    """
}
