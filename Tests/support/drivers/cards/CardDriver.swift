import Cards
import Foundation
import UIGenRuntime

typealias Card = ViewNode<WireValue>

/// Draws text and containers, and leaves a comment for any other component.
func html(_ node: Card) throws -> String {
  func joined(_ nodes: [Card]) throws -> String { try nodes.map(html).joined() }
  func escaped(_ text: String) -> String {
    text.replacingOccurrences(of: "&", with: "&amp;").replacingOccurrences(of: "<", with: "&lt;")
  }
  switch node.type {
  case "AdaptiveCard":
    let card = try AdaptiveCardNode(node: node)
    return try "<main>\(joined(card.children + (card.actions ?? [])))</main>"
  case "Container":
    return try "<section>\(joined(ContainerNode(node: node).items))</section>"
  case "ColumnSet":
    return try "<div class=\"row\">\(joined(node.children))</div>"
  case "Column":
    return try "<div>\(joined(node.children))</div>"
  case "TextBlock":
    let block = try TextBlockNode(node: node)
    return block.weight == .bolder ? "<b>\(escaped(block.text))</b>" : "<p>\(escaped(block.text))</p>"
  case "FactSet":
    let facts = try FactSetNode(node: node).facts.map(FactNode.init(node:))
    return "<dl>\(facts.map { "<dt>\(escaped($0.title))</dt><dd>\(escaped($0.value))</dd>" }.joined())</dl>"
  default:
    return "<!-- \(node.type) -->"
  }
}

/// For each file, prints a line of JSON: the card as it is written back, its faults, and its HTML.
@main enum CardDriver {
  static func main() throws {
    for path in CommandLine.arguments.dropFirst() {
      let json = try Data(contentsOf: URL(fileURLWithPath: path))
      let card = try Card(json: json, as: AdaptiveCardNode.self, using: [Cards.catalog])
      let salvage = try Card.salvage(json: json, as: AdaptiveCardNode.self, using: [Cards.catalog])
      let report: WireValue = [
        "written": try WireValue(encoding: card),
        "salvaged": try WireValue(encoding: salvage.tree),
        "faults": .array(salvage.faults.map { .string($0.description) }),
        "html": .string(try html(salvage.tree)),
      ]
      print(report)
    }
  }
}
