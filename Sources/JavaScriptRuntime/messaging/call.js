import { ChannelError, WireError } from "../errors.js";
import { LONGEST_TIMEOUT, runHandler } from "../settings.js";
import { $exempting } from "../values/closed.js";
import { convertData, IN_ENVELOPE } from "./payloads.js";

/** @import * as api from "../api.js" */
/** @import { ChannelRequest } from "./channel.js" */
/** @import { Payload } from "./envelope.js" */

/** @typedef {"answered" | "abandoned" | "lost"} Ending */

const DEFAULT_TIMEOUT = 30000;

/** A request that is waiting for its response, or for its completion. */
export class Call {
  /**
   * @param {ChannelRequest} request
   * @param {api.RequestOptions<any>} options
   * @param {(ending: Ending) => void} onEnd
   */
  constructor(request, options, onEnd) {
    this.request = request;
    this.options = options;
    this.onEnd = onEnd;
    this.isAcknowledged = false;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
    /** @type {(result: unknown) => void} */
    this.resolve = () => {};
    /** @type {(error: unknown) => void} */
    this.reject = () => {};
    this.result = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
    this.abort = () => this.abandon(abortReason(options.signal));
    options.signal?.addEventListener("abort", this.abort);
    this.wait("response", options.timeout ?? request.timeout ?? DEFAULT_TIMEOUT);
  }

  /**
   * @param {string} awaited
   * @param {number} milliseconds
   */
  wait(awaited, milliseconds) {
    clearTimeout(this.timer);
    if (milliseconds > LONGEST_TIMEOUT) return;
    const { action } = this.request;
    this.timer = setTimeout(() => {
      const message = `"${action}" got no ${awaited} within ${milliseconds} ms`;
      this.abandon(new ChannelError("TIMEOUT", { status: "timeout", message, recoverable: true, action }));
    }, milliseconds);
  }

  /** @param {Ending} ending */
  end(ending) {
    clearTimeout(this.timer);
    this.options.signal?.removeEventListener("abort", this.abort);
    this.onEnd(ending);
  }

  /**
   * Stops waiting, though the host may still answer.
   * @param {unknown} error
   */
  abandon(error) {
    this.end("abandoned");
    this.reject(error);
  }

  /**
   * Stops waiting for a request that the other side never got, or has given up.
   * @param {unknown} error
   */
  lose(error) {
    this.end("lost");
    this.reject(error);
  }

  /** @param {unknown} error */
  fail(error) {
    this.end("answered");
    this.reject(error);
  }

  /**
   * Takes a response or a completion in GBGBridge's envelope.
   * @param {Payload} payload
   */
  answer({ status, data, error }) {
    const { action, result } = this.request;
    const isCompletion = this.isAcknowledged;
    try {
      if (status === undefined || (status === "error" && !error)) {
        const expected = `the field "${status ? "error" : "status"}"`;
        throw new WireError("missing-field", "/payload", expected, "nothing", `the response to "${action}"`);
      }
      if (status === "acknowledged") return this.acknowledge(data);
      if (status !== "success") {
        const message = `"${action}" was answered with the status ${status}`;
        throw new ChannelError(error?.code ?? status.toUpperCase(), { message, ...error, status, action });
      }
      const type = result && isCompletion ? $exempting(result, ["correlationId"]) : result;
      this.succeed(type && convertData(type, "read", data, `the result of "${action}"`, IN_ENVELOPE));
    } catch (failure) {
      // The completion of a request whose acknowledgement was at fault is still to come.
      if (this.isAcknowledged && status === "acknowledged" && this.request.completion) this.abandon(failure);
      else this.fail(failure);
    }
  }

  /** @param {unknown} data */
  acknowledge(data) {
    const { action, acknowledgement, completion, result } = this.request;
    const subject = `the acknowledgement of "${action}"`;
    this.isAcknowledged = true;
    const value = convertData(acknowledgement, "read", data, subject, IN_ENVELOPE);
    if (completion) this.wait("completion", this.options.completionTimeout ?? Infinity);
    runHandler(subject, () => this.options.onAcknowledged?.(value));
    if (completion) return;
    if (acknowledgement || !result) return this.succeed(undefined);
    const message = `"${action}" was acknowledged, but declares no completion to bring its result`;
    throw new ChannelError("NO_RESULT", { status: "acknowledged", message, action });
  }

  /** @param {unknown} result */
  succeed(result) {
    this.end("answered");
    this.resolve(result);
  }
}

/**
 * Older web views give a signal no reason.
 * @param {api.AbortSignalLike | undefined} signal
 */
export function abortReason(signal) {
  return signal?.reason ?? new DOMException("The request was aborted.", "AbortError");
}
