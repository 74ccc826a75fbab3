import { ChannelError, MessageError } from "../errors.js";
import { report, runHandler } from "../settings.js";
import { parseJSON } from "../values/codec.js";
import { FAILED, Pass } from "../values/pass.js";
import { Backlog } from "./backlog.js";
import { Call } from "./call.js";
import { redactEnvelope } from "./channel.js";
import { answeredId, makeEnvelope, newCorrelationId, readEnvelope } from "./envelope.js";
import { convertData, IN_ENVELOPE } from "./payloads.js";
import { currentRecorder, recordTraffic } from "./recorder.js";
import { inboxOf } from "./transport.js";

/** @import * as api from "../api.js" */
/** @import { Channel, ChannelRequest } from "./channel.js" */
/** @import { Envelope, Payload } from "./envelope.js" */

/**
 * One client's share of a link.
 * @typedef {object} Subscriber
 * @property {Channel} channel
 * @property {api.Transport} transport Where it sends.
 * @property {Set<{ action: string, listener: (data: any) => unknown }>} listeners
 * @property {Set<Call>} calls
 */

/** How many ended requests are remembered, to tell a late or repeated reply from a stray one. */
const ENDED_CALLS_KEPT = 1000;

/** @type {WeakMap<api.Transport, Link>} */
const links = new WeakMap();

/** The traffic of one inbox. Its clients share it, so that none takes another's replies for strays. */
export class Link {
  constructor() {
    this.backlog = new Backlog();
    /** @type {Set<Subscriber>} */
    this.subscribers = new Set();
    /** @type {Map<string, Call>} */
    this.calls = new Map();
    /** @type {Map<string, "late-reply" | "duplicate-reply">} */
    this.endedCalls = new Map();
    this.stopListening = () => {};
  }

  /** @param {Subscriber} subscriber */
  static join(subscriber) {
    const transport = inboxOf(subscriber.transport);
    const link = links.get(transport) ?? new Link();
    links.set(transport, link);
    link.subscribers.add(subscriber);
    if (link.subscribers.size === 1) {
      link.stopListening = transport.listen(
        (message) => link.receive(message),
        () => link.interrupt(),
      );
    }
    return link;
  }

  interrupt() {
    for (const call of [...this.calls.values()]) {
      const { action } = call.request;
      const message = `"${action}" was still open when the page was left`;
      call.abandon(new ChannelError("UNDELIVERABLE", { status: "undeliverable", message, recoverable: true, action }));
    }
  }

  /** @param {Subscriber} subscriber */
  leave(subscriber) {
    if (!this.subscribers.delete(subscriber) || this.subscribers.size > 0) return;
    this.stopListening();
    this.backlog = new Backlog();
  }

  get channels() {
    return [...new Set([...this.subscribers].map((subscriber) => subscriber.channel))];
  }

  /**
   * The channels that a message may be for. Two may have an action of one name, but a reply's id tells them apart.
   * @param {unknown} json
   */
  channelsFor(json) {
    const call = this.calls.get(answeredId(json));
    const asker = call && [...this.subscribers].find(({ calls }) => calls.has(call));
    return asker ? [asker.channel] : this.channels;
  }

  /**
   * @param {Subscriber} subscriber
   * @param {Envelope["type"]} type
   * @param {string} id
   * @param {Payload} payload
   * @param {() => unknown} givenData For the log: the data, with the properties that aren't sent.
   */
  send({ channel, transport }, type, id, payload, givenData) {
    const envelope = makeEnvelope(type, id, payload);
    // First, since a transport may answer before it returns.
    recordTraffic("web", () => redactEnvelope({ ...envelope, payload: { ...payload, data: givenData() } }, [channel]));
    transport.send(JSON.stringify(envelope));
  }

  /**
   * @param {Subscriber} subscriber
   * @param {ChannelRequest} request
   * @param {Payload} payload
   * @param {api.RequestOptions<any>} options
   * @param {() => unknown} givenData
   */
  call(subscriber, request, payload, options, givenData) {
    const id = newCorrelationId("web");
    const call = new Call(request, options, (wasAnswered) => {
      if (!this.calls.delete(id)) return;
      subscriber.calls.delete(call);
      this.endedCalls.set(id, wasAnswered ? "duplicate-reply" : "late-reply");
      if (this.endedCalls.size > ENDED_CALLS_KEPT) this.endedCalls.delete(this.endedCalls.keys().next().value ?? id);
    });
    this.calls.set(id, call);
    subscriber.calls.add(call);
    try {
      this.send(subscriber, "request", id, payload, givenData);
    } catch (cause) {
      const message = `"${request.action}" couldn't be sent: ${cause instanceof Error ? cause.message : cause}`;
      call.abandon(
        new ChannelError("UNDELIVERABLE", { status: "undeliverable", message, action: request.action, cause }),
      );
    }
    return call.result;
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
      const call = this.calls.get(answeredId(json));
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
    const pass = new Pass();
    return shapes.every((shape) => shape.read(payload.data ?? {}, pass, IN_ENVELOPE) === FAILED)
      ? pass.error()
      : undefined;
  }

  /**
   * @param {string} id
   * @param {Payload} payload
   */
  receiveResponse(id, payload) {
    const call = this.calls.get(id);
    if (!call) throw this.strayReply(id, payload);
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
    const call = this.calls.get(id);
    if (!call?.isAcknowledged || call.request.completion !== payload.action) throw this.strayReply(id, payload);
    call.answer({ ...payload, status: payload.status ?? "success" });
  }

  /**
   * @param {string} id
   * @param {Payload} payload
   */
  strayReply(id, { action }) {
    const code = this.endedCalls.get(id) ?? "orphan-reply";
    const reasons = {
      "late-reply": "came after the page had stopped waiting",
      "duplicate-reply": "came after its request had been answered",
      "orphan-reply": "answers no request that is waiting for it",
    };
    return new MessageError(code, `the reply "${action}" ${reasons[code]}`);
  }

  /** @param {Payload} payload */
  receiveEvent({ action, data }) {
    const channels = this.channels.filter((channel) => channel.events.has(action));
    if (channels.length === 0) throw new MessageError("unknown-action", `the app sent the unknown event "${action}"`);
    const subject = `the event "${action}"`;
    const values = new Map();
    let fault;
    for (const channel of channels) {
      try {
        values.set(channel, convertData(channel.eventFrom(action, "native").data, "read", data, subject, IN_ENVELOPE));
      } catch (error) {
        fault ??= error;
      }
    }
    // An event doesn't name its channel, so it goes to those that can read it.
    if (values.size === 0) throw fault;
    this.backlog.take(action, () => {
      for (const { channel, listeners } of [...this.subscribers]) {
        if (values.has(channel)) notify(listeners, action, values.get(channel));
      }
    });
  }
}

/**
 * @param {Subscriber["listeners"]} listeners
 * @param {string} action
 * @param {unknown} data
 */
export function notify(listeners, action, data) {
  for (const entry of [...listeners]) {
    if (entry.action === action && listeners.has(entry))
      runHandler(`the event "${action}"`, () => entry.listener(data));
  }
}

/**
 * Adds a listener, and gives the function that removes it.
 * @param {Subscriber["listeners"]} listeners
 * @param {string} action
 * @param {(data: any) => unknown} listener
 */
export function subscribe(listeners, action, listener) {
  if (typeof listener !== "function") throw new TypeError(`the listener of "${action}" must be a function`);
  const entry = { action, listener };
  listeners.add(entry);
  return () => void listeners.delete(entry);
}
