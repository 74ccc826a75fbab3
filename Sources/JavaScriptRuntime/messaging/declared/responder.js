import { ChannelError, MessageError } from "../../errors.js";
import { report } from "../../settings.js";
import { rememberRecent } from "../open-calls.js";

/** @import { Channel, ChannelRequest } from "../channel.js" */
/** @import { Subscriber } from "../link.js" */
/** @import { RecordID } from "../open-calls.js" */

/**
 * The way back to the asker of one request.
 * @typedef {object} Reply
 * @property {(result: unknown) => void} succeed Throws if the result doesn't fit.
 * @property {(code: unknown, message: string) => boolean} fail Whether there is a template to say it in.
 * @property {boolean} hasCode Whether a failure carries its code.
 */

/** @typedef {{ id: RecordID, subscriber: Subscriber, action: string, reply: Reply, controller: AbortController }} Task */

/** The words of the failures that any request may be answered with. */
const BUILT_IN_FAILURES = ["UNSUPPORTED", "INVALID_REQUEST", "HANDLER_ERROR", "CANCELLED"];

/** Runs the handlers of the other side's requests, and answers each at most once. */
export class Responder {
  constructor() {
    /** @type {Set<Task>} */
    this.tasks = new Set();
    /** @type {Map<RecordID, Channel>} */
    this.recent = new Map();
  }

  /**
   * Notes a request, so that a cancel which crosses its answer is no fault.
   * @param {RecordID} id
   * @param {Channel} channel
   */
  note(id, channel) {
    rememberRecent(this.recent, id, channel);
  }

  /**
   * @param {RecordID} id
   * @param {Channel} channel
   */
  tasksOf(id, channel) {
    return [...this.tasks].filter((task) => task.id === id && task.subscriber.channel === channel);
  }

  /**
   * @param {Omit<Task, "action" | "controller">} asked
   * @param {ChannelRequest} request
   * @param {(call: object) => unknown} handle
   */
  async run(asked, request, handle) {
    const task = { ...asked, action: request.action, controller: new AbortController() };
    const { signal } = task.controller;
    this.tasks.add(task);
    try {
      /** @type {(code: any, message?: string) => ChannelError<any>} */
      const error = (code, message) => new ChannelError(code, { message });
      const result = await handle({ signal, error });
      if (!signal.aborted) task.reply.succeed(result);
    } catch (error) {
      // A cancelled handler is expected to give up by throwing.
      const hasGivenUp = error instanceof ChannelError || /** @type {any} */ (error)?.name === "AbortError";
      if (!signal.aborted) answerThrown(task, request, error);
      else if (!hasGivenUp) report(handlerFault(task, error));
    } finally {
      this.tasks.delete(task);
    }
  }

  /**
   * Tells handlers to stop. What they go on to give is not sent.
   * @param {Iterable<Task>} tasks
   */
  cancel(tasks) {
    for (const task of [...tasks]) {
      this.tasks.delete(task);
      task.controller.abort();
    }
  }

  /**
   * Fails the requests that a client which closes was still handling.
   * @param {Subscriber} subscriber
   */
  dismiss(subscriber) {
    const tasks = [...this.tasks].filter((task) => task.subscriber === subscriber);
    this.cancel(tasks);
    for (const { reply, action } of tasks) {
      reply.fail(subscriber.channel.codeOf("CANCELLED"), `the handler of "${action}" has gone away`);
    }
  }
}

/**
 * @param {Task} task
 * @param {ChannelRequest} request
 * @param {unknown} error
 */
function answerThrown(task, request, error) {
  const { channel } = task.subscriber;
  const { reply, action } = task;
  // One with an action is the failure of a request that the handler made, and no answer to this one.
  if (error instanceof ChannelError && (error.action ?? action) === action) {
    const code = BUILT_IN_FAILURES.includes(error.code) ? channel.codeOf(error.code) : error.code;
    const isBuiltIn = BUILT_IN_FAILURES.some((word) => channel.codeOf(word) === code);
    const isDeclared = request.errors?.includes(error.code) ?? ["string", "number"].includes(typeof code);
    if (isBuiltIn || isDeclared || !reply.hasCode) {
      const isOwnWord = request.errors?.includes(error.code);
      if (!reply.fail(isOwnWord ? error.code : code, error.message)) report(handlerFault(task, error));
      return;
    }
  }
  report(handlerFault(task, error));
  reply.fail(channel.codeOf("HANDLER_ERROR"), `the handler of "${action}" failed`);
}

/**
 * @param {Task} task
 * @param {unknown} cause
 */
function handlerFault({ action }, cause) {
  return new MessageError("handler-failed", `the handler of the request "${action}" failed`, cause);
}
