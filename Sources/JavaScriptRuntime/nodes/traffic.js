import { isObject } from "../objects.js";
import { shapeOf } from "../values/codec.js";
import { anyShape, MapShape } from "../values/containers.js";
import { Field } from "../values/field.js";
import { OptionalShape } from "../values/rules.js";
import { stringShape } from "../values/scalars.js";
import { convert, REDACTED } from "../values/shape.js";
import { StructShape } from "../values/struct.js";
import { loadedCatalogs } from "./catalog.js";

const contextShape = new StructShape(() => [
  new Field("nodeId", stringShape),
  new Field("presentedId", new OptionalShape(stringShape)),
]);

/**
 * @param {unknown} json
 * @param {unknown} messageType
 */
export function decodeOutbound(json, messageType) {
  const shape = new StructShape(() => [
    new Field("message", new OptionalShape(shapeOf(messageType))),
    new Field("context", new MapShape(() => anyShape)),
  ]);
  const { message, context } = convert(shape, "read", json);
  const place = new StructShape(() => [new Field("context", contextShape)]);
  return { message, ...convert(place, "read", { context }).context, context };
}

/**
 * An outbound message doesn't name its event, so every key that any event marks sensitive is hidden.
 * @param {unknown} json
 * @param {unknown} messageType
 */
export function redactOutbound(json, messageType) {
  if (!isObject(json)) return REDACTED;
  const contexts = loadedCatalogs.flatMap(({ components }) => [...components.values()].flatMap((one) => one.contexts));
  const context = contexts.reduce((rest, shape) => shape.redact(rest), json.context);
  return { ...json, message: shapeOf(messageType).redact(json.message), context };
}

/**
 * @param {unknown} commandType
 * @param {unknown} command
 * @param {{ to?: string }} [options]
 */
export function encodeCommand(commandType, command, { to } = {}) {
  const shape = new StructShape(() => [
    new Field("nodeId", new OptionalShape(stringShape)),
    new Field("message", shapeOf(commandType)),
  ]);
  return convert(shape, "write", { nodeId: to, message: command });
}
