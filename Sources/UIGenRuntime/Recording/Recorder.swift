/// Writes traffic as the JSON Lines that `uigen validate` reads, with `sensitive` values redacted.
///
/// It may be used from any thread. A record that can't be written goes to `MessageError.hook`.
public struct Recorder: Sendable {
  /// The conversation that its records belong to.
  public var session: String
  private let write: @Sendable (String) throws -> Void

  /// - Parameters:
  ///   - session: The conversation's name. By default it is one that no other has.
  ///   - write: Takes each record, without a line break.
  public init(session: String? = nil, write: @escaping @Sendable (_ line: String) throws -> Void) {
    self.session = session ?? Self.newSessionName()
    self.write = write
  }

  /// Appends to a file, which is made if it is missing.
  ///
  /// - Throws: A `MessageError`, if the file can't be opened.
  public init(path: String, session: String? = nil) throws {
    do {
      let file = try LineFile(.appending(to: path))
      self.init(session: session) { try file.append($0) }
    } catch {
      throw MessageError(.recordingFailed, "the log \(path.debugDescription) can't be opened", underlyingError: error)
    }
  }

  /// Writes to standard output, with `[uigen] ` before each record.
  public static func console(session: String? = nil) -> Recorder {
    Recorder(session: session) { try LineFile.standardOutput.append("[uigen] " + $0) }
  }

  /// A recorder of another conversation, in the same log.
  public func newSession(named session: String? = nil) -> Recorder {
    Recorder(session: session, write: write)
  }

  /// Random, since several runs of an app may append to one log.
  static func newSessionName() -> String { "native-" + String(UInt64.random(in: 0...UInt64.max), radix: 36) }

  func record(from sender: MessageSender?, body: () throws -> String) {
    do {
      let from = sender.map { #""from":"\#($0.rawValue)","# } ?? ""
      let time = Int64(App.nowInMilliseconds)
      // The body comes last, so that a console line that is cut short still shows whose it is.
      try write(#"{\#(from)"time":\#(time),"session":\#(Fragment(session).json),"body":\#(body())}"#)
    } catch {
      MessageError.hook(MessageError(.recordingFailed, "a record couldn't be written", underlyingError: error))
    }
  }
}

extension Recorder {
  /// The recorder of the whole app, if recording is on.
  ///
  /// It starts as the environment's `UIGEN_LOG` asks: a file's path, or `console`. To choose in code, set it before the
  /// first web view is made.
  public static var shared: Recorder? {
    get { current.withLock { $0 } }
    set { current.withLock { $0 = newValue } }
  }

  private static let current = Locked(fromEnvironment())

  private static func fromEnvironment() -> Recorder? {
    guard let destination = App.environment["UIGEN_LOG"], !destination.isEmpty else { return nil }
    do {
      return destination == "console" ? console() : try Recorder(path: destination)
    } catch {
      // The hook is the app's code, and may itself ask for the recorder that is being made here.
      return Recorder { _ in throw error }
    }
  }
}
