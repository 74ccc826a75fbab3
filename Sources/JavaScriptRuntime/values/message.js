import { isObject } from "../objects.js";
import { shapeOf } from "./codec.js";
import { anyShape } from "./containers.js";
import { FAILED } from "./pass.js";
import { Shape } from "./shape.js";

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
    return message instanceof RawMessage ? message : transform(message);
  }
}

export const messageShape = new MessageShape();
