import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Flattens the channels that declare an `envelope`.
struct TemplateTableBuilder {
  private let builder: TableBuilder
  private let schema: Schema
  private let channels: [Channel]
  private var tree = PositionTree()
  private var templates: [DeclaredTemplate] = []
  private var rows: [TemplateRow] = []
  private var parts: [PartRow] = []
  private var calls: [CallRow] = []
  private var payloads: [PayloadRow] = []
  private var secretResults: [PayloadID] = []
  /// The calls of each template, until they make its list.
  private var actions: [[TableBuilder.Draft]] = []

  init(_ builder: TableBuilder) {
    self.builder = builder
    schema = builder.schema
    channels = schema.channels.filter { $0.envelope != nil }
  }

  /// - Parameter requests: Those of GBGBridge's envelope, which share their table with these.
  mutating func build(after requests: inout [RequestRow]) {
    guard !channels.isEmpty else { return }
    let transports = numberTransports()
    let secretTransports = Set(
      zip(channels, transports).filter { channel, _ in channel.payloads.contains(where: schema.holdsSensitive) }.map(
        \.1))
    for (index, channel) in channels.enumerated() {
      let first = rows.count
      for template in channel.envelope?.templates ?? [] {
        add(template, ofChannel: index, on: transports[index], hasSecrets: secretTransports.contains(transports[index]))
      }
      let own = first..<rows.count
      for request in channel.requests {
        requests.append(row(for: request, as: RequestID(requests.count), of: channel, templates: own))
      }
      for event in channel.events {
        let senders = channel.senders(of: event).reduce(Sides.neither) { $0.union(Sides($1)) }
        addCalls(
          event.heading, event.payload, from: senders, of: channel, templates: own.filter { rows[$0].kind == .event })
      }
    }
    listActions()
    finish()
  }

  /// Channels that post to one place share a number.
  private func numberTransports() -> [Int] {
    var numbers = Array(channels.indices)
    for (index, channel) in channels.enumerated() {
      for earlier in 0..<index {
        let isShared = Platform.allCases.contains { platform in
          channel.route(on: platform).map { $0.post == channels[earlier].route(on: platform)?.post } ?? false
        }
        let (old, new) = (numbers[index], numbers[earlier])
        if isShared { numbers = numbers.map { $0 == old ? new : $0 } }
      }
    }
    return numbers
  }

  private mutating func add(_ template: Template, ofChannel index: Int, on transport: Int, hasSecrets: Bool) {
    let channel = channels[index]
    tree.add(template)
    let twin = templates.firstIndex { $0.template.kind == template.kind && $0.template.root == template.root }
    let mayBeRedacted = hasSecrets && template.kind.isAnswer
    var row = TemplateRow(
      kind: TemplateRow.Kind(template.kind), senders: Sides(template.sender), channel: Int32(index),
      transport: Int32(transport), twin: TemplateID(twin ?? rows.count), isChecked: builder.isSelected(channel.heading),
      mayBeRedacted: mayBeRedacted, hasNumericCodes: channel.hasNumericCodes,
      root: add(template.root, at: [], of: template, mayBeRedacted: mayBeRedacted))
    row.id = tree.position(at: template.path(of: .id))
    row.action = tree.position(at: template.path(of: .action))
    row.code = tree.position(at: template.path(of: .code))
    row.data = tree.position(at: template.dataPath)
    let counterpart = channel.envelope?.templates.filter { $0.kind == (template.kind.isAnswer ? .request : .success) }
    if counterpart?.contains(where: { $0.path(of: .time) != nil }) == true {
      row.time = tree.position(at: template.path(of: .time))
    }
    rows.append(row)
    actions.append([])
    templates.append(DeclaredTemplate(template: template, channel: channel.heading.key))
  }

