import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  /// Defines each template of the declared envelopes, and their payloads.
  mutating func defineEnvelopes() -> EnvelopeRules {
    var groups: [(template: Template, channels: [Channel])] = []
    for channel in schema.channels {
      for template in channel.envelope?.templates ?? [] {
        let twin = groups.firstIndex {
          ($0.template.kind, $0.template.sender, $0.template.shape) == (template.kind, template.sender, template.shape)
        }
        if let twin { groups[twin].channels.append(channel) } else { groups.append((template, [channel])) }
      }
    }
    return EnvelopeRules(groups.map { form(of: $0.template, in: $0.channels) })
  }

  private mutating func form(of template: Template, in channels: [Channel]) -> EnvelopeRules.Form {
    var form = EnvelopeRules.Form(template: template)
    var (calls, results) = ([Keywords](), [Keywords]())
    for channel in channels {
      let owner = name(channel.heading.typeName, in: channel.module)
      func call(_ heading: Heading, _ payload: Payload?, in section: String, senders: [Side]) {
        let data = data(
          payload, named: "\(owner).\(section).\(heading.memberName).data", in: template, heading: heading)
        calls.append(.when(.requiring(.among([heading.key]), at: template.path(of: .action) ?? []), then: data))
        form.actions.append((heading.key, senders))
      }
      switch template.kind {
      case .request:
        for request in channel.requests {
          call(request.heading, request.payload, in: "requests", senders: [request.from])
        }
      case .event:
        for event in channel.events {
          call(event.heading, event.payload, in: "events", senders: channel.senders(of: event))
        }
      case .success:
        results += channel.requests.map {
          data($0.result, named: "\(owner).requests.\($0.heading.memberName).result", in: template)
        }
      case .failure, .cancel: break
      }
    }
    let placeholders = template.leaves.compactMap { leaf in
      leaf.placeholder.flatMap(Self.rules).map { Keywords.allowing($0, at: leaf.path) }
    }
    let owner = name(channels[0].heading.typeName, in: channels[0].module)
    form.rules = define(
      "\(owner).envelope.\(template.sender.map { "\($0)." } ?? "")\(template.kind)",
      .allOf(placeholders + calls + (template.kind == .success ? [.anyOf(results)] : [])))
    return form
  }

  private static func rules(for placeholder: Template.Placeholder) -> Keywords? {
    switch placeholder {
    case .id, .code: ["type": ["string", "number", "null"]]
    case .action, .message, .json: ["type": ["string", "null"]]
    case .time: ["type": ["number", "null"]]
    case .data: nil
    }
  }

  /// Defines a payload, and returns the rules for a record that holds it.
  private mutating func data(_ payload: Payload?, named name: String, in template: Template, heading: Heading? = nil)
    -> Keywords
  {
    let own = rules(for: payload)
    let isOptional = schema.takesAbsentData(payload)
    var data = define(name, heading.map(own.described) ?? own)
    guard let path = template.dataPath else { return [:] }
    if let keys = template.spread?.keys, schema.isClosed(payload) {
      data = rules(for: payload, beside: keys.map(\.string))
    }
    if isOptional { data = data.orNull }
    if template.path(of: .json) != nil {
      data =
        ["contentMediaType": "application/json", "contentSchema": data.json] + (isOptional ? [:] : ["type": "string"])
    }
    return isOptional ? .allowing(data, at: path) : .requiring(data, at: path)
  }
}
