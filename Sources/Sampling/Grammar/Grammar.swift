import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// A schema as the sets of JSON values that it allows, with its names reduced to labels. Sampling and comparing work
/// on this, and so need not know the language's many ways to spell one set.
package final class Grammar {
  package struct ComponentTerms {
    package var node: Term.ID
    /// What each event adds to `context`.
    package var contexts: [Term.ID]
    /// A union with one option for each command.
    package var commands: Term.ID
    /// Nil if it takes none.
    package var children: Slot?
  }

  package struct BridgeEventTerms {
    package var data: Term.ID
    package var replies: [(heading: Heading, data: Term.ID)]
  }

  package struct RequestTerms {
    package var data: Term.ID
    package var result: Term.ID
    /// Nil if the request is never acknowledged.
    package var acknowledgement: Term.ID?
  }

  package static let (null, any, message, tree, nothing) = (0, 1, 2, 3, 4)
  static let firstDeclared = 5

  package let schema: Schema
  private(set) var terms: [Term]
  private var sizes: [Size] = []
  // In the order of the schema's declarations.
  package private(set) var components: [ComponentTerms] = []
  package private(set) var modifiers: [Slot] = []
  package private(set) var bridgeEvents: [[BridgeEventTerms]] = []
  package private(set) var requests: [[RequestTerms]] = []
  package private(set) var channelEvents: [[Term.ID]] = []
  package private(set) var builtInAttributes: [Slot] = []
  package private(set) var unfitTexts: [UnfitText] = []
  /// Whether values stand alone, so that no other record shows the nodes and messages in them.
  package let isForDocuments: Bool
  /// Those that its components have.
  package let layouts: Set<NodeLayout>
  let rootMessages: [TypeID]
  var objectForms: [Term.ID: Term.ID] = [:]
  private var matchingTexts: [[Constraint]: MatchingTexts] = [:]
  private let scope: Set<ModuleID>?

  /// - Parameter scope: The modules whose nodes, modifiers and messages count where any would do; all if nil.
  package init(_ schema: Schema, within scope: Set<ModuleID>? = nil, isForDocuments: Bool = false) {
    (self.schema, self.scope) = (schema, scope)
    self.isForDocuments = isForDocuments
    layouts = Set(schema.components.map { schema[$0.module].nodes })
    var narrowed = schema
    for index in schema.types.indices where scope?.contains(schema.types[index].module) == false {
      narrowed.types[index].isMessage = false
    }
    let roots = narrowed.rootMessages
    rootMessages = roots
    let declared = Self.firstDeclared + schema.types.count + 2 * schema.components.count
    terms = Array(repeating: Term(.constant(.null), Label("null")), count: declared)
    terms[Self.nothing] = Term(.union([]), Label("nothing"))
    terms[Self.any] = anyValue()
    for (index, declaration) in schema.types.enumerated() {
      let term = define(declaration)
      terms[Self.term(for: TypeID(index))] = term
    }
    components = schema.components.indices.map { define(ComponentID($0)) }
    modifiers = schema.modifiers.map { slot(for: $0.field, in: nil) }
    bridgeEvents = schema.bridges.map { bridge in bridge.events.map { define($0, of: bridge) } }
    requests = schema.channels.map { $0.requests.map(define) }
    channelEvents = schema.channels.map { $0.events.map { object(for: $0.payload, label(of: $0.heading)) } }

    let messageLabel = roots.first.map { label(of: schema[$0].heading) } ?? Label("message")
    terms[Self.message] = Term(.union(hasMessages ? roots.map(Self.term) : [Self.any]), messageLabel)
    let nodes = zip(schema.components, components).map { isInScope($0.module) ? $1.node : Self.nothing }
    terms[Self.tree] = Term(.union(nodes), Label("node"))
    builtInAttributes = BuiltInAttribute.allCases.map { attribute in
      let label = Label(attribute.key)
      let value = Term(.union(attribute.scalars.map { term(for: .scalar($0), label) } + [Self.null]), label)
      return Slot(attribute.key, add(value), isOptional: true)
    }
    sizes = Size.ofEach(terms)
  }

  package subscript(id: Term.ID) -> Term { _read { yield terms[id] } }

  package var hasMessages: Bool { !rootMessages.isEmpty }

  func isInScope(_ module: ModuleID) -> Bool { scope?.contains(module) != false }

  package static func term(for type: TypeID) -> Term.ID { firstDeclared + type.index }

  package func term(for document: Document) -> Term.ID {
    switch document {
    case .value(let id): Self.term(for: id)
    case .node(let id): term(for: schema.nodeType(of: id), label(of: schema[id].heading))
    }
  }

  func nodeTerm(_ component: ComponentID, omitsTag: Bool = false) -> Term.ID {
    Self.firstDeclared + schema.types.count + 2 * component.index + (omitsTag ? 1 : 0)
  }

  func term(forTextsMatching constraints: [Constraint], _ label: Label) -> Term.ID {
    let matching = matchingTexts[constraints] ?? MatchingTexts(constraints)
    matchingTexts[constraints] = matching
    var texts = Texts(constraints: constraints)
    texts.matching = matching
    let id = add(Term(.text(texts), label))
    if matching.shortest == nil {
      unfitTexts.append(UnfitText(term: id, label: label, isUndecided: matching.isUndecided))
    }
    return id
  }

  package func add(_ term: Term) -> Term.ID {
    terms.append(term)
    if !sizes.isEmpty { sizes.append(Size(of: term, given: sizes)) }
    return terms.count - 1
  }

  /// The size of the term's smallest value.
  func size(of id: Term.ID) -> Size { sizes[id] }

  package func smallestBytes(of id: Term.ID) -> Int { sizes[id].bytes }

  /// Whether some value of the term keeps within a record's limits, at this depth.
  package func hasValue(_ id: Term.ID, atDepth depth: Int = 0) -> Bool { sizes[id].fits(atDepth: depth) }

  /// The terms behind any number of unions, in order. Those in `kept` are not opened.
  package func options(of id: Term.ID, keeping kept: [Term.ID] = []) -> [Term.ID] {
    guard case .union = terms[id].form else { return [id] }
    var (found, seen, pending) = ([Term.ID](), Set<Term.ID>(), [id])
    while let next = pending.popLast() {
      guard seen.insert(next).inserted else { continue }
      if case .union(let options) = terms[next].form, !kept.contains(next) {
        pending += options.reversed()
      } else {
        found.append(next)
      }
    }
    return found
  }

  package func attributes(of component: ComponentID) -> Container {
    terms[components[component.index].node].container ?? Container()
  }

  /// Whether the modifier may stand on the component, where no property or event hides it.
  package func applies(_ modifier: ModifierID, to component: ComponentID) -> Bool {
    schema[modifier].components?.contains(component) != false
      && attributes(of: component)[modifiers[modifier.index].key] == nil
  }

  private func anyValue() -> Term {
    let forms: [Term.Form] = [
      .text(Texts()), .number(.double), .bool, .object(Container(rest: Self.any)),
      .list(Container(rest: Self.any)),
    ]
    return Term(.union(forms.map { add(Term($0, Label("any"))) } + [Self.null]), Label("any"))
  }

  private func define(_ id: ComponentID) -> ComponentTerms {
    let component = schema[id]
    let owner = label(of: component.heading)
    var slots = component.properties.map { property in
      var slot = slot(for: property, in: owner)
      slot.isAlwaysWritten = slot.isRequired || property.constant != nil
      return slot
    }
    slots += component.events.map { event in
      var slot = Slot(event.heading.key, Self.message, at: event.heading.location, isOptional: true)
      slot.accepted = orNull(Self.message, label(of: event.heading, in: owner))
      slot.isDeprecated = event.heading.deprecation != nil
      return slot
    }
    var node = Term(.node(id, Container(slots)), owner)
    node.isDeprecated = component.heading.deprecation != nil
    let children = childrenSlot(of: id, owner)
    if isForDocuments || schema.layout(of: id) != .pairs { node.children = children?.written }
    terms[nodeTerm(id)] = node
    node.omitsTag = true
    terms[nodeTerm(id, omitsTag: true)] = node
    let commands = component.commands.map { term(for: $0, tag: nil, in: owner) }
    return ComponentTerms(
      node: nodeTerm(id), contexts: component.events.map { object(for: $0.payload, label(of: $0.heading, in: owner)) },
      commands: add(Term(.union(commands), owner)), children: children)
  }

  private func define(_ event: Bridge.Event, of bridge: Bridge) -> BridgeEventTerms {
    let owner = label(of: event.heading, in: label(of: bridge.heading))
    let replies = event.replies.map { reply in
      let label = reply.isOwn ? Label(owner.name + ".reply", at: owner.location) : label(of: reply.heading, in: owner)
      return (reply.heading, object(for: reply.payload, label))
    }
    return BridgeEventTerms(data: object(for: event.payload, owner), replies: replies)
  }

  private func define(_ request: Channel.Request) -> RequestTerms {
    let owner = label(of: request.heading)
    return RequestTerms(
      data: object(for: request.payload, owner),
      result: object(for: request.result, Label(owner.name + ".result", at: owner.location)),
      acknowledgement: request.mayBeAcknowledged
        ? object(for: request.acknowledgement, Label(owner.name + ".acknowledgement", at: owner.location)) : nil)
  }
}
