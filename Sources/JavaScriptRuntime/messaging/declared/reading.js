import { isObject } from "../../objects.js";
import { errorOf, fail, failInside, startPass } from "../../values/pass.js";

/** @import * as api from "../../api.js" */
/** @import { Channel, ChannelEvent, ChannelRequest } from "../channel.js" */
/** @import { Placeholder, Template } from "./template.js" */

/** @type {[Placeholder, string[]][]} */
const PLACEHOLDER_TYPES = [
  ["id", ["string", "number"]],
  ["action", ["string"]],
  ["json", ["string"]],
  ["code", ["string", "number"]],
  ["message", ["string"]],
  ["time", ["number"]],
];

/** A record as one channel reads it, by a template that it fits. */
export class Reading {
  /**
   * @param {Channel} channel
   * @param {Template} template
   * @param {unknown} record
   * @param {api.Side} sender
   */
  constructor(channel, template, record, sender) {
    this.channel = channel;
    this.template = template;
    this.record = record;
    this.rank = template.rank(record);
    this.id = template.read("id", record);
    this.action = template.read("action", record);
    /**
     * The request or the event that it starts, if the channel declares its action as that.
     * @type {ChannelRequest | ChannelEvent | undefined}
     */
    this.entry = template.isCall ? channel.entry(template.kind, this.action) : undefined;
    /** Whether its sender may start that. */
    this.isAllowed =
      this.entry !== undefined && (this.entry.from ?? (template.kind === "request" ? "web" : sender)) === sender;
  }

  /**
   * The readings of the channels that have the best claim to a record, best first. The first fits best; the others
   * are of its sort and have as many constants, so that a declaration or an open request may decide for them.
   * @param {unknown} record
   * @param {Iterable<Channel>} channels
   * @param {api.Side} sender
   */
  static contenders(record, channels, sender) {
    const readings = [...channels].flatMap((channel) => Reading.best(record, channel, sender) ?? []).sort(byRank);
    return readings.filter((reading) => readings[0]?.rivals(reading));
  }

  /**
   * Between a request and an event with as many constants, the action's declaration decides.
   * @param {unknown} record
   * @param {Channel} channel
   * @param {api.Side} sender
   */
  static best(record, channel, sender) {
    if (!isObject(record)) return undefined;
    const fitting = channel.layout?.templates[sender].filter((template) => template.missingCount(record) === 0) ?? [];
    const readings = fitting.map((template) => new Reading(channel, template, record, sender)).sort(byRank);
    const declared = readings.filter((reading) => reading.entry && readings[0]?.rivals(reading));
    return declared.find((reading) => reading.isAllowed) ?? declared[0] ?? readings[0];
  }

  /** @param {Reading} other */
  rivals({ template }) {
    return template.constantCount === this.template.constantCount && template.isCall === this.template.isCall;
  }

  /** The fault of the first placeholder whose value has the wrong type. */
  typeFault() {
    const { template, record, channel } = this;
    for (const [placeholder, types] of PLACEHOLDER_TYPES) {
      const value = template.read(placeholder, record);
      const isUnchecked = placeholder === "json" && (template.kind === "failure" || template.kind === "cancel");
      if (value === undefined || isUnchecked || types.includes(typeof value)) continue;
      const pass = startPass({ subject: `${channel.name}'s ${template.kind}` });
      fail(pass, "wrong-type", types.map((type) => `a ${type}`).join(" or "), value, { mayHoldSecret: true });
      failInside(pass, ...(template.paths.get(placeholder) ?? []));
      return errorOf(pass);
    }
    return undefined;
  }
}

/**
 * @param {Reading} one
 * @param {Reading} other
 */
export function byRank(one, other) {
  return other.rank.map((value, index) => value - (one.rank[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
