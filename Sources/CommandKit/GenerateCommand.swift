import UIGenCodeGen

extension Command {
  package static let generate = Command(
    "generate", operands: "SCHEMA...", summary: "Write Swift, Kotlin and JavaScript from schemas",
    details: """
      Writes DIR/swift/MODULE/*.swift, and DIR/js/MODULE.js with its .d.ts. With --lang kotlin it writes \
      DIR/kotlin/PACKAGE/*.kt. Nothing is written if a schema has an error. Unchanged files are left untouched, and \
      files that an earlier run wrote and this one doesn't are removed.
      """,
    flags: [.out] + Language.allCases.map(\.folderFlag) + [
      .lang, .check, .watch, .access, .singleModule, .jsPrefix, .inspector, .kotlinPackage, .host, .stubs, .kotlinStubs,
      .jobs,
    ],
    examples: [
      "uigen generate schemas --out Generated", "uigen generate schemas --out Generated --check",
      "uigen generate schemas --kotlin-out app/src/main/kotlin --kotlin-package com.example",
    ]
  ) { invocation in
    _ = try invocation.schemaPaths()
    let generation = try Generation(invocation)
    let run = { try generation.run(on: invocation.loadSchemas()) }
    guard invocation.has(.watch) else { return try run() }
    guard !invocation.has(.check) else { throw Failure("--check and --watch cannot be used together") }
    try Watcher(invocation).repeating(run)
  }
}

extension Flag {
  static let lang = Flag(
    "lang", .choice(of: Language.self), repeats: true, help: "The languages to write. The default is swift,js.")
  static let check = Flag("check", help: "Write nothing, and fail if the output is not up to date.")
  static let watch = Flag("watch", help: "Keep running, and generate again whenever a schema changes.")
  static let access = Flag(
    "access", .choice(of: GeneratorOptions.Access.self), help: "The access level in Swift. The default is public.")
  static let singleModule = Flag(
    "single-module", help: "For an app of one target: the Swift modules don't import each other.")
  static let jsPrefix = Flag(
    "js-prefix", .text("TEXT"), help: "Replaces the ./ of imports between JavaScript files, as an import map needs.")
  static let inspector = Flag(
    "inspector", help: "Also write uigen-inspector.js, which records and shows a page's messages. It needs no schema.")
  package static let kotlinPackage = Flag(
    "kotlin-package", .text("NAME"), help: "The Kotlin package that holds a package for each module.")
  static let host = Flag(
    "host", .choice(of: GeneratorOptions.Host.self), repeats: true, help: "Add the adapter for a host library.")
  static let stubs = Flag(
    "stubs", .path("DIR"), help: "Write a class to fill in for each bridge and channel. No file is overwritten.")
  static let kotlinStubs = Flag("kotlin-stubs", .path("DIR"), help: "Write Kotlin's stubs here, not under --stubs.")
}
