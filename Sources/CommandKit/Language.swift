/// An output language of `generate`. Its raw value is its name in `--lang`, and its folder under `--out`.
package enum Language: String, CaseIterable {
  case swift, js, kotlin

  /// Whether `--out` alone asks for it.
  package var isDefault: Bool { self != .kotlin }

  package var folderFlag: Flag {
    switch self {
    case .swift: Flag("swift-out", .path("DIR"), help: "Write Swift here, a folder for each module, not under --out.")
    case .js: Flag("js-out", .path("DIR"), help: "Write JavaScript here, not under --out.")
    case .kotlin: Flag("kotlin-out", .path("DIR"), help: "Write Kotlin, into this source folder and not under --out.")
    }
  }

  package func folder(in invocation: Invocation) -> String? {
    invocation.value(folderFlag) ?? invocation.value(.out).map { $0 / rawValue }
  }
}
