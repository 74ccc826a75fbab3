// Prints what a program could rely on in the modules of one folder, and can't in those of another.
//   node js_api.js TYPESCRIPT OLD NEW

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [typescript, oldFolder, newFolder] = process.argv.slice(2).map((path) => resolve(path));
const ts = createRequire(import.meta.url)(typescript);
const PRIMITIVES = [ts.SyntaxKind.StringKeyword, ts.SyntaxKind.NumberKeyword, ts.SyntaxKind.BooleanKeyword];

/** Adds all that `node` offers, such as `Codec.decode`, `Side: "web"` and `configure with 1 arguments`. */
function collect(node, path, offers) {
  const isNamed = node.name && !ts.isParameter(node) && !ts.isTypeParameterDeclaration(node);
  const isStatic = node.modifiers?.some((modifier) => modifier.kind === ts.SyntaxKind.StaticKeyword);
  const own = isNamed ? [...path, node.name.getText()] : path;
  const name = own.join(".");
  offers.add(name);
  if (isStatic) offers.add(`${name} as static`);
  if (isNamed && node.questionToken) offers.add(`${name} as optional`);
  if (ts.isLiteralTypeNode(node) || PRIMITIVES.includes(node.kind)) offers.add(`${name}: ${node.getText()}`);
  if (ts.isFunctionLike(node)) {
    const least = node.parameters.filter((item) => !item.questionToken && !item.dotDotDotToken).length;
    for (let count = least; count <= node.parameters.length; count++) offers.add(`${name} with ${count} arguments`);
  }
  ts.forEachChild(node, (child) => collect(child, own, offers));
}

function offersOf(path) {
  const offers = new Set();
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  for (const statement of file.statements) {
    // A module adds its modifiers to the runtime's class with `declare module`.
    const isExported = statement.modifiers?.some((modifier) => modifier.kind === ts.SyntaxKind.ExportKeyword);
    if (isExported || ts.isModuleDeclaration(statement) || ts.isExportDeclaration(statement)) {
      collect(statement, [], offers);
    }
  }
  return offers;
}

/** Whether a loaded module has this member, on an export itself or on its instances. */
function has(module, name) {
  const owners = (value) => [value, value?.prototype].filter((owner) => Object(owner) === owner);
  const member = (value, key) => Reflect.getOwnPropertyDescriptor(value, key)?.value;
  let values = [module];
  for (const key of name.split(".")) {
    values = values.flatMap(owners).flatMap((owner) => (key in owner ? [member(owner, key)] : []));
  }
  return values.length > 0;
}

for (const file of readdirSync(oldFolder).filter((name) => name.endsWith(".d.ts"))) {
  const script = file.replace(/d\.ts$/, "js");
  const [before, now] = [oldFolder, newFolder].map((folder) => offersOf(join(folder, file)));
  for (const offer of before) {
    if (!now.has(offer)) console.log(`${file}: ${offer} is gone`);
  }

  const [oldModule, newModule] = await Promise.all(
    [oldFolder, newFolder].map((folder) => import(pathToFileURL(join(folder, script)))),
  );
  // What generated modules call has no declarations.
  const namespaces = Object.keys(oldModule).filter((name) => name.startsWith("_uigen"));
  const calls = namespaces.flatMap((name) => Object.keys(oldModule[name]).map((key) => `${name}.${key}`));
  for (const name of new Set([...Object.keys(oldModule), ...before, ...calls])) {
    if (has(oldModule, name) && !has(newModule, name)) console.log(`${script}: ${name} is gone`);
  }
}
