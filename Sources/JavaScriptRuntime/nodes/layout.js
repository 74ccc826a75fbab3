/**
 * How flat nodes look. There is one object for each, so that they compare by identity. Pairs have `undefined`.
 * @typedef {{ tag: string, propertiesKey: string | undefined }} FlatLayout
 */

/** @typedef {{ tag: string, properties?: string }} LayoutDeclaration */

/** @type {Map<string, FlatLayout>} */
const flatLayouts = /* @__PURE__ */ new Map();

/** @param {LayoutDeclaration} [declaration] */
export function layoutOf(declaration) {
  if (!declaration) return undefined;
  const { tag, properties } = declaration;
  const key = JSON.stringify([tag, properties]);
  const layout = flatLayouts.get(key) ?? { tag, propertiesKey: properties };
  flatLayouts.set(key, layout);
  return layout;
}

/** @param {FlatLayout | undefined} layout */
export function describeLayout(layout) {
  if (!layout) return "a node of attribute pairs";
  const { tag, propertiesKey } = layout;
  const properties = propertiesKey === undefined ? "" : ` and its properties under ${JSON.stringify(propertiesKey)}`;
  return `a flat node with the tag ${JSON.stringify(tag)}${properties}`;
}
