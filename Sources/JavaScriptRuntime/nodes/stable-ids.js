import { COMPONENT, changing, hasAttribute, LAYOUT, replacingNodes } from "./modifiable.js";
import { isPlaceholder } from "./place.js";

/** @import { ViewNode } from "./node.js" */

/**
 * Makes the function that gives ids to siblings, in their order, and to all below them.
 * @param {string} prefix
 * @returns {(node: ViewNode) => ViewNode}
 */
export function stableIdsUnder(prefix) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return (sibling) => {
    const isFlat = sibling[LAYOUT] !== undefined;
    // These are written back as they came.
    if (isPlaceholder(sibling) || (isFlat && !sibling[COMPONENT])) return sibling;
    let node = isFlat ? withoutNullId(sibling) : sibling;
    if (!hasAttribute(node, "id")) {
      const count = counts.get(node.type) ?? 0;
      counts.set(node.type, count + 1);
      node = node.id(`${prefix && `${prefix}.`}${node.type}${count}`);
    }
    const id = idAsText(node.get("id"));
    // A SwiftUIML host gives none to the nodes in attributes.
    if (isFlat) node = withIdsInProperties(node, id);
    return changing(node, { children: node.children.map(stableIdsUnder(id)) });
  };
}

/** @param {ViewNode} node */
function withoutNullId(node) {
  const attributes = node.attributes.filter(({ key, value }) => key !== "id" || (value ?? null) !== null);
  return changing(node, { attributes });
}

/**
 * @param {ViewNode} owner
 * @param {string} id
 */
function withIdsInProperties(owner, id) {
  /** @type {Map<string, (node: ViewNode) => ViewNode>} */
  const givers = new Map();
  return replacingNodes(owner, (node, key) => {
    const giveId = givers.get(key) ?? stableIdsUnder(`${id}.${key}`);
    givers.set(key, giveId);
    return giveId(node);
  });
}

/**
 * An id as a SwiftUIML host reads it, to which the number 7 is "7.0".
 * @param {unknown} id
 */
function idAsText(id) {
  if (typeof id === "number" && Number.isInteger(id)) return id.toFixed(1);
  return id === undefined || typeof id === "object" ? "" : String(id);
}
