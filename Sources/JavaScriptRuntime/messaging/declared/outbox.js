import { report } from "../../settings.js";
import { newCorrelationId } from "../envelope.js";
import { whenRefused } from "../open-calls.js";
import { recordDataAsGiven, writeRecordData } from "./record-data.js";
import { redactRecord } from "./redaction.js";

/** @import { Codec } from "../../values/codec.js" */
/** @import { Channel, ChannelRequest } from "../channel.js" */
/** @import { Link, Subscriber } from "../link.js" */
/** @import { Reading } from "./reading.js" */
/** @import { Reply } from "./responder.js" */
/** @import { Filling, Template, TemplateKind } from "./template.js" */

/** @typedef {Pick<Subscriber, "channel" | "transport">} Sender */
/** @typedef {{ type: Codec | undefined, data: unknown }} Given The data before it was checked, and its type. */

/** Writes one side's records by their templates, records them and sends them. */
export class Outbox {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
  }

  /**
   * @param {Channel} channel
   * @param {TemplateKind} kind
   */
  template(channel, kind) {
    return channel.layout?.template(kind, this.link.side);
  }

  /** @param {Channel} channel */
  nextId(channel) {
    const count = ++this.link.counter.count;
    return channel.layout?.idKind === "int" ? count : String(count);
  }

  /**
   * @param {Channel} channel
   * @param {TemplateKind} kind
   * @param {Given} given
   * @param {string} subject
   */
  writeData(channel, kind, { type, data }, subject) {
    return writeRecordData(type, data, subject, this.template(channel, kind)?.dataDepth ?? 0);
  }

  /**
   * Throws, or gives a promise that rejects, if the transport refuses the record.
   * @param {Sender} sender
   * @param {TemplateKind} kind
   * @param {Filling} filling
   * @param {Given} [given]
   */
  send({ channel, transport }, kind, filling, given) {
    const template = this.template(channel, kind);
    if (!template) throw new TypeError(`${channel.name} has no template for this side's ${kind}`);
    // First, since a transport may answer before it returns.
    this.record(channel, template, filling, given);
    return this.link.send(transport, JSON.stringify(template.write(filling)));
  }

  /**
   * Sends a record for which nobody waits, so that only the hook can hear of its loss.
   * @type {(...parameters: Parameters<Outbox["send"]>) => void}
   */
  post(sender, kind, filling, given) {
    try {
      whenRefused(this.send(sender, kind, filling, given), report);
    } catch (error) {
      report(error);
    }
  }

  /**
   * @param {Sender} sender
   * @param {Reading} asked
   * @param {ChannelRequest} [request]
   * @returns {Reply}
   */
  replyTo(sender, { id, action }, request) {
    const failure = this.template(sender.channel, "failure");
    return {
      hasCode: failure?.paths.has("code") === true,
      succeed: (result) => {
        const given = { type: request?.result, data: request?.result && result };
        const data = this.writeData(sender.channel, "success", given, `the result of "${action}"`);
        this.post(sender, "success", { id, action, data }, given);
      },
      fail: (code, message) => {
        if (failure) this.post(sender, "failure", { id, action, code, message });
        return failure !== undefined;
      },
    };
  }

  /**
   * @param {Channel} channel
   * @param {"request" | "event"} kind
   * @param {string} action
   * @param {Given} given
   * @param {unknown} error
   */
  recordDropped(channel, kind, action, given, error) {
    const template = this.template(channel, kind);
    if (template) this.record(channel, template, { id: newCorrelationId("dropped"), action }, given, error);
  }

  /**
   * @param {Channel} channel
   * @param {Template} template
   * @param {Filling} filling
   * @param {Given | undefined} given
   * @param {unknown} [error]
   */
  record(channel, template, filling, given, error) {
    const redacted = () => {
      const record = template.write({ ...filling, data: given && recordDataAsGiven(given.type, given.data) });
      return redactRecord(record, template, channel.secrets, given?.type);
    };
    this.link.record(this.link.side, redacted, error);
  }
}
