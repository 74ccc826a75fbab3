/** @import * as api from "./api.js" */

/** A value that doesn't fit its type. */
export class WireError extends Error {
  /**
   * @param {api.WireErrorCode} code
   * @param {string} pointer
   * @param {string} expected
   * @param {string} found
   * @param {string} [subject] The message that held the value.
   */
  constructor(code, pointer, expected, found, subject) {
    const place = [subject, pointer && `at ${pointer}`].filter(Boolean).join(" ");
    super(`${place && `${place}: `}expected ${expected}, but found ${found}`);
    this.name = "WireError";
    this.code = code;
    this.pointer = pointer;
    this.expected = expected;
    this.found = found;
  }
}

/** A message that has no place in the conversation, or that couldn't be delivered or handled. */
export class MessageError extends Error {
  /**
   * @param {api.MessageErrorCode} code
   * @param {string} message
   * @param {unknown} [cause]
   */
  constructor(code, message, cause) {
    super(cause instanceof Error ? `${message}: ${cause.message}` : message);
    this.name = "MessageError";
    this.code = code;
    this.cause = cause;
  }
}

/**
 * A request that ended without its result.
 * @template {api.ErrorCode} [Code=string]
 */
export class ChannelError extends Error {
  /**
   * @param {Code} code
   * @param {api.ChannelErrorOptions} [options]
   */
  constructor(code, { status, message = String(code ?? "the request failed"), recoverable, action, cause } = {}) {
    super(message);
    this.name = "ChannelError";
    this.code = code;
    this.status = status ?? (code === "CANCELLED" ? "cancelled" : code === "UNSUPPORTED" ? "unsupported" : "error");
    this.recoverable = recoverable ?? this.status === "cancelled";
    this.action = action;
    this.cause = cause;
  }
}
