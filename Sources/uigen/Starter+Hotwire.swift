import UIGenCommandKit

extension Starter {
  /// For an app whose bridge components are written by hand: tap, infer, then port one.
  static func hotwire(in folder: String) -> Starter {
    let hasImportMap = FileSystem.exists(folder / "config/importmap.rb")
    let isRails = hasImportMap || FileSystem.exists(folder / "app/javascript")
    var settings = """
      # Defaults for uigen's flags, under the flags' own names.
      schemas: [schemas]
      out: Generated
      host: [hotwire]  # or strada
      inspector: true

      """
    if isRails { settings += "js-out: app/javascript/uigen\n" }
    if hasImportMap { settings += "js-prefix: uigen/\n" }
    let module = (hasImportMap ? "uigen" : isRails ? "./uigen" : "./Generated/js") + "/uigen-inspector.js"
    let pin =
      #"Dir.glob("uigen/*.js", base: Rails.root.join("app/javascript")) { |file| pin file, to: file, preload: false }"#

    // Settings that are there already stay, and say where the output goes.
    let isConfigured = FileSystem.exists(folder / "uigen.yaml")
    let generating =
      isConfigured
      ? "Add 'inspector: true' to uigen.yaml, unless it has that, and run 'uigen generate'."
      : "Run 'uigen generate', which writes the inspector."
    let pinning = hasImportMap && !isConfigured ? "\n     In config/importmap.rb, add:\n       \(pin)" : ""
    return Starter(
      files: [("uigen.yaml", settings), languageSchema],
      nextSteps: """
          1. \(generating)\(pinning)
             In development, import it before your controllers:
               import "\(isConfigured ? "…/uigen-inspector.js" : module)";
          2. Use your pages, save the log from the inspector's panel, and run:
               uigen infer uigen-log.jsonl --module AppBridges > schemas/bridges.uigen.yaml
               uigen generate
          3. Port one controller to its mixin in AppBridges.js. The others keep working.
        """)
  }
}