  private mutating func add(_ part: Template.Part, at path: [Template.Step], of template: Template, mayBeRedacted: Bool)
    -> PartID
  {
    let label = Label(name: path.isEmpty ? "the record" : path.dotted, location: template.location)
    func draft(_ key: String, _ part: Template.Part, at step: Template.Step) -> TableBuilder.Draft {
      builder.draft(key, link: Link(add(part, at: path + [step], of: template, mayBeRedacted: mayBeRedacted)))
    }
    func container(_ form: PartRow.Form, _ kind: Shape.Kind, _ drafts: [TableBuilder.Draft]) -> PartRow {
      var shape = Shape(kind)
      shape.holdsSensitive = true
      return PartRow(form: form, shape: builder.add(shape, label), members: builder.list(label, drafts))
    }
    let row: PartRow
    switch part {
    case .constant: row = PartRow(form: .constant)
    case .placeholder(let placeholder):
      var shape = shape(of: placeholder)
      if placeholder == .time, mayBeRedacted { shape?.isSensitive = true }
      row = shape.map { PartRow(form: .value, shape: builder.add($0, label)) } ?? PartRow(form: .data)
    case .object(let members, let spreads):
      row = container(
        spreads ? .spread : .object, .fields, members.map { draft($0.key.string, $0.part, at: .key($0.key)) })
    case .list(let items):
      row = container(.list, .list, items.enumerated().map { draft("", $1, at: .index($0)) })
    }
    parts.append(row)
    return PartID(parts.count - 1)
  }

  /// Nil for the data.
  private func shape(of placeholder: Template.Placeholder) -> Shape? {
    var shape: Shape
    switch placeholder {
    case .data, .json: return nil
    case .action: shape = Shape(scalar: .string)
    case .message: shape = builder.row(for: .prose, named: "")
    case .time: shape = Shape(scalar: .double)
    case .id, .code: shape = Shape(.anyScalar)
    }
    shape.accepted = placeholder.jsonKinds
    shape.takesNull = true
    return shape
  }

  private mutating func row(
    for request: Channel.Request, as id: RequestID, of channel: Channel, templates own: Range<Int>
  )
    -> RequestRow
  {
    let (name, location) = (request.heading.key, request.heading.location)
    let isCounted = builder.isSelected(channel.heading)
    func status(_ word: String, isDeclared: Bool, shape: ShapeID = .none) -> MemberID {
      var draft = builder.draft(word, at: location, shape: shape)
      if isDeclared, isCounted { draft.member.use = builder.use(.status, "\(word) of \(name)", at: location) }
      return builder.add(draft)
    }
    let member = addCalls(
      request.heading, request.payload, from: Sides(request.from), of: channel,
      templates: own.filter { rows[$0].kind == .request }, request: id)

    var results = (web: PayloadID.none, native: PayloadID.none)
    for index in own where rows[index].kind == .success {
      let label = Label(name: "the result of \(name)", location: location)
      let result = add(request.result, label, owner: name + ".result", in: index, isCounted: isCounted)
      if rows[index].senders.overlaps(.web) { results.web = result }
      if rows[index].senders.overlaps(.native) { results.native = result }
      if result != .none, schema.holdsSensitive(request.result) { secretResults.append(result) }
    }
    let canFail =
      request.errors?.isEmpty == false && channel.envelope?.template(.failure, from: request.from.other) != nil
    var row = RequestRow(
      request: member,
      success: status(
        "success", isDeclared: true, shape: shape(of: request.from == .web ? results.native : results.web)),
      acknowledgement: .none, failure: status("error", isDeclared: canFail), timeout: Double(request.timeout))
    row.results = results
    if let errors = request.errors, let codes = request.errorCodes {
      let drafts = zip(errors, codes).map { heading, code in
        var draft = builder.draft(heading)
        if let number = code.doubleValue.map(plainSpelling) {
          (draft.member.key, draft.label.name) = (
            builder.compiled.arena.bytes(number), "\(number) (\(heading.memberName))"
          )
        }
        return draft
      }
      row.errors = builder.list(Label(name: name, location: location), drafts)
      row.hasNumberedErrors = request.errorNumbers != nil
    }
    return row
  }

  /// Adds an action to each of these templates, those of the wrong side too, so that its data is checked there as well.
  @discardableResult private mutating func addCalls(
    _ heading: Heading, _ payload: Payload?, from senders: Sides, of channel: Channel, templates indices: [Int],
    request: RequestID = .none
  ) -> MemberID {
    let isCounted = builder.isSelected(channel.heading)
    let label = Label(name: "the data of \(heading.key)", location: heading.location)
    let carried = indices.map { add(payload, label, owner: heading.key, in: $0, isCounted: isCounted) }
    let usual = zip(indices, carried).first { rows[$0.0].senders.overlaps(senders) }?.1 ?? .none
    var draft = builder.draft(heading.key, at: heading.location)
    if isCounted {
      draft = builder.draft(
        heading, shape: shape(of: usual), use: builder.use(.action, heading.key, at: heading.location))
      draft.member.notice = builder.notice(for: channel.heading).or(draft.member.notice)
    }
    let member = builder.add(draft)
    for (index, payload) in zip(indices, carried) {
      actions[index].append(builder.draft(heading.key, link: Link(CallID(calls.count))))
      calls.append(CallRow(member: member, payload: payload, senders: senders, request: request))
      tree.add(action: heading.key, at: rows[index].action, carrying: payload)
    }
    return member
  }

