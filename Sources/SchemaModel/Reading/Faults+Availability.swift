import UIGenDiagnostics

/// Reads `since` and `platforms`.
extension Faults {
  func since(in body: YAMLNode) -> Since? {
    func version(_ key: String, in node: YAMLNode) -> AppVersion? {
      scalar(key, in: node, expected: "a version such as 2.10") { AppVersion($0.text) }
    }
    guard let node = body["since"], node.kind == .mapping else {
      return version("since", in: body).map(Since.everywhere)
    }
    var versions: [Platform: AppVersion] = [:]
    for (key, _) in node.pairs {
      if let platform = platform(key) { versions[platform] = version(key.text, in: node) }
    }
    return versions.isEmpty ? nil : .perPlatform(versions)
  }

  func platforms(in body: YAMLNode) -> [Platform]? {
    guard let names = names("platforms", in: body), let list = body["platforms"] else { return nil }
    if list.items.isEmpty {
      add(.invalidValue, "'platforms' needs at least one", at: list.location, hint: "leave it out to mean all")
    }
    let given = names.compactMap(platform)
    return Platform.allCases.filter(given.contains)
  }

  private func platform(_ node: YAMLNode) -> Platform? {
    if let platform = Platform(rawValue: node.text) { return platform }
    let names = Platform.allCases.map(\.rawValue)
    wrongForm(
      node, of: "a platform", expected: listed(names.map(quoted)), hint: Spelling.hint(for: node.text, among: names))
    return nil
  }
}
