import { runtime } from "../runtime.js";
import { exampleOf } from "./examples.js";

/** @import { Channel } from "../../JavaScriptRuntime/messaging/channel.js" */
/** @import * as api from "../api.js" */
/** @import { Ask } from "../types.js" */

/**
 * One way in which the app could answer.
 * @typedef {object} Choice
 * @property {string} label
 * @property {api.ReplyOptions} options
 * @property {unknown} [example] Without one, there is no data to edit.
 */

/**
 * @param {Ask} ask
 * @returns {Choice[]}
 */
export function choicesOfAnswer({ form, id, event, channel, request, item }) {
  const sent = JSON.parse(item.data ?? "{}");
  if (form === "unknown") {
    return [
      { label: "Reply", options: {}, example: sent.jsonrpc ? { jsonrpc: sent.jsonrpc, id, result: {} } : { id } },
    ];
  }
  if (form === "bridge") {
    if (!event) return [{ label: "Reply", options: {}, example: sent }];
    return Object.values(event.replies ?? {}).map((reply) => ({
      label: reply.event === event.event ? "Reply" : reply.event,
      options: { event: reply.event },
      example: reply.data && (exampleOf(reply.data) ?? null),
    }));
  }
  const example = request ? request.result && (exampleOf(request.result) ?? null) : {};
  const canFail = form === "gbg" || channel?.layout?.template("failure", "native");
  const builtIn = ["HANDLER_ERROR", "CANCELLED", "UNSUPPORTED"].map((word) => channel?.codeOf(word) ?? word);
  const codes = canFail ? [...new Set([...(request?.errors ?? []), ...builtIn])] : [];
  return [
    { label: "Success", options: {}, example },
    ...codes.map((error) => ({ label: `Error ${error}`, options: { error } })),
  ];
}

/**
 * The messages with which the app answers, in order.
 * @param {Ask} ask
 * @param {any} data
 * @param {api.ReplyOptions} options
 * @returns {unknown[]}
 */
export function messagesOfAnswer(ask, data, { event, error }) {
  const { form, id, action, component, channel, request } = ask;
  if (form === "unknown") return [data];
  if (form === "bridge") {
    const echo = JSON.parse(ask.item.sighting?.text ?? "{}").data;
    return [{ id, component, event: event ?? action, data: data ?? echo ?? {} }];
  }
  const failure = error === undefined ? undefined : { code: error, message: "The inspector answered for the app." };
  if (form === "declared") {
    const kind = failure ? "failure" : "success";
    const template = channel?.layout?.template(kind, "native");
    if (!template) throw new Error(`${channel?.name} has no template for the app's ${kind}`);
    return [template.write({ id, action, data, ...failure })];
  }

  /** @param {object} payload */
  const response = (payload) => runtime.makeEnvelope("response", String(id), { action, ...payload });
  if (failure) {
    const { status, recoverable } = new runtime.ChannelError(failure.code);
    return [response({ status, error: { ...failure, recoverable } })];
  }
  const acknowledgement = request?.acknowledgement && exampleOf(request.acknowledgement);
  if (request?.completion) {
    const completion = gbgEvent(request.completion, { ...data, correlationId: id });
    return [response({ status: "acknowledged", data: acknowledgement }), completion];
  }
  if (acknowledgement && !request?.result) return [response({ status: "acknowledged", data: data ?? acknowledgement })];
  return [response({ status: "success", data: data ?? undefined })];
}

/**
 * @param {string} action
 * @param {unknown} data
 */
function gbgEvent(action, data) {
  return runtime.makeEnvelope("event", runtime.newCorrelationId("inspector"), { action, data: data ?? {} });
}

/** The events and requests that the app may start, by the page's schemas. */
export function appCalls() {
  return runtime.observed.channels.flatMap((channel) => {
    const events = [...channel.events.values()].filter((event) => event.from !== "web");
    return [
      ...events.map((entry) => ({ channel, entry, kind: /** @type {const} */ ("event") })),
      ...[...channel.methodsFrom("native").values()].map((entry) => ({
        channel,
        entry,
        kind: /** @type {const} */ ("request"),
      })),
    ];
  });
}

let appCallCount = 0;

/**
 * @param {Channel | undefined} channel Without one, it is in GBGBridge's envelope.
 * @param {"event" | "request"} kind
 * @param {string} action
 * @param {unknown} data
 */
export function messageOfCall(channel, kind, action, data) {
  if (!channel?.layout) return gbgEvent(action, data);
  const id = channel.layout.idKind === "int" ? ++appCallCount : String(++appCallCount);
  return channel.layout.template(kind, "native")?.write({ id, action, data });
}

/**
 * The answer to `capability.query` of an app that has all that the page's schemas name.
 * @param {string} platform
 */
export function allCapabilities(platform) {
  const requests = runtime.observed.channels.flatMap((channel) =>
    channel.layout ? [] : Object.values(channel.methods),
  );
  const entries = requests.map((request) => [
    request.capability ?? request.action,
    { supported: true, version: "1.0" },
  ]);
  return { environment: platform, hostVersion: "inspector", capabilities: Object.fromEntries(entries) };
}
