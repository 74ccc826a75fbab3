import UIGenCodeGen
import UIGenSchemaModel

/// Turns a schema into Kotlin source files.
package enum KotlinGenerator {
  /// A file is closed before the piece that would take it past this.
  private static let lineLimit = 2900

  /// The files of every module that is generated, each in its package's folder. The runtime's aren't among them.
  package static func files(for schema: Schema, options: GeneratorOptions) -> [GeneratedFile] {
    let context = KotlinContext(schema: schema, options: options)
    let modules = schema.modules.indices.filter { schema.modules[$0].isGenerated }.map(ModuleID.init)
    return modules.flatMap { files(of: $0, in: context) }
  }

  /// Everything that a module's Kotlin holds, in order.
  private static func sections(of id: ModuleID, in context: KotlinContext) -> [KotlinSection] {
    var sections: [KotlinSection] = []
    sections += KotlinTypeEmitter.sections(of: id, in: context)
    sections += KotlinTreeEmitter.sections(of: id, in: context)
    sections += KotlinBridgeEmitter.sections(of: id, in: context)
    sections += KotlinChannelEmitter.sections(of: id, in: context)

    return sections
  }

  private static func files(of module: ModuleID, in context: KotlinContext) -> [GeneratedFile] {
    let jobs = context.options.jobs
    let plans = sections(of: module, in: context).flatMap { section in
      let pieces = concurrentMap(Array(0..<section.count), jobs: jobs) { index in
        let scope = KotlinScope(context: context, module: module)
        return KotlinPiece(in: scope) { section.emit(index, scope, &$0) }
      }
      return cut(pieces).enumerated().map { (name: section.name + ($0 == 0 ? "" : String($0 + 1)), pieces: $1) }
    }
    let banner = Banner.lineComment(naming: context.schema[module].files.map { context.schema.files[$0].name })
    return concurrentMap(Array(plans.indices), jobs: jobs) { index in
      let (name, pieces) = plans[index]
      let scope = KotlinScope(context: context, module: module)
      let file = KotlinFile(
        scope: scope, banner: banner, doc: index == 0 ? scope.module.doc : nil,
        annotations: annotations(ofFile: name, in: scope), pieces: pieces)
      return GeneratedFile(path: "\(scope.package.folder)/\(name).kt", bytes: file.bytes)
    }
  }

  private static func cut(_ pieces: [KotlinPiece]) -> [[KotlinPiece]] {
    var files: [[KotlinPiece]] = []
    var lineCount = lineLimit
    for piece in pieces where piece.lineCount > 0 {
      if lineCount + piece.lineCount >= lineLimit {
        files.append([])
        lineCount = 0
      }
      files[files.count - 1].append(piece)
      lineCount += piece.lineCount + 1
    }
    return files
  }

  private static func annotations(ofFile name: String, in scope: KotlinScope) -> [String] {
    var annotations = ["\(scope.kotlin("OptIn"))(\(scope.runtime("InternalUigenApi"))::class)"]
    if scope.context.seesDeprecations(scope.moduleID) {
      annotations.append(scope.deprecationSuppression)
    }
    // The compiler puts a file's functions into a class of this name, which the schema may have taken.
    let facade = scope.context.derivedName(name + "Kt", in: scope.moduleID)
    if facade != name + "Kt" { annotations.append("\(scope.library("kotlin.jvm", "JvmName"))(\"\(facade)\")") }
    return annotations
  }
}
