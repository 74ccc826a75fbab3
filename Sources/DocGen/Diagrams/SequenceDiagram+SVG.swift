import UIGenDiagnostics
import UIGenSchemaModel

extension SequenceDiagram {
  /// Positions across are percentages and there is no `viewBox`, so a narrow screen shortens the arrows and leaves the
  /// text its size. The colours are for a file on its own: the site's style sheet replaces them.
  var svg: String {
    var drawing = Drawing()
    for exchange in exchanges { drawing.draw(exchange) }
    let height = drawing.y + 4
    return """
      <svg xmlns="http://www.w3.org/2000/svg" role="img" width="560" height="\(height)" text-anchor="middle" \
      font-family="system-ui, sans-serif" font-size="12"><title>\(printable(title).html)</title>
      <desc>\(printable(description).html)</desc>
      <rect class="paper" width="100%" height="100%" rx="8" fill="#fff"/>
      \(drawing.frames)\(Drawing.participant("Web", at: .web, height: height))
      \(Drawing.participant("Native", at: .native, height: height))
      \(drawing.steps)</svg>
      """
  }
}

private struct Drawing {
  var y = 56
  var frames = ""
  var steps = ""

  private static let ink = "#1c2130"
  private static let faint = "#5c6478"
  private static let accent = "#4f46e5"
  /// As many characters as fit between the lifelines on a phone.
  private static let lineLength = 32

  private static func x(_ side: Side) -> String { side == .web ? "12%" : "88%" }

  static func participant(_ name: String, at side: Side, height: Int) -> String {
    """
    <svg x="\(x(side))" overflow="visible"><path class="lifeline" d="M0 42V\(height - 6)" stroke="#c4c9d6"/>\
    <rect class="participant" x="-33" y="12" width="66" height="30" rx="7" fill="#eef0ff" stroke="\(accent)"/>\
    <text class="label" y="31" font-weight="600" fill="\(ink)">\(name)</text></svg>
    """
  }

  mutating func draw(_ exchange: [SequenceDiagram.Step]) {
    let top = y
    y += 6
    for step in exchange {
      switch step {
      case .message(let name, let detail, let sender): arrow(name, detail: detail, from: sender, isReply: false)
      case .reply(let name, let detail, let sender): arrow(name, detail: detail, from: sender, isReply: true)
      case .guardedBy(let condition):
        if y > top + 6 {
          y += 4
          steps += line("divider", from: "3%", to: "97%", color: "#c4c9d6", dashes: "2 4")
          y += 4
        }
        write(condition, attributes: "class=\"detail\" font-style=\"italic\" fill=\"\(Self.faint)\"")
      }
    }
    y += 4
    frames += "<rect class=\"frame\" x=\"3%\" y=\"\(top)\" width=\"94%\" height=\"\(y - top)\" rx=\"8\" "
    frames += "fill=\"#f6f7fa\"/>\n"
    y += 8
  }

  private mutating func arrow(_ name: String, detail: String, from sender: Side?, isReply: Bool) {
    let font = "font-family=\"ui-monospace, Menlo, Consolas, monospace\" font-weight=\"600\""
    write(name, attributes: "class=\"label name\" \(font) fill=\"\(Self.ink)\"")
    write(detail, attributes: "class=\"detail\" fill=\"\(Self.faint)\"")
    y += 8
    let (style, color) = isReply ? ("reply", Self.faint) : ("message", Self.accent)
    steps += line(style, from: Self.x(.web), to: Self.x(.native), color: color, dashes: isReply ? "5 4" : "none")
    for receiver in Side.allCases where receiver != sender {
      let back = receiver == .web ? 8 : -8
      steps += """
        <svg x="\(Self.x(receiver))" y="\(y)" overflow="visible"><path class="\(style)" d="M\(back) -5L0 0 \(back) 5" \
        fill="none" stroke="\(color)" stroke-width="1.5"/></svg>

        """
    }
    y += 10
  }

  private func line(_ style: String, from start: String, to end: String, color: String, dashes: String) -> String {
    """
    <line class="\(style)" x1="\(start)" x2="\(end)" y1="\(y)" y2="\(y)" stroke="\(color)" stroke-width="1.5" \
    stroke-dasharray="\(dashes)"/>

    """
  }

  /// Writes up to three lines, broken after a space or a full stop where there is one.
  private mutating func write(_ text: String, attributes: String) {
    var rest = printable(text)[...]
    for number in 1...3 where !rest.isEmpty {
      var line = rest.prefix(Self.lineLength)
      if line.endIndex < rest.endIndex, let gap = line.lastIndex(where: { $0 == " " || $0 == "." }) {
        line = line[...gap]
      }
      rest = rest[line.endIndex...]
      y += 16
      let ellipsis = number == 3 && !rest.isEmpty ? "…" : ""
      steps += "<text x=\"50%\" y=\"\(y)\" \(attributes)>\(String(line).html)\(ellipsis)</text>\n"
    }
  }
}
