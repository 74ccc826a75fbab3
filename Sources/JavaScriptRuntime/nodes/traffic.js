import { reportStray } from "../settings.js";
import { shapeOf } from "../values/codec.js";
import { anyShape, MapShape } from "../values/containers.js";
import { Field } from "../values/field.js";
import { loadedMessages } from "../values/message.js";
import { OptionalShape } from "../values/rules.js";
import { stringShape } from "../values/scalars.js";
import { Secrets } from "../values/secrets.js";
import { convert } from "../values/shape.js";
import { StructShape, spreadFields } from "../values/struct.js";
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

/** @type {{ count: number, secrets: Secrets } | undefined} */
let known;

/** The secrets of every node, message, context and command that the program has imported. */
export function secretsOfNodes() {
  const count = loadedCatalogs.length + loadedMessages.length;
  if (known?.count !== count) {
    const shapes = loadedCatalogs.flatMap(({ components, modifiers }) => [
      ...[...components.values()].flatMap((one) => [
        ...one.contexts,
        ...[...one.fields.values()].map(({ shape }) => shape),
      ]),
      ...[...modifiers.values()].map(({ shape }) => shape),
    ]);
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
  const shapes = [contextShape, ...contexts.map((shape) => new StructShape(() => spreadFields(shape) ?? []))].map(
    (context) => new StructShape(() => [new Field("message", shapeOf(messageType)), new Field("context", context)]),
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
  return new StructShape(() => [
    new Field("nodeId", new OptionalShape(stringShape)),
    new Field("message", shapeOf(commandType)),
  ]);
}

/**
 * @param {unknown} commandType
 * @param {unknown} command
 * @param {{ to?: string }} [options]
 */
export function encodeCommand(commandType, command, { to } = {}) {
  /** @type {(key: string, names: Iterable<string>) => void} */
  const onStray = (key, names) => reportStray("the command", "field", key, names);
  return convert(commandShape(commandType), "write", { nodeId: to, message: command }, { onStray });
}
