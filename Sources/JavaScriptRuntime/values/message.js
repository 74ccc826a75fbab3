import { WireError } from "../errors.js";
import { isObject } from "../objects.js";
import { report } from "../settings.js";
import { shapeOf } from "./codec.js";
import { anyShape } from "./containers.js";
import { FAILED } from "./pass.js";
import { likeliest, Shape } from "./shape.js";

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
export const messageShapes = new WeakMap();

/**
 * The message types of each generated module that the program has imported.
 * @type {Shape[]}
 */
export const loadedMessages = [];

/**
 * For the function of each case that embeds a message, what it would make of that message's JSON.
 * @type {WeakMap<object, (json: unknown) => unknown>}
 */
export const wrappers = new WeakMap();

/** The built-in type `message`, which stands for whichever message type a tree has. */
class MessageShape extends Shape {
  /** @type {Shape["read"]} */
  read(json, pass, depth) {
    const codec = pass.options?.message;
    const shape = codec ? shapeOf(codec) : anyShape;
    const message = shape.read(json, pass, depth);
    if (isObject(message)) messageShapes.set(message, shape);
    if (message !== FAILED || !pass.fault.isUnknownCase) return message;
    if (!pass.keepsUnknownMessages) {
      pass.refusedUnknownMessage = true;
      return FAILED;
    }
    const raw = anyShape.read(json, pass, depth);
    return raw === FAILED ? FAILED : new RawMessage(raw);
  }

  /** @type {Shape["write"]} */
  write(message, pass, depth) {
    if (message instanceof RawMessage) return anyShape.write(message.json, pass, depth);
    const codec = pass.options?.message;
    const shape = codec ? shapeOf(codec) : messageShapes.get(/** @type {object} */ (message));
    return (shape ?? anyShape).write(message, pass, depth);
  }

  /** @type {Shape["map"]} */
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

  get carriesMessages() {
    return true;
  }

  /** @type {Shape["meanings"]} */
  meanings(json) {
    // JSON doesn't say which type of message it is.
    if (!loadedMessages.some((shape) => shape.holdsSensitive)) return [anyShape];
    return likeliest(loadedMessages, json).flatMap((shape) => shape.meanings(json));
  }
}

export const messageShape = new MessageShape();