  private func shape(of payload: PayloadID) -> ShapeID { payload == .none ? .none : payloads[Int(payload)].shape }

  /// `none` if it goes unchecked.
  private mutating func add(_ payload: Payload?, _ label: Label, owner: String, in index: Int, isCounted: Bool)
    -> PayloadID
  {
    let template = templates[index].template
    guard isCounted, let path = template.dataPath else { return .none }
    var type: ResolvedType?
    var shape: ShapeID
    if case .type(let expression, _) = payload { type = schema.resolve(expression) }
    if case .type(let expression, _) = payload, schema.fields(of: payload ?? .fields([])) == nil {
      guard template.spread == nil else { return .none }
      shape = builder.shape(of: expression, label)
    } else {
      let own = (template.spread?.keys ?? []).map { key in
        var draft = builder.field(key.string, Shape(.ignored), isOptional: true)
        draft.member.role = .envelope
        return draft
      }
      shape = builder.object(for: payload, beside: own, label, owner: owner)
      builder.shapes[Int(shape)].takesNull = type?.takesNull == true
      builder.shapes[Int(shape)].isSensitive = type?.isSensitive == true && template.spread == nil
    }

    var needs = ListID.none
    if let standIn = schema.data(nil, for: payload) {
      if standIn.objectValue != nil { needs = builder.shapes[Int(shape)].members }
    } else if type?.isOptional == false {
      var key = builder.draft(path.dotted, at: label.location)
      key.member.isRequired = true
      needs = builder.list(Label(name: "the record"), [key])
    }
    let isText = template.path(of: .json) != nil
    if isText {
      var text = Shape(.embedded, element: shape)
      (text.isSensitive, text.holdsSensitive) = (type?.isSensitive == true, schema.holdsSensitive(payload))
      shape = builder.add(text, label)
    }
    payloads.append(
      PayloadRow(
        shape: shape, position: rows[index].data, needs: needs, keepsNull: type?.isNullable == true, isText: isText))
    return PayloadID(payloads.count - 1)
  }

  private mutating func listActions() {
    for index in rows.indices where templates[index].template.kind.isCall {
      let (label, twin) = (Label(name: "action"), rows[index].twin)
      rows[index].calls = builder.list(label, actions[index])
      guard Int(twin) == index else {
        rows[index].actionNames = rows[Int(twin)].actionNames
        continue
      }
      let headings = rows.filter { $0.twin == twin }.map { channels[Int($0.channel)] }
        .flatMap { $0.requests.map(\.heading) + $0.events.map(\.heading) }
      rows[index].actionNames = builder.list(label, headings.map { builder.draft($0.key) })
    }
  }

  private mutating func finish() {
    let (compiled, otherKinds) = (builder.compiled, OtherKinds(schema, options: builder.compiled.options))
    for key in otherKinds.keys { tree.position(at: [.key(ExactString(key))]) }
    let wrapperKeys = EnvelopeKey.allCases.filter(EnvelopeKeys.wrapper.contains)
    let wrapperSteps = wrapperKeys.map { Template.Step.key(ExactString($0.name)) }
    compiled.tables.envelopes = TemplateTables(
      positions: compiled.arena.table(tree.rows(builder)), templates: compiled.arena.table(rows),
      parts: compiled.arena.table(parts), calls: compiled.arena.table(calls), payloads: compiled.arena.table(payloads),
      wrapperKeys: builder.list(
        Label(name: "the record"), wrapperKeys.map { builder.draft($0.name, link: Link(number: Int32($0.rawValue))) }),
      mayLookLikeWrapper: templates.contains {
        $0.template.missingLeaves(in: [:]).allSatisfy { $0.path.first.map(wrapperSteps.contains) ?? true }
      }, secretResults: compiled.arena.table(secretResults))
    compiled.matcher = TemplateMatcher(
      templates: templates, compoundConstants: tree.compoundConstants, otherKinds: otherKinds)
  }
}

extension TemplateRow.Kind {
  fileprivate init(_ kind: Template.Kind) {
    self =
      switch kind {
      case .request: .request
      case .event: .event
      case .cancel: .cancel
      case .failure: .failure
      case .success: .success
      }
  }
}
