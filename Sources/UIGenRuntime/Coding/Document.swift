/// The state that the readers of one JSON value share. It lives only as long as the call to `read`.
final class Document {
  /// What a catalogue's types revealed about a value inside an attribute.
  enum Note {
    case message(any WireCodable)
    case sensitive
    /// An object that a type has read as its fields.
    case hasFields
    /// The value of one of those.
    case declared
    /// A string whose JSON has something to mark.
    case embedded(Fragment)
    /// A flat node or a placeholder, which can then be read again without a catalogue.
    case node(NodeOrigin)
    /// A value that a copy has another in the place of.
    case rewritten((inout _UIGen1.Writer) -> Void)

    var embeddedFragment: Fragment? { if case .embedded(let fragment) = self { fragment } else { nil } }
    var origin: NodeOrigin? { if case .node(let origin) = self { origin } else { nil } }
  }

  struct Attempt: Hashable {
    var token: Int
    var type: ObjectIdentifier
    var isSkimming: Bool
  }

  struct Outcome {
    var result: Result<Any, any Error>
    var notes: [(token: Int, note: Note)]
    var looseFits: Int
  }

  /// Where a document stands that is the content of a string.
  struct Embedding {
    let string: _UIGen1.Reader
    /// How deep the content starts, counted from the outermost document.
    let depth: Int
    /// How many strings are around it.
    let count: Int
  }

  /// In how many strings JSON may lie. Each doubles the backslashes that a writer needs.
  static let embeddingLimit = 16

  let catalogs: [NodeCatalog]
  private let tokens: Buffer<Token>
  private let depth: Int
  /// The message type of the node whose attribute is being probed, if one is.
  var probedMessageType: (any WireCodable.Type)?
  /// Whether readers note what they find, as they do while an attribute that may hold a secret is probed.
  var isProbing = false
  /// While probing, the tokens that have named a tagged case.
  var tags: Set<Int> = []
  /// How many cases have been opened.
  var choiceCount = 0
  /// Whether this is a schema's default, which must give a value even where `URL` can't hold it as written.
  var isDefault = false
  var notes: [(token: Int, note: Note)] = []
  /// The notes that an attribute already had when it was opened.
  var givenNotes: [Int: [Note]] = [:]
  /// How many choices between branches are under way.
  var openChoices = 0
  var attempts: [Attempt: Outcome] = [:]
  /// Whether the value is being tried as a branch of a `oneOf`.
  var isInBranch = false
  /// Counts the nodes that a branch took for want of a better one: unknown ones, and those that don't fit.
  var looseFits = 0
  /// The object whose place adds keys to it, which a closed struct must let pass.
  var exemption: (token: Int, keys: [String]) = (-1, [])
  /// Whether a node that doesn't fit becomes a placeholder.
  var isSalvaging = false
  /// Whether one node's properties are being checked, so that the nodes inside them are passed over.
  var isSkimming = false
  /// Whether the attribute that is being probed may be a secret as a whole.
  var isInSecret = false
  private(set) var embedding: Embedding?
  private var isOnLargeStack = false
  private(set) lazy var lineage = Lineage(of: root)

  private var root: _UIGen1.Reader { _UIGen1.Reader(position: firstToken, document: self) }

  fileprivate var firstToken: UnsafePointer<Token> { tokens.contents.baseAddress.unsafelyUnwrapped }

  private init(_ bytes: _UIGen1.Bytes, catalogs: [NodeCatalog], skipsByteOrderMark: Bool = true) throws {
    // Past this, a token could not count its members.
    guard bytes.count < Int32.max else {
      throw WireError(.limitExceeded, expected: "JSON of under 2 GiB", found: "\(bytes.count) bytes")
    }
    let hasByteOrderMark = skipsByteOrderMark && bytes.count >= 3 && bytes.part(from: 0, to: 3) == "\u{FEFF}"
    var tokens = Buffer<Token>(capacity: min(bytes.count / 6 + 4, 1 << 20))
    do {
      depth = try Token.scan(hasByteOrderMark ? bytes.part(from: 3, to: bytes.count) : bytes, into: &tokens)
    } catch {
      throw WireError(error)
    }
    self.tokens = tokens
    self.catalogs = catalogs
  }

  /// Scans `bytes` and lends a reader of the whole value. Every fault comes out as a `WireError`.
  static func read<Value>(
    _ bytes: _UIGen1.Bytes, using catalogs: [NodeCatalog] = [], _ body: (_UIGen1.Reader) throws -> Value
  ) throws -> Value {
    let document = try Document(bytes, catalogs: catalogs)
    defer { withExtendedLifetime(document) {} }
    let root = _UIGen1.Reader(position: document.firstToken, document: document, isRoot: true)
    do {
      return document.depth <= LargeStack.threshold ? try body(root) : try onLargeStack(root, body)
    } catch let failure as Failure {
      throw root.error(for: failure)
    }
  }

