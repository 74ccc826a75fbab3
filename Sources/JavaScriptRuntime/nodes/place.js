import { WireError } from "../errors.js";
import { anyShape } from "../values/any.js";
import { describeChoices } from "../values/enum.js";
import { errorOf, FAILED, fail, failContainer, failInside } from "../values/pass.js";
import { REDACTED } from "../values/secrets.js";
import { builtIns } from "./catalog.js";
import { describeLayout } from "./layout.js";
import { changing, LAYOUT, mapAttributes, SOURCE } from "./modifiable.js";
import { vocabularyOf } from "./vocabulary.js";

/** @import { Pass } from "../values/pass.js" */
/** @import { Shape } from "../values/shape.js" */
/** @import { FlatLayout } from "./layout.js" */
/** @import { ViewNode } from "./node.js" */

/**
 * @typedef {object} Place
 * @property {FlatLayout} [layout]
 * @property {string[]} [admitted] The components that may stand there. Without it, any.
 * @property {string} [implied] The component of a flat node that has no tag.
 */

/** No component's, so that code which asks for a node's type can't take a placeholder for the node that it replaces. */
const PLACEHOLDER = "$placeholder";

/** @param {ViewNode} node */
export function isPlaceholder(node) {
  return "fault" in node && node.fault instanceof WireError;
}

/** A place where a node stands. Each subclass reads and writes one layout. */
export class NodeShape {
  /**
   * @param {typeof ViewNode} Node The class of its values, which codes itself through this shape.
   * @param {Place} [place]
   */
  constructor(Node, { layout, admitted, implied } = {}) {
    this.Node = Node;
    this.layout = layout;
    this.admitted = admitted;
    this.implied = implied;
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    const node = this.readNode(json, pass, depth);
    return node === FAILED && pass.salvage ? this.placeholderFor(json, pass, depth) : node;
  }

  /** @type {Shape["write"]} */
  write(node, pass, depth) {
    if (!(node instanceof this.Node)) return failContainer(pass, "a ViewNode", node);
    if (isPlaceholder(node)) {
      return pass.hidesPlaceholders ? REDACTED : anyShape.write(node[SOURCE], pass, depth);
    }
    if (node[LAYOUT] === this.layout) return this.writeNode(node, pass, depth);
    return fail(pass, "wrong-type", describeLayout(this.layout), undefined, { found: describeLayout(node[LAYOUT]) });
  }

  /** @type {Required<Shape>["map"]} */
  map(node, transform) {
    if (!(node instanceof this.Node)) return node;
    return changing(mapAttributes(node, transform), {
      children: node.children.map((child) => this.map(child, transform)),
    });
  }

  get carriesMessages() {
    return true;
  }

  /** @type {Shape["read"]} */
  readNode(_json, _pass, _depth) {
    throw new TypeError("a layout must read its nodes");
  }

  /** @type {(node: ViewNode, pass: Pass, depth: number) => any} */
  writeNode(_node, _pass, _depth) {
    throw new TypeError("a layout must write its nodes");
  }

  /**
   * What JSON that may be broken gives as its component and its id.
   * @param {unknown} _json
   * @returns {{ type?: unknown, id?: unknown }}
   */
  identify(_json) {
    return {};
  }

  /** @param {string} type That of a known component. An unknown one may stand anywhere. */
  admits(type) {
    return this.admitted === undefined || this.admitted.includes(type);
  }

  /**
   * @param {string} type
   * @param {Pass} pass
   */
  failUnadmitted(type, pass) {
    const expected = this.admitted?.length ? `a node of the type ${describeChoices(this.admitted)}` : "no child";
    return fail(pass, "bad-child", expected, undefined, { found: `a ${type}` });
  }

  /**
   * @param {unknown} json
   * @param {Pass} pass
   * @param {number} depth
   */
  placeholderFor(json, pass, depth) {
    const { salvage } = pass;
    if (!salvage || pass.fault.code === "limit-exceeded") return FAILED;
    const { type, id } = this.identify(json);
    const isMeant = typeof type === "string" && this.admits(type) && vocabularyOf(pass).component(type, this.layout);
    if (!isMeant && salvage.undecided.has(json)) return FAILED;

    failInside(pass, ...salvage.trail.slice(0, depth).filter((key) => key !== undefined));
    const attributes = id === undefined || typeof id === "object" ? [] : [{ key: "id", value: id, field: builtIns.id }];
    const node = new this.Node(PLACEHOLDER, attributes, [], undefined, this.layout, json);
    return Object.assign(node, { fault: errorOf(pass) });
  }
}
