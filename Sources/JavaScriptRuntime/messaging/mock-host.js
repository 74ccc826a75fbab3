import { ChannelError, MessageError, WireError } from "../errors.js";
import { checkHandlers, report } from "../settings.js";
import { parseJSON } from "../values/codec.js";
import { CAPABILITY_QUERY } from "./channel.js";
import { installedMocks } from "./client.js";
import { makeEnvelope, newCorrelationId, readEnvelope } from "./envelope.js";
import { notify, subscribe } from "./link.js";
import { convertData, IN_ENVELOPE } from "./payloads.js";

/** @import * as api from "../api.js" */
/** @import { Channel, ChannelRequest } from "./channel.js" */
/** @import { Envelope, Payload } from "./envelope.js" */
/** @import { Subscriber } from "./link.js" */

/** @typedef {Record<string, ((data: any, call: api.MockCall<any>) => unknown) | undefined>} MockHandlers */

/** Stands in for the app's end of a channel. Its messages cross as JSON and arrive later, as the app's do. */
export class MockHost {
  /**
   * @param {Channel} channel
   * @param {MockHandlers} [handlers]
   * @param {api.MockHostOptions} [options]
   */
  constructor(channel, handlers = {}, options = {}) {
    checkHandlers(`the mock of ${channel.name}`, handlers, Object.keys(channel.methods));
    this.channel = channel;
    this.handlers = handlers;
    this.options = options;
    /** @type {Subscriber["listeners"]} */
    this.listeners = new Set();
    /** @type {Set<(message: unknown) => void>} */
    this.receivers = new Set();
    /** @type {api.Transport} */
    this.transport = {
      send: (text) => queueMicrotask(() => this.receive(text).catch(report)),
      listen: (receive) => {
        this.receivers.add(receive);
        return () => void this.receivers.delete(receive);
      },
    };
  }

  install() {
    installedMocks.set(this.channel, this.transport);
    return this;
  }

  uninstall() {
    if (installedMocks.get(this.channel) === this.transport) installedMocks.delete(this.channel);
  }

  /**
   * @param {string} action
   * @param {(data: any) => unknown} listener
   */
  on(action, listener) {
    this.channel.eventFrom(action, "web");
    return subscribe(this.listeners, action, listener);
  }

  /**
   * @param {string} action
   * @param {unknown} [data]
   */
  send(action, data) {
    const json = convertData(this.channel.eventFrom(action, "native").data, "write", data, `"${action}"`, IN_ENVELOPE);
    this.post("event", newCorrelationId("mock-event"), { action, data: json });
  }

  /**
   * @param {Envelope["type"]} type
   * @param {string} id
   * @param {Payload} payload
   */
  post(type, id, payload) {
    const text = JSON.stringify(makeEnvelope(type, id, payload));
    queueMicrotask(() => {
      for (const receive of this.receivers) receive(text);
    });
  }

  /** @param {string} text */
  async receive(text) {
    const { type, correlationId, payload } = readEnvelope(parseJSON(text));
    const { action, data } = payload;
    if (type === "event") {
      const event = this.channel.eventFrom(action, "web");
      return notify(this.listeners, action, convertData(event.data, "read", data, `"${action}"`, IN_ENVELOPE));
    }
    if (type !== "request") throw new MessageError("wrong-direction", `the page sent the response "${action}"`);

    const request = this.channel.requests.get(action) ?? { action };
    let isAcknowledged = false;
    const acknowledge = (/** @type {unknown} */ value) => {
      if (isAcknowledged) throw new MessageError("duplicate-reply", `"${action}" was already answered`);
      const json = convertData(request.acknowledgement, "write", value, `"${action}"`, IN_ENVELOPE);
      isAcknowledged = true;
      this.post("response", correlationId, { action, status: "acknowledged", data: json });
    };
    const outcome = await this.answer(request, data, { acknowledge });
    if (!isAcknowledged) return this.post("response", correlationId, { action, ...outcome });
    if (!request.completion) return;
    const completion = { ...outcome, action: request.completion, data: { ...outcome.data, correlationId } };
    this.post(
      "event",
      newCorrelationId("mock-event"),
      outcome.error ? completion : { ...completion, status: undefined },
    );
  }

  /**
   * @param {ChannelRequest} request
   * @param {unknown} json
   * @param {api.MockCall<any>} call
   * @returns {Promise<Omit<Payload, "action">>}
   */
  async answer(request, json, call) {
    const subject = `the mock of "${request.action}"`;
    const handler = request === CAPABILITY_QUERY ? () => this.capabilities() : this.handlerOf(request);
    if (!handler)
      return failure(new ChannelError("UNSUPPORTED", { status: "unsupported", message: `${subject} is missing` }));
    let data;
    try {
      data = convertData(request.data, "read", json, subject, IN_ENVELOPE);
      const result = await handler.call(this.handlers, data, call);
      const isEmpty = !request.result || (result === undefined && request.acknowledgement && !request.completion);
      return {
        status: "success",
        data: isEmpty ? undefined : convertData(request.result, "write", result, subject, IN_ENVELOPE),
      };
    } catch (error) {
      if (error instanceof ChannelError) return failure(error);
      if (!data && error instanceof WireError)
        return failure(new ChannelError("INVALID_REQUEST", { message: error.message }));
      const fault = new MessageError("handler-failed", `${subject} failed`, error);
      report(fault);
      return failure(new ChannelError("HANDLER_ERROR", { message: fault.message }));
    }
  }

  /** @param {ChannelRequest} request */
  handlerOf(request) {
    const [method] = Object.entries(this.channel.methods).find(([, candidate]) => candidate === request) ?? [];
    return method === undefined ? undefined : this.handlers[method];
  }

  capabilities() {
    const { hostVersion = "mock", capabilities } = this.options;
    const handled = Object.values(this.channel.methods).filter((request) => this.handlerOf(request));
    const supported = handled.map((request) => [
      request.capability ?? request.action,
      { supported: true, version: "1.0" },
    ]);
    return { environment: "mock", hostVersion, capabilities: { ...Object.fromEntries(supported), ...capabilities } };
  }
}

/**
 * @param {ChannelError} error
 * @returns {Omit<Payload, "action">}
 */
function failure({ status, code, message, recoverable }) {
  return {
    status: status === "cancelled" || status === "unsupported" ? status : "error",
    error: { code, message, recoverable },
  };
}

/**
 * The base of a generated mock host.
 * @param {Channel} channel
 */
export function declareMockHost(channel) {
  return class extends MockHost {
    /**
     * @param {MockHandlers} [handlers]
     * @param {api.MockHostOptions} [options]
     */
    constructor(handlers, options) {
      super(channel, handlers, options);
    }
  };
}
