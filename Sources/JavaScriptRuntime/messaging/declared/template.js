import { getOwn, isObject, setOwn } from "../../objects.js";

/** @typedef {"request" | "event" | "cancel" | "failure" | "success"} TemplateKind */
/** @typedef {"id" | "action" | "data" | "json" | "code" | "message" | "time"} Placeholder */
/** @typedef {{ constant: unknown } | { placeholder: Placeholder }} LeafPart */
/** @typedef {LeafPart | { items: Part[] } | { members: Map<string, Part>, spreads: boolean }} Part */
/** @typedef {{ path: (string | number)[], part: LeafPart }} Leaf */
/** @typedef {Partial<Record<Placeholder, any>>} Filling What stands in the placeholders. */

/**
 * In the order that breaks the last tie between templates that fit.
 * @type {TemplateKind[]}
 */
export const TEMPLATE_KINDS = ["request", "event", "cancel", "failure", "success"];

const SPREAD_KEY = "...";

/** One kind of a channel's records, by example. */
export class Template {
  /**
   * @param {TemplateKind} kind
   * @param {object} example As the schema spells it.
   */
  constructor(kind, example) {
    this.kind = kind;
    /** Whether it starts something, and so names an action. */
    this.isCall = kind === "request" || kind === "event";
    this.root = partOf(example);
    /** @type {Leaf[]} */
    this.leaves = [];
    /** @type {Map<Placeholder, Leaf["path"]>} */
    this.paths = new Map();
    /** @type {{ path: Leaf["path"], ownKeys: Map<string, Part> } | undefined} */
    this.spread = undefined;
    this.collect(this.root, []);
    this.constantCount = this.leaves.length - this.paths.size;
  }

  /** How many objects, lists and texts enclose the data. */
  get dataDepth() {
    return (this.spread?.path ?? this.paths.get("data"))?.length ?? (this.paths.get("json")?.length ?? 0) + 1;
  }

  /**
   * @param {Part} part
   * @param {Leaf["path"]} path
   */
  collect(part, path) {
    if ("items" in part) {
      for (const [index, item] of part.items.entries()) this.collect(item, [...path, index]);
    } else if ("members" in part) {
      if (part.spreads) this.spread = { path, ownKeys: part.members };
      for (const [key, member] of part.members) this.collect(member, [...path, key]);
    } else {
      this.leaves.push({ path, part });
      if ("placeholder" in part) this.paths.set(part.placeholder, path);
    }
  }

  /**
   * How many of its constants and required placeholders a record lacks. It fits if there are none.
   * @param {unknown} record
   */
  missingCount(record) {
    return this.leaves.filter(({ path, part }) => {
      const value = valueAt(record, path);
      if ("constant" in part) return !isConstant(value, part.constant);
      const name = part.placeholder;
      const isRequired = name === "action" || name === "message" || (name === "id" && this.kind !== "event");
      return isRequired && (value ?? null) === null;
    }).length;
  }

  /**
   * Of the templates that a record fits, the one whose rank is greatest wins.
   * @param {unknown} record
   */
  rank(record) {
    const values = this.leaves.map(({ path }) => valueAt(record, path)).filter((value) => value !== undefined);
    const filledCount = values.filter((value) => value !== null).length;
    return [this.constantCount, filledCount, values.length, -this.leaves.length, -TEMPLATE_KINDS.indexOf(this.kind)];
  }

  /**
   * What a record has in a placeholder. A `null` counts as absent, except in the data.
   * @param {Placeholder} placeholder
   * @param {unknown} record
   * @returns {any}
   */
  read(placeholder, record) {
    if (placeholder === "data" && this.spread) {
      const { path, ownKeys } = this.spread;
      const owner = valueAt(record, path);
      return Object.fromEntries(Object.entries(isObject(owner) ? owner : {}).filter(([key]) => !ownKeys.has(key)));
    }
    const path = this.paths.get(placeholder);
    const value = path && valueAt(record, path);
    return placeholder === "data" ? value : (value ?? undefined);
  }

  /**
   * Makes a record. What is absent is left out, but is `null` in a list, and as the `$data` of a success.
   * @param {Filling} filling
   * @param {Part} [part]
   * @returns {unknown}
   */
  write(filling, part = this.root) {
    if ("constant" in part) return part.constant;
    if ("items" in part) return part.items.map((item) => this.write(filling, item) ?? null);
    if ("placeholder" in part) {
      if (part.placeholder === "time") return Date.now();
      if (part.placeholder === "json") return JSON.stringify(filling.data);
      if (part.placeholder === "data" && this.kind === "success") return filling.data ?? null;
      return filling[part.placeholder];
    }
    const object = {};
    for (const [key, member] of part.members) setOwn(object, key, this.write(filling, member));
    for (const [key, value] of Object.entries(part.spreads && isObject(filling.data) ? filling.data : {})) {
      if (!part.members.has(key)) setOwn(object, key, value);
    }
    return object;
  }
}

/**
 * @param {unknown} example
 * @returns {Part}
 */
function partOf(example) {
  if (typeof example === "string" && example.startsWith("$")) {
    const name = example.slice(1);
    return name.startsWith("$") ? { constant: name } : { placeholder: /** @type {Placeholder} */ (name) };
  }
  if (Array.isArray(example)) {
    const items = example.map(partOf);
    return items.every((item) => "constant" in item) ? { constant: items.map((item) => item.constant) } : { items };
  }
  if (!isObject(example) || Object.keys(example).length === 0) return { constant: example };
  const members = new Map(Object.entries(example).map(([key, member]) => [key, partOf(member)]));
  return { members, spreads: members.delete(SPREAD_KEY) };
}

/**
 * @param {unknown} record
 * @param {Leaf["path"]} path
 */
function valueAt(record, path) {
  let value = record;
  for (const step of path) {
    if (typeof step === "number") value = Array.isArray(value) ? value[step] : undefined;
    else value = isObject(value) ? getOwn(value, step) : undefined;
  }
  return value;
}

/**
 * @param {unknown} value
 * @param {unknown} constant A scalar, `{}`, or a list of such.
 * @returns {boolean}
 */
export function isConstant(value, constant) {
  if (isObject(constant)) return isObject(value) && Object.keys(value).length === 0;
  if (!Array.isArray(constant) || !Array.isArray(value)) return value === constant;
  return value.length === constant.length && constant.every((item, index) => isConstant(value[index], item));
}
