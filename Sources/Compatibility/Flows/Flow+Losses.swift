import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

/// Changes that no reader refuses, but by which a value is lost or means something else.
extension Flow {
  static let renamingHint = "if it is a rename, keep the old key while OLD is in use; 'name' changes only the code"

  /// Pairs each optional key that only the reader has with one of the same kind that only the writer has.
  func compareKeys(_ written: [Slot], of writtenOwner: Label, with read: [Slot], of readOwner: Label) {
    let (writtenKeys, readKeys) = (Set(written.map { ExactString($0.key) }), Set(read.map { ExactString($0.key) }))
    let awaited = read.filter { !$0.isRequired && !writtenKeys.contains(ExactString($0.key)) }
    guard !awaited.isEmpty else { return }
    var ignored = Dictionary(grouping: written.filter { !readKeys.contains(ExactString($0.key)) }.reversed()) {
      writer.kind(of: $0)
    }
    for slot in awaited {
      guard let other = ignored[reader.kind(of: slot)]?.popLast() else { continue }
      let (old, new) = byAge(written: other.key, read: slot.key)
      let owner = byAge(written: writtenOwner, read: readOwner).new.name
      warn(
        .likelyRename, of: "\(owner).\(old)",
        "\(owner) has \(quoted(old)) in OLD and \(quoted(new)) in NEW, so what one side sends there is lost to the other",
        written: other.location, read: slot.location, hint: Self.renamingHint)
    }
  }

  /// For a time that the readers take.
  func compareUnit(_ option: Term, with readers: Readers) {
    guard case .number(let own) = option.form, own.scalar.isDate else { return }
    for rival in readers.ranges.map({ reader.grammar[$0] }) {
      guard case .number(let other) = rival.form else { continue }
      guard other.scalar.isDate, other.scalar != own.scalar else { return }
      let name = byAge(written: option.label, read: rival.label).new.name
      return report(
        .changedTransport, of: name + ".as",
        "\(name) counts \(own.scalar) for \(sender), but \(other.scalar) for \(receiver)",
        written: option.label.location, read: rival.label.location, hint: "keep the unit that OLD has", evidence: nil)
    }
  }

  /// For a value of the writer's that the readers take.
  func compareNumber(_ option: Term, with readers: Readers) {
    guard let name = option.numberName, let rival = readers.numbersByName[name].map({ reader.grammar[$0] }),
      case .constant(let written) = option.form, case .constant(let read) = rival.form, written != read
    else { return }
    let (old, new) = byAge(written: written, read: read)
    let owner = byAge(written: option.label, read: rival.label).new.name
    warn(
      .changedNumber, of: "\(owner).\(name)",
      "\(owner).\(name) is \(old) in OLD and \(new) in NEW, and only the number crosses",
      written: option.label.location, read: rival.label.location, hint: "keep the number that OLD has")
  }
}

extension Version {
  /// What JSON has the slot's values as.
  fileprivate func kind(of slot: Slot) -> String {
    guard let option = grammar.options(of: slot.written).first(where: { $0 != Grammar.null }) else { return "" }
    return switch grammar[option].form {
    case .constant(let value): value.kind
    case .bool: WireValue.bool(true).kind
    case .number: WireValue.number(0).kind
    case .text, .embedded: WireValue.string("").kind
    case .list, .attributes: WireValue.array([]).kind
    case .object, .node, .union: WireValue.object(WireObject()).kind
    }
  }
}
