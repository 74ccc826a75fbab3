import UIGenDiagnostics

/// A file's documents, each under the name of its module.
struct ParsedFile {
  struct Part {
    /// Nil if the document doesn't say.
    var moduleName: String?
    var location: SourceLocation
    /// Nil if it cannot be read.
    var document: YAMLNode?
  }

  private(set) var parts: [Part] = []
  /// Held back until the file is known to matter: a search for an import also opens its neighbours.
  let faults = Faults()

  init(_ source: SourceFile, file: Int32, store: YAMLStore) {
    let start = SourceLocation(file: file)
    guard
      let documents = YAMLReader.documents(in: source, file: file, store: store, faults: faults)?.filter({ !$0.isNull })
    else {
      let names = Self.guessModuleNames(in: source.bytes)
      parts = names.isEmpty ? [Part(location: start)] : names.map { Part(moduleName: $0, location: start) }
      return
    }
    if documents.isEmpty {
      faults.add(.missingKey, "the schema is empty", at: start, hint: "start it with 'uigen: 1' and 'module: Name'")
    }
    parts = documents.map(part)
  }

  private func part(of document: YAMLNode) -> Part {
    guard faults.isMapping(document, "a schema") else { return Part(location: document.location) }
    let name = document["module"]
    var part = Part(
      moduleName: name?.isScalar == true ? name?.text : nil, location: name?.location ?? document.location)
    if let version = document["uigen"], version.intValue != 1 {
      faults.add(
        .unsupportedVersion,
        version.isNull
          ? "'uigen' needs the language's version"
          : "this uigen reads version 1 of the language, not \(version.summary)", at: version.location,
        hint: (version.intValue ?? 0) > 1 ? "install a newer uigen, or write 'uigen: 1'" : "write 'uigen: 1'")
      return part
    }
    if let name { RawModule.checkName(name, faults: faults) }
    part.document = document
    return part
  }

  /// Knowing a broken file's module spares its importers a cascade of errors.
  private static func guessModuleNames(in bytes: [UInt8]) -> [String] {
    let key = "module:".utf8
    return bytes.prefix(1 << 20).split { $0 == 0x0A || $0 == 0x0D }.filter { $0.starts(with: key) }.compactMap {
      String(decoding: $0.dropFirst(key.count), as: UTF8.self).split { " \t\"'#".contains($0) }.first.map(String.init)
    }
  }
}
