// Copies the files that uigen writes out into Swift strings, so that the binary needs nothing beside it.
// SwiftPM's `.embedInCode` would do the same with an array literal, which takes some 20 s per 100 KB to compile.
//
//   node scripts/embed.js [--check]

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");

const reportStyles = () => read("Sources/Viewer/viewer.css") + read("Sources/HTMLReport/Assets/report.css");
const reportScript = () => `"use strict";\n{\n${bundle("Sources/HTMLReport/Assets/report.js")}}`;

/** @type {{ output: string, type: string, strings: Record<string, () => string> }[]} */
const embeddings = [
  {
    output: "Sources/uigen/EmbeddedLanguageSchema.swift",
    type: "EmbeddedLanguageSchema",
    strings: { json: () => read("schemas/uigen.schema.json").trimEnd() },
  },
  {
    output: "Sources/CodeGen/JavaScript/EmbeddedJavaScriptRuntime.swift",
    type: "EmbeddedJavaScriptRuntime",
    strings: {
      script: () => bundle("Sources/JavaScriptRuntime/index.js"),
      declarations: () => read("Sources/JavaScriptRuntime/api.d.ts"),
    },
  },
  {
    output: "Sources/CodeGen/JavaScript/EmbeddedInspector.swift",
    type: "EmbeddedInspector",
    strings: {
      script: () => {
        const styles = template(read("Sources/Viewer/viewer.css") + read("Sources/Inspector/panel/panel.css"));
        const script = bundle("Sources/Inspector/index.js", "Sources/JavaScriptRuntime/index.js");
        return script.replace('const PANEL_STYLES = "";', () => `const PANEL_STYLES = ${styles};`);
      },
      declarations: () => read("Sources/Inspector/api.d.ts"),
    },
  },
  {
    output: "Sources/CodeGen/Kotlin/EmbeddedKotlinRuntime.swift",
    type: "EmbeddedKotlinRuntime",
    strings: Object.fromEntries(
      ["values", "messaging", "trees", "bridges", "channels", "android", "webview"].map((part) => [
        part,
        () => joinKotlin(`Sources/KotlinRuntime/${part}`),
      ]),
    ),
  },
  {
    output: "Sources/DocGen/HTML/EmbeddedSiteAssets.swift",
    type: "EmbeddedSiteAssets",
    strings: {
      styles: () => read("Sources/DocGen/Assets/frame.css") + read("Sources/DocGen/Assets/content.css"),
      // One classic script, since a page that is opened from a file can't load modules.
      script: () => bundle("Sources/DocGen/Assets/site.js"),
      icon: () => read("Sources/DocGen/Assets/icon.svg"),
    },
  },
  {
    output: "Sources/HTMLReport/EmbeddedReportAssets.swift",
    type: "EmbeddedReportAssets",
    strings: {
      styles: reportStyles,
      stylesHash: () => policyHash(reportStyles()),
      script: reportScript,
      scriptHash: () => policyHash(reportScript()),
    },
  },
];

/** @param {string} path */
function read(path) {
  return readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");
}

/**
 * A literal that keeps the text's lines.
 * @param {string} text
 */
function template(text) {
  return `\`${text.replace(/[\\`$]/g, "\\$&")}\``;
}

/**
 * What a Content-Security-Policy calls an inline script or style.
 * @param {string} text
 */
function policyHash(text) {
  return `sha256-${createHash("sha256").update(text).digest("base64")}`;
}

/**
 * Joins ES modules in the order in which they would run, without their JSDoc. Only the entry keeps its exports.
 * The modules must use plain named imports, no top-level name twice, and no circle of imports.
 * @param {string} entry
 * @param {string} [external] A module to leave out. Whoever writes the result adds its import.
 */
function bundle(entry, external) {
  const imports = /^import \{[^}]*\} from "(.+)";\n/gm;
  const visited = new Set([external]);
  /** @type {string[]} */
  const parts = [];
  /**
   * @param {string} path
   * @param {string[]} importers
   */
  function visit(path, importers = []) {
    if (importers.includes(path)) throw new Error(`these import each other: ${[...importers, path].join(", ")}`);
    if (visited.has(path)) return;
    visited.add(path);
    const source = read(path);
    for (const [, imported = ""] of source.matchAll(imports))
      visit(join(dirname(path), imported), [...importers, path]);
    const code = source
      .replace(imports, "")
      .replace(/^ *\/\*\*(?:(?!\*\/).)*\*\/\n/gms, "")
      .replace(/\/\*\*.*?\*\/ /g, "");
    parts.push((path === entry ? code : code.replace(/^export /gm, "")).trim().replace(/\n{3,}/g, "\n\n"));
  }
  visit(entry);
  return `${parts.join("\n\n")}\n`;
}

/**
 * Joins the Kotlin files of a folder, with their imports first and without their package.
 * @param {string} folder
 */
function joinKotlin(folder) {
  const sources = readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".kt"))
    .sort()
    .map((name) => read(join(folder, name)));
  const imports = [...new Set(sources.flatMap((source) => source.match(/^import .*$/gm) ?? []))].sort();
  const bodies = sources.map((source) => source.replace(/^(package|import) .*\n/gm, "").trim());
  return `${[imports.join("\n"), ...bodies].join("\n\n").trim()}\n`;
}

/** @param {(typeof embeddings)[number]} embedding */
function swiftSource({ type, strings }) {
  const constants = Object.entries(strings).map(([name, text]) => {
    if (/"""###|\\###/.test(text())) throw new Error(`${type}.${name} would end its Swift string`);
    return `  static let ${name}: StaticString = ###"""\n${text()}\n"""###\n`;
  });
  const header = "// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.";
  return `${header}\n// swift-format-ignore-file\n\nenum ${type} {\n${constants.join("\n")}}\n`;
}

for (const embedding of embeddings) {
  const source = swiftSource(embedding);
  if (existsSync(join(root, embedding.output)) && read(embedding.output) === source) continue;
  if (process.argv.includes("--check")) {
    console.error(`${embedding.output} is stale: run \`make embed\``);
    process.exitCode = 1;
  } else {
    writeFileSync(join(root, embedding.output), source);
  }
}
