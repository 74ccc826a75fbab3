import Foundation
import UIGenRuntime

/// One type's JSON documents, and the four ways to code them.
struct CodingCase {
  let decode, decodeWithFoundation, encode, encodeWithFoundation: () throws -> Void

  init<Ours: WireCodable, Theirs: Codable>(_: Ours.Type, _: Theirs.Type, path: String) throws {
    let documents = try documents(at: path)
    let (decoder, encoder) = (JSONDecoder(), JSONEncoder())
    let ours = try documents.map { try Ours(json: $0) }
    let theirs = try documents.map { try decoder.decode(Theirs.self, from: $0) }
    let agree = try zip(ours, theirs).allSatisfy { try WireValue(encoding: $0) == WireValue(json: encoder.encode($1)) }
    precondition(agree, "The two sides must do the same work.")

    decode = { for document in documents { keep(try Ours(json: document)) } }
    decodeWithFoundation = { for document in documents { keep(try decoder.decode(Theirs.self, from: document)) } }
    encode = { for value in ours { keep(try value.jsonData()) } }
    encodeWithFoundation = { for value in theirs { keep(try encoder.encode(value)) } }
  }
}

func timeCoding(_ name: String, _ cases: [CodingCase]) throws {
  try time([
    "\(name).decode": { for item in cases { try item.decode() } },
    "\(name).decode.peer": { for item in cases { try item.decodeWithFoundation() } },
    "\(name).encode": { for item in cases { try item.encode() } },
    "\(name).encode.peer": { for item in cases { try item.encodeWithFoundation() } },
  ])
}
