import { ChannelError, MessageError } from "../../errors.js";
import { report } from "../../settings.js";
import { parseJSON } from "../../values/codec.js";
import { OpenCalls, whenRefused } from "../open-calls.js";
import { currentRecorder } from "../recorder.js";
import { Outbox } from "./outbox.js";
import { byRank, Reading } from "./reading.js";
import { readRecordData } from "./record-data.js";
import { redactReading, redactUnread } from "./redaction.js";
import { Responder } from "./responder.js";

/** @import * as api from "../../api.js" */
/** @import { Channel, ChannelRequest } from "../channel.js" */
/** @import { Exchange, Link, Subscriber } from "../link.js" */

const RECORD_SUBJECT = "a channel's record";

/**
 * A link's traffic in declared envelopes, where both sides may ask. The page and a mock host each have one.
 * @implements {Exchange}
 */
export class DeclaredExchange {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    /** @type {api.Side} */
    this.peer = link.side === "web" ? "native" : "web";
    this.peerName = link.side === "web" ? "the app" : "the page";
    this.calls = new OpenCalls();
    this.outbox = new Outbox(link);
    this.responder = new Responder();
  }

  /** @type {Exchange["writeData"]} */
  writeData(channel, kind, given, subject) {
    return this.outbox.writeData(channel, kind, given, subject);
  }

  /** @type {Exchange["recordDropped"]} */
  recordDropped(channel, kind, action, given, error) {
    this.outbox.recordDropped(channel, kind, action, given, error);
  }

  /** @type {Exchange["sendEvent"]} */
  sendEvent(subscriber, action, data, given) {
    const { outbox } = this;
    const hasId = outbox.template(subscriber.channel, "event")?.paths.has("id");
    const id = hasId ? outbox.nextId(subscriber.channel) : undefined;
    whenRefused(outbox.send(subscriber, "event", { id, action, data }, given), report);
  }

  /** @type {Exchange["ask"]} */
  ask(subscriber, request, data, given, options) {
    const { outbox } = this;
    const [id, action] = [outbox.nextId(subscriber.channel), request.action];
    return this.calls.start(id, subscriber, request, options, {
      send: () => outbox.send(subscriber, "request", { id, action, data }, given),
      cancel:
        outbox.template(subscriber.channel, "cancel") && (() => outbox.post(subscriber, "cancel", { id, action })),
    });
  }

  /** @param {unknown} message A record, or its JSON. */
  receive(message) {
    let record = message;
    try {
      if (typeof message === "string") record = parseJSON(message, RECORD_SUBJECT);
    } catch (error) {
      return this.refuse(record, error);
    }
    const contenders = Reading.contenders(record, this.link.transports.keys(), this.peer);
    const reading =
      contenders.find((one) => this.takes(one)) ?? contenders.find((one) => this.knows(one)) ?? contenders[0];
    if (!reading) {
      const fault = new MessageError("unknown-record", `${this.peerName} sent a record that fits no template`);
      return this.refuse(record, fault);
    }
    if (currentRecorder()) this.link.record(this.peer, () => this.redact(reading, contenders), this.faultIn(reading));
    try {
      const { kind } = reading.template;
      if (kind === "request") this.receiveRequest(reading);
      else if (kind === "event") this.receiveEvent(reading, contenders);
      else if (kind === "cancel") this.receiveCancel(reading);
      else this.receiveAnswer(reading);
    } catch (error) {
      report(error);
    }
  }

  /**
   * @param {unknown} record
   * @param {unknown} fault
   */
  refuse(record, fault) {
    this.link.record(this.peer, () => redactUnread(record, [...this.link.transports.keys()]), fault);
    report(fault);
  }

  /**
   * Whether a channel is waiting for such a record.
   * @param {Reading} reading
   */
  takes({ channel, template, isAllowed, id }) {
    if (template.kind === "cancel") return this.responder.tasksOf(id, channel).length > 0;
    if (!template.isCall) return this.calls.waiting.get(id)?.channel === channel;
    return isAllowed && this.link.channels.includes(channel);
  }

  /**
   * Whether a channel can at least say what is wrong with the record, or that it comes too late.
   * @param {Reading} reading
   */
  knows(reading) {
    const { channel, template, entry, id } = reading;
    if (template.kind === "cancel") return this.responder.recent.get(id) === channel;
    return (template.isCall ? entry : this.answeredRequest(reading)) !== undefined;
  }

  /** @param {Reading} reading */
  answeredRequest({ channel, id }) {
    const asked = this.calls.waiting.get(id) ?? this.calls.ended.get(id);
    return asked?.channel === channel ? asked.request : undefined;
  }

  /** @param {Reading} reading */
  typeOfData(reading) {
    return reading.template.kind === "success" ? this.answeredRequest(reading)?.result : reading.entry?.data;
  }

  /**
   * Why a record will be refused, which redaction may keep the log from showing.
   * @param {Reading} reading
   */
  faultIn(reading) {
    try {
      checkTypes(reading);
      readRecordData(this.typeOfData(reading), reading, RECORD_SUBJECT);
      return undefined;
    } catch (error) {
      return error;
    }
  }

  /**
   * @param {Reading} reading
   * @param {Reading[]} contenders
   */
  redact(reading, contenders) {
    const owners = contenders.filter((one) => this.knows(one));
    return redactReading(reading, owners, (one) => this.typeOfData(one), this.link.secrets);
  }

  /** @param {Reading} reading */
  receiveRequest(reading) {
    const { channel, id, action } = reading;
    const request = this.takes(reading) ? /** @type {ChannelRequest} */ (reading.entry) : undefined;
    const subscriber = request && this.link.handlerOwner(channel, request);
    const transport = /** @type {api.Transport} */ (subscriber?.transport ?? this.link.transports.get(channel));
    const reply = this.outbox.replyTo({ channel, transport }, reading, request);
    const canAnswer = typeof id === "string" || typeof id === "number";
    if (canAnswer) this.responder.note(id, channel);
    const subject = `the request "${action}"`;
    /** @type {unknown} */
    let data;
    try {
      checkTypes(reading);
      if (subscriber) data = readRecordData(request.data, reading, subject);
    } catch (error) {
      if (canAnswer) reply.fail(channel.codeOf("INVALID_REQUEST"), /** @type {Error} */ (error).message);
      throw error;
    }
    if (subscriber) {
      const handler = channel.handlerIn(subscriber.handlers, request);
      return void this.responder.run({ id, subscriber, reply }, request, (call) => handler?.(data, call));
    }
    const isAnswered = reply.fail(channel.codeOf("UNSUPPORTED"), `${subject} has no handler`);
    if (!request) throw this.unexpected(reading);
    if (!isAnswered) throw new MessageError("undeliverable", `${subject} has no handler`);
  }

  /**
   * @param {Reading} reading
   * @param {Reading[]} contenders
   */
  receiveEvent(reading, contenders) {
    checkTypes(reading);
    if (!this.takes(reading)) throw this.unexpected(reading);
    const { action } = reading;
    const takers = contenders.filter((one) => byRank(one, reading) === 0 && this.takes(one));
    const subject = `the event "${action}"`;
    const readers = takers.map((one) => [one.channel, () => readRecordData(one.entry?.data, one, subject)]);
    this.link.deliver(action, new Map(/** @type {[Channel, () => unknown][]} */ (readers)));
  }

  /**
   * The fault of a request or an event that no channel takes.
   * @param {Reading} reading
   */
  unexpected({ channel, template, entry, action }) {
    if (entry && this.link.channels.includes(channel)) {
      const message = `${channel.name}'s ${template.kind} "${action}" comes only from ${this.link.side}`;
      return new MessageError("wrong-direction", message);
    }
    return new MessageError("unknown-action", `${this.peerName} sent the unknown ${template.kind} "${action}"`);
  }

  /** @param {Reading} reading */
  receiveCancel(reading) {
    checkTypes(reading);
    if (!this.takes(reading) && !this.knows(reading)) {
      throw new MessageError("orphan-reply", `${this.peerName} cancelled a request that it hadn't made`);
    }
    this.responder.cancel(this.responder.tasksOf(reading.id, reading.channel));
  }

  /** @param {Reading} reading */
  receiveAnswer(reading) {
    const { channel, template, record, id } = reading;
    const call = this.takes(reading) ? this.calls.waiting.get(id)?.call : undefined;
    const fault = reading.typeFault();
    if (fault) {
      call?.fail(fault);
      throw fault;
    }
    if (!call) {
      const request = this.answeredRequest(reading);
      if (request && this.calls.excuse(id)) return;
      throw this.calls.strayReply(request && id, request ? `the answer to "${request.action}"` : "an answer");
    }
    const { action, result } = call.request;
    try {
      if ((reading.action ?? action) !== action) {
        throw new MessageError("mismatched-reply", `"${action}" was answered as "${reading.action}"`);
      }
      if (template.kind === "success") {
        return call.succeed(result && readRecordData(result, reading, `the result of "${action}"`));
      }
      const code = template.read("code", record);
      const message = template.read("message", record) ?? `"${action}" failed`;
      throw new ChannelError(code, { status: channel.statusOf(code), message, action });
    } catch (error) {
      call.fail(error);
    }
  }
}

/** @param {Reading} reading */
function checkTypes(reading) {
  const fault = reading.typeFault();
  if (fault) throw fault;
}
