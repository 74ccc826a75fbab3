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

const RUNTIME = "Sources/JavaScriptRuntime";

/**
 * The files that the JavaScript runtime is written as, each with the sources that it joins. A page without a bundler
 * fetches only those that its modules import. A source belongs to the first part whose pattern fits its path,
 * and a part imports only from those below it.
 * @type {[string, RegExp][]}
 */
const runtimeParts = [
  ["", /^(index|namespace|internals)\./],
  ["trees", /^nodes\//],
  ["envelopes", /^messaging\/declared\//],
  ["replies", /^messaging\/awaited-reply\./],
  ["channels", /^messaging\/(?!(bridge|mock-bridge|payloads|platform|recorder|data-secrets)\.)/],
  ["bridges", /^messaging\/(?!data-secrets\.)/],
  ["unions", /^values\/(cases|cases-codec|tagged-cases|one-of|message)\./],
  ["rules", /^values\/(closed|constant|lenient-enum)\./],
  ["secrets", /^(messaging\/data-secrets|values\/(secrets|sensitive|structure|embedded|salvage))\./],
  ["maps", /^values\/(map|any)\./],
  ["patterns", /^values\/(pattern|automaton)\./],
  ["formats", /^values\/(formats|dates)\./],
  ["core", /./],
];

const IMPORTS = /^import \{([^}]*)\} from "(.+)";\n/gm;

/** @type {{ output: string, type: string, strings: Record<string, () => string>, more?: () => string }[]} */
const embeddings = [
  {
    output: "Sources/uigen/EmbeddedLanguageSchema.swift",
    type: "EmbeddedLanguageSchema",
    strings: { json: () => read("schemas/uigen.schema.json").trimEnd() },
  },
  {
    output: "Sources/CodeGen/JavaScript/EmbeddedJavaScriptRuntime.swift",
    type: "EmbeddedJavaScriptRuntime",
    strings: { declarations: () => read(`${RUNTIME}/api.d.ts`) },
    more: swiftRuntimeParts,
  },
  {
    output: "Sources/CodeGen/JavaScript/EmbeddedInspector.swift",
    type: "EmbeddedInspector",
    strings: {
      script: () => {
        const styles = template(read("Sources/Viewer/viewer.css") + read("Sources/Inspector/panel/panel.css"));
        const script = bundle("Sources/Inspector/index.js", `${RUNTIME}/index.js`);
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
 * The ES modules that an entry reaches, in the order in which they would run. They must use plain named imports, no
 * top-level name twice, and no circle of imports.
 * @param {string} entry
 * @param {string} [external] A module to leave out.
 */
function modulesOf(entry, external) {
  const visited = new Set([external]);
  /** @type {{ path: string, code: string, imports: { path: string, names: string[] }[] }[]} */
  const modules = [];
  /**
   * @param {string} path
   * @param {string[]} importers
   */
  function visit(path, importers) {
    if (importers.includes(path)) throw new Error(`these import each other: ${[...importers, path].join(", ")}`);
    if (visited.has(path)) return;
    visited.add(path);
    const source = read(path);
    const imports = [...source.matchAll(IMPORTS)].map(([, names = "", imported = ""]) => ({
      path: join(dirname(path), imported),
      names: names.match(/[\w$]+/g) ?? [],
    }));
    for (const imported of imports) visit(imported.path, [...importers, path]);
    const code = source
      .replace(IMPORTS, "")
      .replace(/^ *\/\*\*(?:(?!\*\/).)*\*\/\n/gms, "")
      .replace(/\/\*\*.*?\*\/ /g, "");
    modules.push({ path, imports, code: code.trim().replace(/\n{3,}/g, "\n\n") });
  }
  visit(entry, []);
  return modules;
}

/**
 * Joins ES modules without their JSDoc. Only the entry keeps its exports.
 * @param {string} entry
 * @param {string} [external] A module to leave out. Whoever writes the result adds its import.
 */
function bundle(entry, external) {
  const codes = modulesOf(entry, external).map(({ path, code }) =>
    path === entry ? code : code.replace(/^export /gm, ""),
  );
  return `${codes.join("\n\n")}\n`;
}

/** The runtime's parts as Swift. Each exports what another imports, and the names with `$`, which are for modules. */
function swiftRuntimeParts() {
  const numbers = `${RUNTIME}/values/numbers.js`;
  const modules = modulesOf(`${RUNTIME}/index.js`, numbers);
  /** @param {string} path */
  const partOf = (path) =>
    path === numbers ? path : runtimeParts.find(([, pattern]) => pattern.test(path.slice(RUNTIME.length + 1)))?.[0];
  const crossings = modules
    .flatMap(({ path, imports }) =>
      imports.flatMap((other) => other.names.map((name) => ({ name, from: partOf(other.path), to: partOf(path) }))),
    )
    .filter(({ from, to }) => from !== to);
  /** @type {(from: string, to: string) => string[]} */
  const namesBetween = (from, to) =>
    [...new Set(crossings.filter((one) => one.from === from && one.to === to).map(({ name }) => name))].sort();
  /** @param {string[]} names */
  const swiftList = (names) => JSON.stringify(names).replaceAll(",", ", ");

  const parts = runtimeParts.map(([part], index) => {
    const imports = runtimeParts.flatMap(([other], otherIndex) => {
      const names = namesBetween(other, part);
      if (names.length > 0 && otherIndex < index) throw new Error(`${part} imports ${names} from ${other}, above it`);
      return names.length > 0 ? [`("${other}", ${swiftList(names)})`] : [];
    });
    const constants = namesBetween(numbers, part).map((name) => read(numbers).match(`const ${name} = .*`));
    const script = [
      constants.join("\n"),
      ...modules.filter(({ path }) => partOf(path) === part).map(({ code }) => code),
    ]
      .join("\n\n")
      .trim()
      .replace(/^ *\/\/.*\n/gm, "")
      .replace(/^export (?=(?:async )?\w+ (\w+))/gm, (keyword, name) =>
        crossings.some((one) => one.name === name) ? keyword : "",
      );
    const offers = [...script.matchAll(/^export \w+ (\$\w+)/gm)].map(([, name = ""]) => name).sort();
    const labels = `name: "${part}",\n      imports: [${imports.join(", ")}],\n      offers: ${swiftList(offers)}`;
    return `    RuntimePart(\n      ${labels},\n      script: ${swiftString(`${script}\n`)}),\n`;
  });
  return `  static let parts = [\n${parts.join("")}  ]\n`;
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

/** @param {string} text */
function swiftString(text) {
  if (/"""###|\\###/.test(text)) throw new Error(`this would end its Swift string: ${text.slice(0, 80)}`);
  return `###"""\n${text}\n"""###`;
}

/** @param {(typeof embeddings)[number]} embedding */
function swiftSource({ type, strings, more }) {
  const constants = Object.entries(strings).map(
    ([name, text]) => `  static let ${name}: StaticString = ${swiftString(text())}\n`,
  );
  if (more) constants.push(more());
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
