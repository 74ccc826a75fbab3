import UIGenCodeGen
import UIGenSchemaModel

/// Turns a schema into Swift source files.
package enum SwiftGenerator {
  /// A file is closed before the piece that would take it past this.
  private static let lineLimit = 2900

  /// The files of every module that is generated, each in its module's folder.
  ///
  /// With a `swiftFileCount`, each Swift module gets that many files, `<Name>/<Name>1.swift` and so on.
  package static func files(for schema: Schema, options: GeneratorOptions) -> [GeneratedFile] {
    let context = SwiftContext(schema: schema, options: options)
    let modules = schema.modules.indices.filter { schema.modules[$0].isGenerated }.map(ModuleID.init)
    let folders = Dictionary(grouping: modules) { id in
      (options.swiftFileCount == nil ? nil : options.swiftModules[schema[id].name]) ?? schema[id].name
    }
    let viewNames = options.hosts.contains(.swiftui) ? SwiftUINames.all(in: context) : nil
    return folders.sorted { $0.key < $1.key }.flatMap { folder, modules in
      let sections = modules.flatMap { id in
        let emitter = SwiftEmitter(context: context, module: id)
        return emitter.sections + (viewNames.map { SwiftUIEmitter(emitter, names: $0[id.index]).sections } ?? [])
      }
      return files(in: folder, for: modules, sections: sections, context: context)
    }
  }

  private static func files(in folder: String, for modules: [ModuleID], sections: [SwiftSection], context: SwiftContext)
    -> [GeneratedFile]
  {
    let jobs = context.options.jobs
    let slots = sections.indices.flatMap { section in (0..<sections[section].count).map { (section, $0) } }
    let pieces = concurrentMap(slots, jobs: jobs) { section, piece in
      var out = Printer(.swift)
      sections[section].emit(piece, &out)
      return SwiftPiece(section: section, printer: out)
    }
    let plans =
      context.options.swiftFileCount.map { spread(pieces, over: $0, module: folder) }
      ?? group(pieces, by: sections, module: folder)
    return concurrentMap(Array(plans.indices), jobs: jobs) { index in
      let (name, pieces) = plans[index]
      let imports = Set(pieces.map(\.section)).sorted().flatMap { sections[$0].imports }
      let file = SwiftFile(
        context: context, modules: modules, name: name, isFirst: index == 0, pieces: pieces, extraImports: imports)
      return GeneratedFile(path: "\(folder)/\(name).swift", bytes: file.bytes)
    }
  }

  private typealias Plan = (name: String, pieces: ArraySlice<SwiftPiece>)

  /// A file for each section, or several. Their names start with the module's, as one target may hold all modules.
  private static func group(_ pieces: [SwiftPiece], by sections: [SwiftSection], module: String) -> [Plan] {
    var files: [Plan] = []
    var (start, number) = (0, 1)
    while start < pieces.count {
      let section = pieces[start].section
      var (end, lineCount) = (start + 1, pieces[start].lineCount)
      while end < pieces.count, pieces[end].section == section, lineCount + pieces[end].lineCount < lineLimit {
        (end, lineCount) = (end + 1, lineCount + pieces[end].lineCount + 1)
      }
      files.append(("\(module)+\(sections[section].name)\(number == 1 ? "" : String(number))", pieces[start..<end]))
      (start, number) = (end, end < pieces.count && pieces[end].section == section ? number + 1 : 1)
    }
    return files.isEmpty ? [(module, pieces[...])] : files
  }

  /// Exactly `count` files of about equal length.
  private static func spread(_ pieces: [SwiftPiece], over count: Int, module: String) -> [Plan] {
    let total = pieces.reduce(0) { $0 + $1.lineCount }
    var (end, lineCount) = (0, 0)
    return (1...max(count, 1)).map { number in
      let start = end
      while end < pieces.count, number >= count || lineCount * count < total * number {
        (end, lineCount) = (end + 1, lineCount + pieces[end].lineCount)
      }
      return ("\(module)\(number)", pieces[start..<end])
    }
  }
}
