// Plugins cannot share a library, so UIGenCommand has a link to this file.

#if canImport(XcodeProjectPlugin)
  import Foundation
  import PackagePlugin
  import XcodeProjectPlugin

  extension TargetSchemas {
    /// Xcode derives a module's name from its product's in this way.
    init(_ target: XcodeTarget) {
      let name = (target.product?.name ?? target.displayName).map { $0.isLetter || $0.isNumber ? $0 : "_" }
      self.init(moduleName: String(name), files: target.inputFiles.map(\.url))
    }

    /// The targets that `target` depends on, directly or not, in the project or in a package.
    static func dependencies(of target: XcodeTarget) -> [TargetSchemas] {
      var dependencies: [TargetSchemas] = []
      var pending = target.dependencies
      var visited = Set<String>()
      while let dependency = pending.popLast() {
        if case .target(let other) = dependency, visited.insert(other.id).inserted {
          dependencies.append(TargetSchemas(other))
          pending += other.dependencies
        } else if case .product(let product) = dependency {
          for module in product.sourceModules where visited.insert(module.id).inserted {
            dependencies += [TargetSchemas(everyFileOf: module)] + TargetSchemas.dependencies(of: module)
          }
        }
      }
      return dependencies
    }
  }

  extension Tool {
    init(_ context: XcodePluginContext) throws {
      let packageTargets = context.xcodeProject.targets.flatMap(\.dependencies).flatMap { dependency -> [any Target] in
        guard case .product(let product) = dependency else { return [] }
        return product.targets
      }
      self.init(try context.tool(named: Self.name), targets: packageTargets)
    }
  }
#endif
