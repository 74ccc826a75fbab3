import UIGenCodeGen
import UIGenCore
import UIGenKotlinGen
import UIGenSampling
import UIGenSchemaModel
import UIGenSwiftGen

/// Shows the sampler's examples on the wire and in each language.
///
/// Each method gives one block, or none for what has no small value.
final class ExampleWriter {
  /// What writes one example.
  struct Context {
    let binder: TreeBinder
    let swift: SwiftSpelling
    let kotlin: KotlinSpelling
    let js: JavaScriptSpelling
  }

  /// One example in each language. A conversation has none for a platform that lacks it.
  struct Code {
    var swift: Listing?
    var kotlin: Listing?
    var js: Listing

    func snippets(_ context: Context) -> [Snippet] {
      [swift.map(context.swift.snippet), kotlin.flatMap(context.kotlin.snippet), context.js.snippet(js)]
        .compactMap(\.self)
    }
  }

  let schema: Schema
  let swiftNames: SwiftAPI
  let kotlinNames: KotlinAPI
  let javaScriptNames: JavaScriptNameCache
  let families: [ModuleFamily]
  /// For each type, how many `oneOf`s lie one directly inside another there. The JSON doesn't show that nesting.
  private let formDepths: [Int]
  /// An example that is nested deeper than this helps nobody.
  private static let depthLimit = 20
  /// Branches count as levels too.
  private static let typeDepthLimit = 24

  init(schema: Schema, options: GeneratorOptions) {
    self.schema = schema
    swiftNames = SwiftAPI(schema: schema)
    kotlinNames = KotlinAPI(schema: schema, options: options)
    javaScriptNames = JavaScriptNameCache(schema: schema)
    families = ModuleFamily.ofEachModule(in: schema)
    let graph = Graph(
      edges: schema.types.map { type in
        switch type.kind {
        case .alias, .oneOf:
          type.typeExpressions.compactMap { if case .named(let id) = schema.resolve($0).base { id.index } else { nil } }
        case .fields, .enumeration, .cases: []
        }
      })
    var depths = schema.types.map { _ in 0 }
    for index in graph.groups.joined() { depths[index] = graph.edges[index].map { depths[$0] + 1 }.max() ?? 0 }
    formDepths = depths
  }

  func samples(for module: ModuleID) -> Examples { families[module.index].samples }

  func context(for module: ModuleID) -> Context {
    let family = families[module.index]
    let binder = TreeBinder(schema, scope: family.scope, depthLimit: Self.typeDepthLimit)
    return Context(
      binder: binder, swift: SwiftSpelling(swiftNames, family: family),
      kotlin: KotlinSpelling(kotlinNames.file(using: module), schema: schema) {
        binder.message ?? family.scope.messages.first
      },
      js: JavaScriptSpelling(javaScriptNames))
  }

  /// The message that an example's nodes send, or would if they sent any.
  func message(_ context: Context, in module: ModuleID) -> TypeID? {
    context.binder.message ?? families[module.index].scope.messages.first
  }

  /// - Parameter code: Spells the records. If it throws, the example shows them alone.
  func example(
    _ records: [(caption: String?, body: WireValue)], in module: ModuleID,
    code: (Context) throws -> Code
  ) -> [Block] {
    guard !records.isEmpty, records.allSatisfy({ $0.body.fits(depth: Self.depthLimit) }) else { return [] }
    let wire = Snippet(language: .json, listings: records.map { ($0.caption, Listing(json: $0.body).text) })
    let context = context(for: module)
    return [.example([wire] + ((try? code(context))?.snippets(context) ?? []))]
  }

  /// - Parameter choice: The position of a case, or of a `oneOf`'s branch.
  func of(_ id: TypeID, choice: Int? = nil) -> [Block] {
    guard formDepths[id.index] <= Self.depthLimit else { return [] }
    let (type, samples) = (schema[id], samples(for: schema[id].module))
    guard let sample = choice.map({ samples.value(ofCase: $0, in: id) }) ?? samples.value(of: .named(id)) else {
      return []
    }
    let json = families[type.module.index].labelling(sample)
    return example([(nil, json)], in: type.module) { context in
      let value =
        try choice.flatMap { try read(json, asBranch: $0, of: id, context) }
        ?? context.binder.bind(json, as: .named(id))
      let variable = type.isMessage ? "message" : "value"
      let generics = type.holdsMessages ? "<\(context.swift.name(ofMessage: message(context, in: type.module)))>" : ""
      let name = context.swift.name(of: id) + generics
      let swift: Listing =
        switch (type.kind, value) {
        case (.alias, _): "let \(variable): \(name) = \(context.swift.expression(value, as: .named(id)))"
        case (_, .record(_, let record)): Listing("let \(variable) = \(name)(", context.swift.arguments(record), ")")
        default: "let \(variable) = \(name)\(context.swift.expression(value))"
        }
      let isAlias = if case .alias = type.kind { true } else { false }
      // Kotlin can't infer the type argument of a value that holds no message.
      let annotation = isAlias || type.holdsMessages ? ": " + context.kotlin.spell(.named(id)) : ""
      let kotlin: Listing = "val \(variable)\(annotation) = \(context.kotlin.expression(value, as: .named(id)))"
      let codec = context.js.name(of: id)
      let js: Listing =
        if case .choice = value {
          "const \(variable) = \(context.js.expression(value));\nconst json = \(codec).stringify(\(variable));"
        } else {
          "const json = \(codec).stringify(\(context.js.expression(value)));"
        }
      // An alias may be of a type that isn't ours to give methods.
      guard !isAlias else { return Code(swift: swift, kotlin: kotlin, js: js) }
      return Code(
        swift: "\(swift)\nlet json = try \(variable).jsonString()",
        kotlin: "\(kotlin)\nval json = \(variable).toJson()", js: js)
    }
  }

  /// Nil if the type is no `oneOf`. A reader would take the first branch that fits, which may be another.
  func read(_ json: WireValue, asBranch index: Int, of id: TypeID, _ context: Context) throws -> TypedValue? {
    guard case .oneOf(let branches) = schema[id].kind else { return nil }
    return .branch(id, .init(branches[index], try context.binder.bind(json, as: branches[index].type)))
  }
}

extension WireValue {
  fileprivate func fits(depth: Int) -> Bool {
    depth > 0 && (arrayValue ?? members.map(\.value)).allSatisfy { $0.fits(depth: depth - 1) }
  }
}
