import UIGenSchemaModel

/// What a channel's host must know, in whichever language it is written.
extension Channel {
  /// Whether its log is redacted.
  package func hasSecrets(in schema: Schema) -> Bool {
    envelope == nil ? !schema.secretKeys(in: payloads).isEmpty : payloads.contains(where: schema.holdsSensitive)
  }

  /// Where a result is due and nothing is declared to bring it, the page would wait in vain.
  package func canAcknowledge(_ request: Request) -> Bool {
    envelope == nil && (request.mayBeAcknowledged || request.result == nil)
  }

  /// The request's own codes that are spelt like built-in ones, and stay words where those are numbers.
  package func wordsAmongNumbers(of request: Request, on platform: Platform) -> [String] {
    guard hasNumericCodes, request.errorNumbers == nil else { return [] }
    let words = (request.errors ?? []).filter { $0.isAvailable(on: platform) }.map(\.key)
    return words.filter(BuiltInFailure.allCases.map(\.word).contains)
  }
}
