import { internals } from "./internals.js";
import { $awaitedReply } from "./messaging/awaited-reply.js";
import { $bridge } from "./messaging/bridge.js";
import { Channel } from "./messaging/channel.js";
import { $client } from "./messaging/client.js";
import { $redactSecrets } from "./messaging/data-secrets.js";
import { $envelope } from "./messaging/declared/envelope-layout.js";
import { $envelopeMockHost } from "./messaging/declared/envelope-mock-host.js";
import { $mockHost } from "./messaging/gbg-mock-host.js";
import { $isAvailable } from "./messaging/platform.js";
import { $catalog, $component } from "./nodes/builders.js";
import { $attributes, $node, $nodeOf } from "./nodes/node.js";
import { $any } from "./values/any.js";
import { $cases, $messageCases } from "./values/cases-codec.js";
import { $closedStruct, $exempting } from "./values/closed.js";
import { evaluate } from "./values/codec.js";
import { $constant } from "./values/constant.js";
import { $date, $day, $milliseconds, $seconds } from "./values/dates.js";
import { $json } from "./values/embedded.js";
import { $enum, $openEnum } from "./values/enum.js";
import { $field } from "./values/field.js";
import { $bytes, $url, $uuid } from "./values/formats.js";
import { $lenientEnum } from "./values/lenient-enum.js";
import { $list } from "./values/list.js";
import { $map } from "./values/map.js";
import { $message } from "./values/message.js";
import { $oneOf } from "./values/one-of.js";
import { $matching } from "./values/pattern.js";
import { $bounded, $nullable, $optional, $sized, $withDefault } from "./values/rules.js";
import { $bool, $double, $int, $string } from "./values/scalars.js";
import { $sensitive } from "./values/sensitive.js";
import { $struct } from "./values/struct.js";
import { mapValues } from "./values/structure.js";
import { $taggedCases, $taggedMessageCases } from "./values/tagged-cases.js";

/** @import { Codec, Reference } from "./values/codec.js" */
/** @import { FieldOptions, Members } from "./values/field.js" */
/** @import { EnumValue } from "./values/enum.js" */
/** @import { EnumOptions } from "./values/lenient-enum.js" */
/** @import { CasesOptions } from "./values/cases.js" */

/**
 * @typedef {object} Rules
 * @property {unknown} [default] As JSON.
 * @property {unknown} [const] As JSON.
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @property {{ source: string, table: string }[]} [patterns]
 * @property {boolean} [sensitive]
 */

/**
 * @param {Codec} type
 * @param {Rules} [rules]
 */
function withRules(type, rules = {}) {
  const { min, max, minLength, maxLength } = rules;
  let result = type;
  if ((min ?? max) !== undefined) result = $bounded(result, { min, max });
  if ((minLength ?? maxLength) !== undefined) result = $sized(result, { min: minLength, max: maxLength });
  for (const pattern of rules.patterns ?? []) result = $matching(result, pattern);
  if (rules.const !== undefined) result = $constant(result, rules.const);
  if (rules.sensitive) result = $sensitive(result);
  return rules.default === undefined ? result : $withDefault(result, rules.default);
}

/** What the inspector calls, and the modules of uigen 0.1. Whoever refers to it gets the whole runtime. */
export const _uigen1 = {
  string: $string,
  bool: $bool,
  int: $int,
  double: $double,
  date: $date,
  day: $day,
  seconds: $seconds,
  milliseconds: $milliseconds,
  url: $url,
  uuid: $uuid,
  bytes: $bytes,
  any: $any,
  message: $message,
  node: $node,
  attributes: $attributes,
  optional: $optional,
  nullable: $nullable,
  nodeOf: $nodeOf,
  exempting: $exempting,
  list: $list,
  map: $map,
  oneOf: $oneOf,
  component: $component,
  catalog: $catalog,
  client: $client,
  alias: withRules,
  entry: $field,
  /** @type {(type: Reference, rules: Rules & FieldOptions) => unknown} */
  field: (type, rules) => $field(() => withRules(evaluate(type), rules), rules),
  /** @type {(content: Reference, rules?: Rules) => Codec} */
  json: (content, rules) => $json(() => withRules(evaluate(content), rules)),
  /** @type {(fields: Members, options?: { closed?: boolean }) => Codec} */
  struct: (fields, options) => (options?.closed ? $closedStruct : $struct)(fields),
  /** @type {(members: Record<string, EnumValue>, options?: EnumOptions) => Codec} */
  enum(members, options = {}) {
    const base = typeof Object.values(members)[0] === "number" ? $int : $string;
    if (options.ignoreCase || options.aliases) return $lenientEnum(base, members, options);
    return (options.open ? $openEnum : $enum)(base, members);
  },
  /** @type {(members: Members, options?: CasesOptions) => Codec} */
  cases: (members, options = {}) => (options.tag === undefined ? $cases : $taggedCases)(members, options),
  /** @type {(members: Members, options?: CasesOptions) => Codec} */
  messageCases: (members, options = {}) =>
    (options.tag === undefined ? $messageCases : $taggedMessageCases)(members, options),
  /** @type {(name: string, events: Record<string, any>, availability?: object) => unknown} */
  bridge(name, events, availability) {
    const adapt = (/** @type {any} */ event) => (event.once ? { ...event, once: $awaitedReply } : event);
    return $bridge(name, mapValues(events, adapt), {
      ...availability,
      isAvailable: $isAvailable,
      redact: $redactSecrets,
    });
  },
  Channel: class extends Channel {
    /**
     * @param {string} name
     * @param {any} declaration
     */
    constructor(name, declaration) {
      super(name, { ...declaration, envelope: declaration.envelope && $envelope(declaration.envelope) });
    }
  },
  /** @param {Channel} channel */
  mockHost: (channel) => (channel.layout ? $envelopeMockHost : $mockHost)(channel),
  internals,
};
