import UIGenDiagnostics

extension Explanation {
  static var ofSchemas: KeyValuePairs<Code, Explanation> {
    [
      .invalidYAML: inSchema(
        "The file isn't YAML.",
        "Look at the place shown and the line before it. Inside `{ }`, quote a type that ends in `?`.",
        faulty: schema("types:\n  Size: { enum: [small, large }"),
        mended: schema("types:\n  Size: { enum: [small, large] }")),
      .unsupportedVersion: inSchema(
        "The file is in a version of the language that this uigen doesn't know.", "Write `uigen: 1`, or update uigen.",
        faulty: "uigen: 2\nmodule: App", mended: "uigen: 1\nmodule: App"),
      .missingKey: inSchema(
        "A mapping lacks a key that it needs.", "Add the key that the message names.", faulty: "uigen: 1",
        mended: "uigen: 1\nmodule: App"),
      .unknownKey: inSchema(
        "A mapping has a key that means nothing there.",
        "Check its spelling and its indentation. The fields of a case, an event or a request go under `data`.",
        faulty: schema("bridges:\n  form:\n    events:\n      connect: { title: string }"),
        mended: schema("bridges:\n  form:\n    events:\n      connect: { data: { title: string } }")),
      .duplicateKey: inSchema(
        "A key comes twice in a mapping of a schema, or in an object of a log.",
        "Remove one. Readers don't agree on which of the two counts; uigen takes the first.",
        faulty: schema("types:\n  Point:\n    fields: { x: int, x: int }"),
        mended: schema("types:\n  Point:\n    fields: { x: int, y: int }")),
      .invalidValue: inSchema(
        "A value has the wrong form for its key.",
        "Among the causes are a `min` above its `max`, a bound on a type that has none, and an empty `enum`.",
        faulty: schema("types:\n  Stars: { type: int, min: 5, max: 1 }"),
        mended: schema("types:\n  Stars: { type: int, min: 1, max: 5 }")),
      .invalidType: inSchema(
        "A type expression doesn't parse, or the type isn't allowed in this place.",
        "A type is a name, `list<T>` or `map<T>`, with `?` after it if it is optional.",
        faulty: schema("types:\n  Tags: list<string"), mended: schema("types:\n  Tags: list<string>")),
      .invalidDefault: inSchema(
        "A default doesn't fit its field.", "It must have the field's type and keep its bounds.",
        faulty: schema("types:\n  Page:\n    fields:\n      size: { type: int, default: ten }"),
        mended: schema("types:\n  Page:\n    fields:\n      size: { type: int, default: 10 }")),
      .unknownType: inSchema(
        "A type's name is neither built in nor declared.",
        "Check its spelling. Name a type of another module as `Module.Name`, and import that module.",
        faulty: schema("types:\n  Title: strnig"), mended: schema("types:\n  Title: string")),
      .unknownModule: inSchema(
        "An imported module can't be found.",
        "It is looked for among the schemas given, then under each `-I` folder, then beside the importing file.",
        faulty: schema("imports: [Basics]"), mended: schema("imports: [Basics]\n---\nuigen: 1\nmodule: Basics")),
      .unknownReference: inSchema(
        "`event`, `after`, `for` or `children` names something that isn't declared.",
        "Check its spelling, or declare it.",
        faulty: schema("components:\n  Button: {}\n  Menu: { children: [Buton] }"),
        mended: schema("components:\n  Button: {}\n  Menu: { children: [Button] }")),
      .duplicateName: inSchema(
        "A module declares one name twice.", "Rename one. A module's sections and files all share their names.",
        faulty: schema("types:\n  Tab: string\nmessages:\n  Tab:\n    cases: { select: ~ }"),
        mended: schema("types:\n  Tab: string\nmessages:\n  TabMessage:\n    cases: { select: ~ }")),
      .nameCollision: inSchema(
        "Two keys would get one name in generated code, or a key takes one that is needed.",
        "Give one a `name` of its own, which leaves the wire as it is.",
        faulty: schema("types:\n  Item:\n    fields:\n      itemId: string\n      item_id: string"),
        mended: schema(
          "types:\n  Item:\n    fields:\n      itemId: string\n      item_id: { type: string, name: legacyItemId }")),
      .importCycle: inSchema(
        "Modules import each other.",
        "Swift can't build such modules. Move what they share into one that imports neither.",
        faulty: schema("imports: [Posts]\n---\nuigen: 1\nmodule: Posts\nimports: [App]"),
        mended: schema("imports: [Posts]\n---\nuigen: 1\nmodule: Posts")),
      .infiniteType: inSchema(
        "A type has no finite value.",
        "Give the recursion a way to end: an optional field, a list, or another case or branch.",
        faulty: schema("types:\n  Comment:\n    fields:\n      parent: Comment"),
        mended: schema("types:\n  Comment:\n    fields:\n      parent: Comment?")),
      .limitExceeded: inSchema(
        "A schema or a record is too large or too deeply nested.",
        "A schema file or a record may have 64 MiB. YAML and type expressions may nest 128 deep, and records 512. "
          + "A YAML alias may not stand inside its own anchor, and aliases may not expand past both a million nodes and 100 times the file's own.",
        faulty: schema("x-loop: &loop [1, *loop]"), mended: schema("x-loop: &loop [1]")),
      .messageKey: inSchema(
        "A message's JSON would have the key `message` at its top.",
        "A SwiftUIML host takes such an object for one that is wrapped already. Rename the case or the field.",
        faulty: schema("messages:\n  Chat:\n    cases: { message: string }"),
        mended: schema("messages:\n  Chat:\n    cases: { say: string }")),
      .unreachableBranch: inSchema(
        "An earlier branch of a `oneOf` fits every value of a later one.",
        "Readers take the first that fits, so the value comes back as another branch, perhaps without some fields. "
          + "Put the narrower branch first.",
        faulty: schema("types:\n  Size:\n    oneOf: { points: double, count: int }"),
        mended: schema("types:\n  Size:\n    oneOf: { count: int, points: double }")),
      .ambiguousName: inSchema(
        "A name in generated code is not the one that it seems to be.",
        "Of two keys that give one name, the later gets a number, so a key added above takes over the old name. "
          + "`generate` says the same of two modules in one Swift target. Give the newer one a `name`.",
        faulty: schema("types:\n  Link:\n    fields:\n      URL: string\n      url: url"),
        mended: schema("types:\n  Link:\n    fields:\n      URL: { type: string, name: legacyURL }\n      url: url")),
      .curlyQuotes: inSchema(
        "A key or a value starts with a curly quote.",
        "YAML takes it for part of the text, so it goes on the wire. Make the quotes straight.",
        faulty: schema("types:\n  Size: { enum: [“small”] }"), mended: schema("types:\n  Size: { enum: [\"small\"] }")),
    ]
  }
}
