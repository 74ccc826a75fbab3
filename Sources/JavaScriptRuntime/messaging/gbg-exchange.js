import { MessageError } from "../errors.js";
import { report } from "../settings.js";
import { parseJSON } from "../values/codec.js";
import { errorOf, FAILED, startPass } from "../values/pass.js";
import { redactEnvelope } from "./channel.js";
import { answeredId, makeEnvelope, newCorrelationId, readEnvelope } from "./envelope.js";
import { OpenCalls, whenRefused } from "./open-calls.js";
import { convertData, dataAsGiven, IN_ENVELOPE } from "./payloads.js";
import { currentRecorder, recordTraffic } from "./recorder.js";

/** @import { Given } from "./declared/outbox.js" */
/** @import { Envelope, Payload } from "./envelope.js" */
/** @import { Exchange, Link, Subscriber } from "./link.js" */

/**
 * A link's traffic in GBGBridge's envelope, where only the page asks.
 * @implements {Exchange}
 */
export class GBGExchange {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.calls = new OpenCalls();
  }

  get channels() {
    return this.link.channels.filter((channel) => !channel.layout);
  }

  /**
   * The channels that a message may be for. Two may have an action of one name, but a reply's id tells them apart.
   * @param {unknown} json
   */
  channelsFor(json) {
    const asked = this.calls.waiting.get(answeredId(json));
    return asked ? [asked.channel] : this.channels;
  }

  /** @type {Exchange["writeData"]} */
  writeData(_channel, _kind, { type, data }, subject) {
    return convertData(type, "write", data, subject, IN_ENVELOPE);
  }

  /** @type {Exchange["recordDropped"]} */
  recordDropped(channel, kind, action, given, error) {
    const envelope = () => makeEnvelope(kind, newCorrelationId("dropped"), { action, data: dataForLog(kind, given) });
    recordTraffic("web", () => redactEnvelope(envelope(), [channel]), error);
  }

  /** @type {Exchange["sendEvent"]} */
  sendEvent(subscriber, action, data, given) {
    whenRefused(this.send(subscriber, "event", newCorrelationId("web-event"), { action, data }, given), report);
  }

  /** @type {Exchange["ask"]} */
  ask(subscriber, request, data, given, options) {
    const { fallbackAllowed } = options;
    const timeout =
      options.timeout === undefined ? undefined : Math.min(Math.ceil(options.timeout), Number.MAX_SAFE_INTEGER);
    const payload = {
      action: request.action,
      data: request.data && data,
      options: (timeout ?? fallbackAllowed) === undefined ? undefined : { timeout, fallbackAllowed },
    };
    const id = newCorrelationId("web");
    const send = () => this.send(subscriber, "request", id, payload, given);
    return this.calls.start(id, subscriber, request, options, { send });
  }

  /**
   * @param {Subscriber} subscriber
   * @param {"request" | "event"} type
   * @param {string} id
   * @param {Payload} payload
   * @param {Given} given
   */
  send({ channel, transport }, type, id, payload, given) {
    const envelope = makeEnvelope(type, id, payload);
    // First, since a transport may answer before it returns.
    recordTraffic("web", () =>
      redactEnvelope({ ...envelope, payload: { ...payload, data: dataForLog(type, given) } }, [channel]),
    );
    return this.link.send(transport, JSON.stringify(envelope));
  }

  /** @param {unknown} message An envelope, or its JSON. */
  receive(message) {
    let json = message;
    const redacted = () => redactEnvelope(json, this.channelsFor(json));
    /** @type {Envelope} */
    let envelope;
    try {
      if (typeof message === "string") json = parseJSON(message, "a channel's envelope");
      envelope = readEnvelope(json);
    } catch (error) {
      recordTraffic("native", redacted, error);
      const call = this.calls.waiting.get(answeredId(json))?.call;
      return call ? call.fail(error) : report(error);
    }
    if (currentRecorder()) recordTraffic("native", redacted, this.faultIn(envelope));
    try {
      const { type, correlationId, payload } = envelope;
      if (type === "request") throw new MessageError("wrong-direction", `the app sent the request "${payload.action}"`);
      if (type === "response") this.receiveResponse(correlationId, payload);
      else if (this.channels.some((channel) => channel.completions.has(payload.action)))
        this.receiveCompletion(payload);
      else this.receiveEvent(payload);
    } catch (error) {
      report(error);
    }
  }

  /**
   * Why the page will refuse a message's data, which redaction may keep the log from showing.
   * @param {Envelope} envelope
   */
  faultIn(envelope) {
    const { type, payload } = envelope;
    const shapes = this.channelsFor(envelope).flatMap((channel) => channel.shapeOfData(type, payload) ?? []);
    if (shapes.length === 0 || !["success", "acknowledged"].includes(payload.status ?? "success")) return undefined;
    const pass = startPass();
    return shapes.every((shape) => shape.read(payload.data ?? {}, pass, IN_ENVELOPE) === FAILED)
      ? errorOf(pass)
      : undefined;
  }

  /**
   * @param {string} id
   * @param {Payload} payload
   */
  receiveResponse(id, payload) {
    const call = this.calls.waiting.get(id)?.call;
    if (!call) throw this.calls.strayReply(id, `the reply "${payload.action}"`);
    const { action } = call.request;
    if (payload.action !== action) {
      return call.fail(new MessageError("mismatched-reply", `"${action}" was answered as "${payload.action}"`));
    }
    // A host whose events carry no status can tell of a failure only by a second response.
    if (call.isAcknowledged && (payload.status === "success" || payload.status === "acknowledged")) {
      throw new MessageError("duplicate-reply", `"${action}" was answered again after its acknowledgement`);
    }
    call.answer(payload);
  }

  /** @param {Payload} payload */
  receiveCompletion(payload) {
    const id = payload.data?.correlationId;
    const call = this.calls.waiting.get(id)?.call;
    if (!call?.isAcknowledged || call.request.completion !== payload.action)
      throw this.calls.strayReply(id, `the reply "${payload.action}"`);
    call.answer({ ...payload, status: payload.status ?? "success" });
  }

  /** @param {Payload} payload */
  receiveEvent({ action, data }) {
    const channels = this.channels.filter((channel) => channel.events.has(action));
    if (channels.length === 0) throw new MessageError("unknown-action", `the app sent the unknown event "${action}"`);
    const subject = `the event "${action}"`;
    /** @param {import("./channel.js").Channel} channel */
    const read = (channel) => convertData(channel.eventFrom(action, "native").data, "read", data, subject, IN_ENVELOPE);
    this.link.deliver(action, new Map(channels.map((channel) => [channel, () => read(channel)])));
  }
}

/**
 * The data, with the properties that aren't sent.
 * @param {"request" | "event"} kind
 * @param {Given} given
 */
function dataForLog(kind, { type, data }) {
  return kind === "event" || type ? dataAsGiven(type, data) : undefined;
}
