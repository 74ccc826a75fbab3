import { reportStray } from "../settings.js";
import { anyShape } from "../values/any.js";
import { Codec, SHAPE, shapeOf } from "../values/codec.js";
import { makeField } from "../values/field.js";
import { mapShape } from "../values/map.js";
import { droppedSecretMessages, loadedMessages } from "../values/message.js";
import { convert } from "../values/pass.js";
import { $optional } from "../values/rules.js";
import { $string } from "../values/scalars.js";
import { Secrets } from "../values/secrets.js";
import { $sensitive } from "../values/sensitive.js";
import { findingStrays, structShape } from "../values/struct.js";
import { spreadFields } from "../values/structure.js";
import { loadedCatalogs } from "./catalog.js";

const contextShape = /* @__PURE__ */ structShape(() => [
  makeField("nodeId", $string[SHAPE]),
  makeField("presentedId", $optional($string)[SHAPE]),
]);

/**
 * @param {unknown} json
 * @param {unknown} messageType
 */
export function decodeOutbound(json, messageType) {
  const shape = structShape(() => [
    makeField("message", $optional(new Codec(shapeOf(messageType)))[SHAPE]),
    makeField(
      "context",
      mapShape(() => anyShape),
    ),
  ]);
  const { message, context } = convert(shape, "read", json);
  const place = structShape(() => [makeField("context", contextShape)]);
  return { message, ...convert(place, "read", { context }).context, context };
}

/** @type {{ count: number, secrets: Secrets } | undefined} */
let known;

/** The secrets of every node, message, context and command that the program has imported. */
export function secretsOfNodes() {
  const count = loadedCatalogs.length + loadedMessages.length + droppedSecretMessages.count;
  if (known?.count !== count) {
    const shapes = loadedCatalogs.flatMap(({ components, modifiers }) => [
      ...[...components.values()].flatMap((one) => [
        ...one.contexts,
        ...[...one.fields.values()].map(({ shape }) => shape),
      ]),
      ...[...modifiers.values()].map(({ shape }) => shape),
    ]);
    if (droppedSecretMessages.count > 0) shapes.push($sensitive($string)[SHAPE]);
    known = { count, secrets: new Secrets([...shapes, ...loadedMessages]) };
  }
  return known.secrets;
}

/**
 * An outbound message doesn't name its event, so every key that any event marks sensitive is hidden.
 * @param {unknown} json
 * @param {unknown} messageType
 */
export function redactOutbound(json, messageType) {
  const contexts = loadedCatalogs.flatMap(({ components }) => [...components.values()].flatMap((one) => one.contexts));
  const shapes = [contextShape, ...contexts.map((shape) => structShape(() => spreadFields(shape) ?? []))].map(
    (context) => structShape(() => [makeField("message", shapeOf(messageType)), makeField("context", context)]),
  );
  return secretsOfNodes().redact(json, shapes);
}

/**
 * @param {unknown} json
 * @param {unknown} commandType
 */
export function redactCommand(json, commandType) {
  const shape = commandShape(commandType);
  return new Secrets([shape]).redact(json, [shape]);
}

/** @param {unknown} commandType */
function commandShape(commandType) {
  return structShape(() => [
    makeField("nodeId", $optional($string)[SHAPE]),
    makeField("message", shapeOf(commandType)),
  ]);
}

/**
 * @param {unknown} commandType
 * @param {unknown} command
 * @param {{ to?: string }} [options]
 */
export function encodeCommand(commandType, command, { to } = {}) {
  const onStruct = findingStrays((key, { names }) => reportStray("the command", "field", key, names));
  return convert(commandShape(commandType), "write", { nodeId: to, message: command }, { onStruct });
}
