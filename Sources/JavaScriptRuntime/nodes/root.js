import { getOwn, isObject } from "../objects.js";
import { convert, errorOf, failTooDeep, isTooDeep, startPass } from "../values/pass.js";
import { Salvage } from "../values/salvage.js";
import { loadedCatalogs } from "./catalog.js";
import { FlatShape } from "./flat.js";
import { COMPONENT, replacingNodes } from "./modifiable.js";
import { isPlaceholder } from "./place.js";
import { TreeShape } from "./tree.js";
import { Vocabulary } from "./vocabulary.js";

/** @import * as api from "../api.js" */
/** @import { Builder } from "./builders.js" */
/** @import { ViewNode } from "./node.js" */
/** @import { Place } from "./place.js" */

/** @typedef {api.CodingOptions & { component?: unknown }} RootOptions */

/**
 * The shape of a node without a wrapper.
 * @param {typeof ViewNode} Node
 * @param {Place} place
 */
export function bareShape(Node, { layout, admitted, implied }) {
  return layout ? new FlatShape(Node, { layout, admitted, implied }) : new TreeShape(Node, { admitted });
}

/**
 * @param {typeof ViewNode} Node
 * @param {unknown} json
 * @param {RootOptions & { salvages?: boolean }} [given]
 * @returns {ViewNode}
 */
export function readRoot(Node, json, given) {
  const { component: builder, message, catalogs, salvages } = given ?? {};
  const component = /** @type {Builder | undefined} */ (builder)?.[COMPONENT];
  if (builder !== undefined && !(typeof builder === "function" && component?.catalog)) {
    throw new TypeError("component must be a generated module's function for a component");
  }
  const vocabulary = Vocabulary.of(component ? [component.catalog, ...(catalogs ?? loadedCatalogs)] : catalogs);
  const place = component
    ? { layout: component.layout, admitted: [component.type], implied: component.type }
    : { layout: layoutOfRoot(json, vocabulary) };
  const salvage = salvages ? new Salvage({ message, vocabulary }) : undefined;
  return convert(bareShape(Node, place), "read", json, { message, vocabulary, salvage });
}

/**
 * @param {typeof ViewNode} Node
 * @param {unknown} json
 * @param {RootOptions} [options]
 */
export function salvageRoot(Node, json, options) {
  // No reader looks at the rest of a node that doesn't fit.
  if (isTooDeep(json, 0)) {
    const pass = startPass();
    failTooDeep(pass);
    throw errorOf(pass);
  }
  const tree = readRoot(Node, json, { ...options, salvages: true });
  /** @type {unknown[]} */
  const faults = [];
  /** @param {ViewNode} node */
  const visit = (node) => {
    if (isPlaceholder(node)) faults.push(Reflect.get(node, "fault"));
    replacingNodes(node, visit);
    node.children.forEach(visit);
    return node;
  };
  return { tree: visit(tree), faults };
}

/**
 * Catalogues may differ in their layouts. The one that knows the root's component wins, and else the likeliest.
 * @param {unknown} json
 * @param {Vocabulary} vocabulary
 */
function layoutOfRoot(json, vocabulary) {
  const { flatLayouts, pairComponents } = vocabulary;
  if (flatLayouts.length === 0) return undefined;
  const root = isObject(json) ? json : {};
  const isPairComponent = vocabulary.component(root.type) !== undefined;
  if (isPairComponent && Array.isArray(root.attributes)) return undefined;
  const known = flatLayouts.find((layout) => vocabulary.component(getOwn(root, layout.tag), layout));
  if (known) return known;
  if (isPairComponent || (typeof root.type === "string" && Array.isArray(root.attributes))) return undefined;
  const tagged = flatLayouts.find(({ tag }) => getOwn(root, tag) !== undefined);
  return tagged ?? (pairComponents ? undefined : flatLayouts[0]);
}
