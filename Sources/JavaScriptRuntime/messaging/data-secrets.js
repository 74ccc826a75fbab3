import { SHAPE } from "../values/codec.js";
import { makeField } from "../values/field.js";
import { Secrets } from "../values/secrets.js";
import { $struct, structShape } from "../values/struct.js";
import { holdsSensitive, spreadFields, structIn, UncheckedShape } from "../values/structure.js";

/** @import { Codec } from "../values/codec.js" */
/** @import { Shape } from "../values/shape.js" */
/** @import { Bridge } from "./bridge.js" */

/**
 * The data of a message as a recorder must know it: its own fields, beside those that the host adds.
 * @param {Codec | undefined} type
 * @param {Record<string, Shape>} [extras]
 */
export function dataShape(type, extras = {}) {
  const added = Object.entries(extras).map(([key, shape]) => makeField(key, shape));
  const shape = (type ?? $struct({}))[SHAPE];
  return structShape(() => [...added, ...(spreadFields(shape) ?? [])], structIn(shape)?.checkKey);
}

/**
 * The same for data of any type.
 * @param {Codec | undefined} type
 */
export function payloadShape(type) {
  return type && !structIn(type[SHAPE]) ? type[SHAPE] : dataShape(type);
}

/** @param {(Codec | undefined)[]} types */
export function secretsOfData(types) {
  const shapes = types.map(payloadShape);
  const secrets = new Secrets(shapes);
  // An echo of a faulty message may have lost the inner key, as under a misspelt case.
  for (const { key, shape } of secrets.exist ? shapes.flatMap((one) => structIn(one)?.table?.().all ?? []) : []) {
    if (holdsSensitive(shape)) secrets.keys.add(key);
  }
  return secrets;
}

/** `any` as a recorder must know it, without the code that checks one. */
const undeclared = /* @__PURE__ */ Object.assign(/* @__PURE__ */ new UncheckedShape(), { isUndeclared: true });

/**
 * Hides the secrets in the data of a bridge's message. Only a bridge that has any refers to it.
 * @param {unknown} data
 * @param {Bridge} bridge
 * @param {Codec | undefined} type
 */
export function $redactSecrets(data, bridge, type) {
  const messages = () => Object.values(bridge.events).flatMap((one) => [one, ...Object.values(one.replies ?? {})]);
  bridge.secrets ??= secretsOfData(messages().map((one) => one.data));
  return bridge.secrets.redact(data, [dataShape(type, { metadata: undeclared })]);
}
