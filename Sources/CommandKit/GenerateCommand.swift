import UIGenCodeGen

extension Command {
  /// The build plugin's tool can't run it, but checks `uigen.yaml` against its flags.
  package static func generate(run: @escaping @Sendable (Invocation) throws -> Status) -> Command {
    Command(
      "generate", operands: "SCHEMA...", summary: "Write Swift, Kotlin and JavaScript from schemas",
      details: """
        Writes DIR/swift/MODULE/*.swift, and DIR/js/MODULE.js with its .d.ts. With --lang kotlin it writes \
        DIR/kotlin/PACKAGE/*.kt. Nothing is written if a schema has an error. Unchanged files are left untouched, and \
        files that an earlier run wrote and this one doesn't are removed.
        """,
      flags: Flag.ofGenerate,
      examples: [
        "uigen generate schemas --out Generated", "uigen generate schemas --out Generated --check",
        "uigen generate schemas --kotlin-out app/src/main/kotlin --kotlin-package com.example",
      ], run: run)
  }
}

extension Flag {
  package static let ofGenerate: [Flag] =
    [.out] + Language.allCases.map(\.folderFlag) + [
      .lang, .check, .watch, .access, .singleModule, .jsPrefix, .inspector, .kotlinPackage, .host, .stubs, .kotlinStubs,
      .jobs,
    ]

  package static let lang = Flag(
    "lang", .choice(of: Language.self), repeats: true, help: "The languages to write. The default is swift,js.")
  package static let check = Flag("check", help: "Write nothing, and fail if the output is not up to date.")
  package static let watch = Flag("watch", help: "Keep running, and generate again whenever a schema changes.")
  static let access = Flag(
    "access", .choice(of: GeneratorOptions.Access.self), help: "The access level in Swift. The default is public.")
  static let singleModule = Flag(
    "single-module", help: "For an app of one target: the Swift modules don't import each other.")
  static let jsPrefix = Flag(
    "js-prefix", .text("TEXT"), help: "Replaces the ./ of imports between JavaScript files, as an import map needs.")
  package static let inspector = Flag(
    "inspector", help: "Also write uigen-inspector.js, which records and shows a page's messages. It needs no schema.")
  package static let kotlinPackage = Flag(
    "kotlin-package", .text("NAME"), help: "The Kotlin package that holds a package for each module.")
  static let host = Flag(
    "host", .choice(of: GeneratorOptions.Host.self), repeats: true, help: "Add the adapter for a host library.")
  package static let stubs = Flag(
    "stubs", .path("DIR"), help: "Write a class to fill in for each bridge and channel. No file is overwritten.")
  package static let kotlinStubs = Flag(
    "kotlin-stubs", .path("DIR"), help: "Write Kotlin's stubs here, not under --stubs.")
}

extension GeneratorOptions {
  package init(_ invocation: Invocation) {
    self.init()
    access = invocation.choice(.access) ?? access
    isSingleModule = invocation.has(.singleModule)
    jsPrefix = invocation.value(.jsPrefix) ?? jsPrefix
    includesInspector = invocation.has(.inspector)
    kotlinPackage = invocation.value(.kotlinPackage)
    hosts = Set(invocation.choices(.host))
    jobs = invocation.jobs
  }
}