  /// Scans the content of a string of another document. A fault comes out as that document's, at the string.
  static func read<Value>(
    _ bytes: _UIGen1.Bytes, embeddedAt string: _UIGen1.Reader, _ body: (_UIGen1.Reader) throws -> Value
  ) throws -> Value {
    let outer = string.document
    let embedding = Embedding(
      string: string, depth: (outer.embedding?.depth ?? 0) + outer.lineage.depth(of: string) + 1,
      count: (outer.embedding?.count ?? 0) + 1)
    guard embedding.count <= embeddingLimit else { throw Failure(.tooManyEmbeddings, token: string.index) }
    let document: Document
    do {
      document = try Document(bytes, catalogs: outer.catalogs, skipsByteOrderMark: false)
    } catch let error as WireError where error.code == .invalidJSON {
      // The text may hold a secret, so it isn't quoted.
      let fault = WireError(.invalidFormat, expected: "a string that holds JSON", found: "text with " + error.found)
      throw Failure(fault, token: string.index)
    } catch let error as WireError {
      throw Failure(error, token: string.index)
    }
    let depth = embedding.depth + document.depth
    guard depth <= _UIGen1.Scanner.depthLimit else { throw Failure(.tooDeep, token: string.index) }
    document.inherit(from: outer, in: embedding)
    defer { withExtendedLifetime(document) { outer.looseFits += document.looseFits } }
    do {
      guard depth > LargeStack.threshold, !document.isOnLargeStack else { return try body(document.root) }
      return try onLargeStack(document.root, body)
    } catch let failure as Failure {
      outer.choiceCount &+= document.choiceCount
      throw Failure(document.root.error(for: failure), token: string.index)
    }
  }

  private func inherit(from outer: Document, in embedding: Embedding) {
    self.embedding = embedding
    probedMessageType = outer.probedMessageType
    isProbing = outer.isProbing
    isDefault = outer.isDefault
    isInBranch = outer.isInBranch
    isSalvaging = outer.isSalvaging
    isSkimming = outer.isSkimming
    isInSecret = outer.isInSecret
    isOnLargeStack = outer.isOnLargeStack
  }

  /// Kept out of line, since even the metadata of its `Result` would slow the reading of small values.
  @inline(never) private static func onLargeStack<Value>(
    _ root: _UIGen1.Reader, _ body: (_UIGen1.Reader) throws -> Value
  ) throws -> Value {
    root.document.isOnLargeStack = true
    return try LargeStack.run { Result { try body(root) } }.get()
  }
}

extension _UIGen1 {
  /// A place in a document, from which generated code reads one value. It must not outlive the call that gave it.
  public struct Reader {
    fileprivate let position: UnsafePointer<Token>
    unowned(unsafe) let document: Document
    /// Whether the value is being read by itself. A node is wrapped everywhere else.
    var isRoot = false

    @inline(__always) var token: Token { position.pointee }
    @inline(__always) var kind: Scanner.Kind { position.pointee.kind }
    var index: Int { position - document.firstToken }

    /// The index of the first token, from `start` on, that doesn't lie before a byte offset. Asked of the root.
    func firstToken(from start: Int, atOffset offset: Int) -> Int {
      (start..<token.span).first { position[$0].start - token.start >= offset } ?? token.span
    }

    /// The reader of a token at or inside the value here.
    func reader(ofToken other: Int) -> Reader { reader(after: other - index) }

    @inline(__always) func reader(after tokenCount: Int) -> Reader {
      Reader(position: position + tokenCount, document: document)
    }

    @inline(__always) func distance(to other: Reader) -> Int { other.position - position }

    /// The elements of an array, or the values of an object.
    @inline(__always) var members: Members {
      Members(position: position + 1, end: position + token.span, keyWidth: kind == .object ? 1 : 0, document: document)
    }

    struct Members: Sequence, IteratorProtocol {
      fileprivate var position: UnsafePointer<Token>
      fileprivate let end: UnsafePointer<Token>
      fileprivate let keyWidth: Int
      fileprivate unowned(unsafe) let document: Document

      var count: Int { reduce(0) { count, _ in count &+ 1 } }

      /// The key is meaningless for an array's element.
      @inline(__always) mutating func next() -> (key: Text, value: Reader)? {
        guard position < end else { return nil }
        let (key, value) = (position.pointee.text, position + keyWidth)
        position = value + value.pointee.span
        return (key, Reader(position: value, document: document))
      }
    }
  }
}
