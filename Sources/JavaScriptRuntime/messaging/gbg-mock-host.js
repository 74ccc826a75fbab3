import { ChannelError, MessageError, WireError } from "../errors.js";
import { report } from "../settings.js";
import { parseJSON } from "../values/codec.js";
import { CAPABILITY_QUERY } from "./channel.js";
import { makeEnvelope, newCorrelationId, readEnvelope } from "./envelope.js";
import { notify } from "./link.js";
import { MockHost, mockHostOf } from "./mock-host.js";
import { convertData, IN_ENVELOPE } from "./payloads.js";

/** @import * as api from "../api.js" */
/** @import { Channel, ChannelRequest, Handlers } from "./channel.js" */
/** @import { Envelope, Payload } from "./envelope.js" */

/** A mock host that speaks GBGBridge's envelope. */
class GBGMockHost extends MockHost {
  /**
   * @param {Channel} channel
   * @param {Handlers} [handlers]
   * @param {api.MockHostOptions} [options]
   */
  constructor(channel, handlers, options = {}) {
    super(channel, handlers, {
      receive: (text) => this.receive(text).catch(report),
      sendEvent: (action, { type, data }) => {
        const json = convertData(type, "write", data, `"${action}"`, IN_ENVELOPE);
        this.post("event", newCorrelationId("mock-event"), { action, data: json });
      },
    });
    this.options = options;
  }

  /**
   * @param {Envelope["type"]} type
   * @param {string} id
   * @param {Payload} payload
   */
  post(type, id, payload) {
    this.deliver(JSON.stringify(makeEnvelope(type, id, payload)));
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
    const handler =
      request === CAPABILITY_QUERY ? () => this.capabilities() : this.channel.handlerIn(this.handlers, request);
    if (!handler)
      return failure(new ChannelError("UNSUPPORTED", { status: "unsupported", message: `${subject} is missing` }));
    let data;
    try {
      data = convertData(request.data, "read", json, subject, IN_ENVELOPE);
      const result = await handler(data, call);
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

  capabilities() {
    const { hostVersion = "mock", capabilities } = this.options;
    const handled = Object.values(this.channel.methods).filter((request) =>
      this.channel.handlerIn(this.handlers, request),
    );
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

/** @param {Channel} channel */
export function $mockHost(channel) {
  return mockHostOf(GBGMockHost, channel);
}
