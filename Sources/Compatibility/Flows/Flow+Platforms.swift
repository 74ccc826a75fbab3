import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

extension Flow {
  /// For something that the web sends. Each side's headings are its own, after those of what it belongs to.
  func comparePlatforms(
    of noun: String, _ name: String, written: [Heading], read: [Heading], evidence: @escaping () throws -> Evidence
  ) {
    let lacking = Platform.allCases.filter { platform in
      written.allSatisfy { $0.isAvailable(on: platform) } && !read.allSatisfy { $0.isAvailable(on: platform) }
    }
    guard side == .web, !lacking.isEmpty else { return }
    let platforms = listed(lacking.map(\.title), joinedBy: "and")
    guard writer.isNew else {
      return report(
        .wrongPlatform, of: name, "on \(platforms), " + unknown("the \(noun) \(name)"), written: written.last?.location,
        read: read.last?.location, hint: "keep the platform while OLD is in use", evidence: evidence)
    }
    warn(
      .newDeclaration, of: name, "the \(noun) \(name) is new on \(platforms), where OLD doesn't know it",
      written: written.last?.location, read: read.last?.location,
      hint: "give it 'since' for that platform, and send it only to apps that support it")
  }
}
