import UIGenDiagnostics

extension Explanation {
  static var ofImports: KeyValuePairs<Code, Explanation> {
    [
      .widened: Explanation(
        summary: "A JSON Schema has a rule that the language can't say, so the imported schema accepts more.",
        advice: "The import is whole but for this rule. Check it in your own code, if it matters.",
        command: "uigen import order.json --module Shop", context: [],
        faulty: File(name: "order.json", text: #"{"title":"Quantity","type":"integer","multipleOf":6}"#),
        mended: #"{"title":"Quantity","type":"integer","minimum":6}"#)
    ]
  }
}
