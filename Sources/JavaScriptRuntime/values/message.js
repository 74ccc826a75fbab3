import { WireError } from "../errors.js";
import { defineMethod, isObject } from "../objects.js";
import { report } from "../settings.js";
import { anyShape } from "./any.js";
import { Codec, SHAPE, shapeOf } from "./codec.js";
import { FAILED } from "./pass.js";
import { holdsSensitive, likeliestMeanings, mapInside } from "./structure.js";

/** @import { Shape } from "./shape.js" */

/** A message in a tree whose case this build doesn't know. It is written back as it came. */
export class RawMessage {
  /** @param {unknown} json */
  constructor(json) {
    this.json = json;
  }
}

/**
 * The type of each message that a codec made, so that a tree can be written without being told its message type.
 * @type {WeakMap<object, Shape>}
 */
export const messageShapes = /* @__PURE__ */ new WeakMap();

/**
 * The message types of each generated module that the program has imported.
 * @type {Shape[]}
 */
export const loadedMessages = [];

/** How many message types with secrets a bundler has dropped. Any message in a tree may then be of one of those. */
export const droppedSecretMessages = { count: 0 };

/** A module says this before each message type that holds a secret. */
export function $expectSecretMessage() {
  droppedSecretMessages.count++;
}

/**
 * For the function of each case that embeds a message, what it would make of that message's JSON.
 * @type {WeakMap<object, (json: unknown) => unknown>}
 */
export const wrappers = /* @__PURE__ */ new WeakMap();

/** The built-in type `message`, which stands for whichever message type a tree has. */
class MessageShape {
  constructor() {
    defineMethod(Codec.prototype, "mapMessages", function (value, transform) {
      return mapInside(this[SHAPE], value, transform);
    });
  }

  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    const codec = pass.message;
    const shape = codec ? shapeOf(codec) : anyShape;
    const message = shape.read(json, pass, depth);
    if (isObject(message)) messageShapes.set(message, shape);
    if (message !== FAILED || !pass.fault.isUnknownCase) return message;
    if (pass.refusesUnknownMessages) {
      pass.refusedUnknownMessage = true;
      return FAILED;
    }
    const raw = anyShape.read(json, pass, depth);
    return raw === FAILED ? FAILED : new RawMessage(raw);
  }

  /** @type {Shape["write"]} */
  write(message, pass, depth) {
    if (message instanceof RawMessage) return anyShape.write(message.json, pass, depth);
    const codec = pass.message;
    const shape = codec ? shapeOf(codec) : messageShapes.get(/** @type {object} */ (message));
    return (shape ?? anyShape).write(message, pass, depth);
  }

  /** @type {Required<Shape>["map"]} */
  map(message, transform) {
    if (!(message instanceof RawMessage)) return transform(message);
    const wrapped = wrappers.get(transform)?.(message.json);
    if (wrapped !== undefined) return new RawMessage(wrapped);
    report(
      new WireError(
        "unknown-value",
        "",
        "a case that this build knows",
        "another, which stays unmapped",
        "mapMessages",
      ),
    );
    return message;
  }

  /** @param {object} value */
  isMakerOf(value) {
    return messageShapes.has(value);
  }

  get carriesMessages() {
    return true;
  }

  /** @type {Required<Shape>["meanings"]} */
  meanings(json) {
    // JSON doesn't say which type of message it is.
    if (droppedSecretMessages.count > 0) return [];
    if (!loadedMessages.some(holdsSensitive)) return [anyShape];
    return likeliestMeanings(loadedMessages, json);
  }
}

export const messageShape = /* @__PURE__ */ new MessageShape();
export const $message = /* @__PURE__ */ new Codec(messageShape);
