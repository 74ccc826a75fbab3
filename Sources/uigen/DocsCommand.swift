import UIGenCodeGen
import UIGenCommandKit
import UIGenDiagnostics
import UIGenDocGen
import UIGenGenerate

extension Command {
  static let docs = Command(
    "docs", operands: "SCHEMA...", summary: "Write a reference site from schemas",
    details: """
      Writes a page for each declaration, with its rules, an example on the wire, and the same example in Swift, \
      Kotlin and JavaScript. The site needs no server and no network: open DIR/index.html. Unchanged files are left untouched, \
      and pages that an earlier run wrote and this one doesn't are removed.
      """,
    flags: [.out, .docsFormat, .title, .kotlinPackage],
    examples: ["uigen docs schemas --out site", "uigen docs schemas --out docs/protocol --format markdown"]
  ) { invocation in
    let folder = try invocation.outputFolder(sharedSubfolder: "docs")
    let format = invocation.choice(.docsFormat) ?? DocGenerator.Format.html
    var options = GeneratorOptions()
    options.kotlinPackage = try invocation.kotlinPackage()
    let files = DocGenerator.files(
      for: try invocation.checkedSchema(), format: format, title: invocation.value(.title), options: options)
    let isPartial = invocation.isPartial(in: folder) { try $0.outputFolder(sharedSubfolder: "docs") }
    let ownFolders = Set(files.map { FileSystem.parent(of: $0.path) })
    let changes = try OutputFolder(folder, files: files, depth: 1) {
      format.mayHaveWritten($0) && (!isPartial || ownFolders.contains(FileSystem.parent(of: $0)))
    }.write()
    Console.output.write("The reference starts at \(printable(folder / files[0].path)): \(changes.summary).\n")
    return .fine
  }
}

extension Flag {
  fileprivate static let docsFormat = Flag(
    "format", .choice(of: DocGenerator.Format.self), help: "The form of the pages. The default is html.")
  fileprivate static let title = Flag("title", .text("TEXT"), help: "The site's name, shown on every page.")
}
