import StandardViews
import UIGenRuntime
import XCTest

/// Calls that read like SwiftUI's give the JSON that a SwiftUIML host reads.
final class StandardViewsTests: XCTestCase {
  private func assert(
    _ view: some NodeConvertible<WireValue>, hasAttributes expected: String, line: UInt = #line
  ) throws {
    let actual = try WireValue(json: view.node.jsonData())["attributes"]
    XCTAssertEqual(actual, try WireValue(json: expected), line: line)
  }

  func testModifiersWithoutArgumentsAreNotAmbiguous() throws {
    try assert(
      TextNode("Hi").padding().underline().fixedSize().ignoresSafeArea().bold(),
      hasAttributes: """
        [["text", "Hi"], ["padding", null], ["underline", true], ["fixedSize", true], ["ignoresSafeArea", true],
         ["bold", true]]
        """)
  }

  func testUnionsTakeTheirBranchesDirectly() throws {
    try assert(
      ColorNode(.red).foregroundColor("#102030").border(color: .blue, width: 1).font(size: 12, weight: .bold)
        .aspectRatio(ratio: "16:9", contentMode: .fill).badge(3).accessibilityTraits([.isButton]),
      hasAttributes: """
        [["value", "red"], ["foregroundColor", "#102030"], ["border", {"color": "blue", "width": 1}],
         ["font", {"type": "system", "size": 12, "weight": "bold"}],
         ["aspectRatio", {"ratio": "16:9", "contentMode": "fill"}], ["badge", 3], ["accessibilityTraits", ["isButton"]]]
        """)
    try assert(ScrollViewNode(axis: .horizontal) {}, hasAttributes: #"[["axis", "horizontal"]]"#)
    try assert(MenuNode("Sort") {}, hasAttributes: #"[["label", "Sort"]]"#)
  }

  func testPresentationAndAnimation() throws {
    try assert(
      SpacerNode().sheet(onDismiss: "closed", content: DividerNode().presentationDetents([.medium, .fraction(0.25)]))
        .animation(.linear(duration: 1, attribute: "opacity", next: .delay(delay: 2))),
      hasAttributes: """
        [["sheet", {"isPresented": false, "animated": true, "onDismiss": "closed", "value": {"$type": "node", "value": {
           "type": "Divider",
           "attributes": [["presentationDetents", [{"type": "medium"}, {"type": "fraction", "value": 0.25}]]]}}}],
         ["animation", {"type": "linear", "duration": 1, "attribute": "opacity", "next": {"type": "delay", "delay": 2}}]]
        """)
  }
}
