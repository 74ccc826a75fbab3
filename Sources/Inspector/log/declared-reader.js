import { runtime } from "../runtime.js";
import { errorFault, faultOfError, faultsOfData, nameIn } from "./faults.js";

/** @import { Side } from "../../JavaScriptRuntime/api.js" */
/** @import { Channel, ChannelRequest } from "../../JavaScriptRuntime/messaging/channel.js" */
/** @import { Reading } from "../../JavaScriptRuntime/messaging/declared/reading.js" */
/** @import { Ask, Meaning, Sighting } from "../types.js" */
/** @import { Pairing } from "./pairing.js" */

/**
 * @param {unknown} json
 * @param {Sighting} sighting
 * @param {Channel[]} channels Those of its transport.
 * @param {Pairing} pairing
 * @returns {Meaning}
 */
export function readDeclaredMessage(json, sighting, channels, pairing) {
  const { from } = sighting;
  const secrets = channels.find((channel) => channel.secrets.exist)?.secrets;
  const contenders = runtime.Reading.contenders(json, channels, from);

  /** @param {Reading} reading */
  const keyOf = ({ channel, template, id }) => {
    const isAnswer = template.kind === "success" || template.kind === "failure";
    const isPages = isAnswer === (from === "native");
    return JSON.stringify(["declared", pairing.sessionOfChannel(sighting, channel.routes), isPages, id]);
  };
  /** @param {Reading} reading */
  const askOf = (reading) => {
    const ask = reading.template.isCall ? undefined : pairing.find(keyOf(reading));
    return ask && (ask.channel ?? reading.channel) === reading.channel ? ask : undefined;
  };
  /** @param {Reading} one */
  const typeOfData = (one) => (one.template.kind === "success" ? askOf(one)?.request?.result : one.entry?.data);

  const owners = contenders.filter((one) => one.entry ?? askOf(one)?.request);
  const reading = owners.find((one) => one.isAllowed) ?? owners[0] ?? contenders[0];
  if (!reading) {
    const faults = [errorFault("unknown-record", "it fits no template of the channel's envelope")];
    return { kind: "other", name: "?", body: runtime.redactUnread(json, channels), faults, isUnredacted: !secrets };
  }

  const { channel, template, id, action } = reading;
  const ask = askOf(reading);
  const body = runtime.redactReading(reading, owners, typeOfData, secrets);
  const path = template.spread?.path ?? template.paths.get("data") ?? template.paths.get("json") ?? [];
  const dataPointer = runtime.pointerTo(path);
  /** @type {Meaning} */
  const meaning = {
    kind: template.kind === "success" || template.kind === "failure" ? "reply" : template.kind,
    name: nameIn(ask?.action ?? template.read("action", body)),
    body,
    data: template.read("json", body) ?? template.read("data", body),
    dataPointer,
    faults: faultsOfReading(reading, ask, typeOfData(reading), dataPointer),
    isUnredacted: owners.length === 0 && !secrets,
    session: pairing.sessionOfChannel(sighting, channel.routes),
    status: template.kind === "failure" ? (channel.statusOf(template.read("code", json)) ?? "error") : undefined,
    answers: ask,
  };
  if (template.kind === "request") {
    const request = /** @type {ChannelRequest | undefined} */ (reading.entry);
    meaning.opens = { key: keyOf(reading), form: "declared", id, action, channel, request, timeout: request?.timeout };
  }
  return meaning;
}

/**
 * @param {Reading} reading
 * @param {Ask | undefined} ask
 * @param {ChannelRequest["data"]} type
 * @param {string} dataPointer
 */
function faultsOfReading(reading, ask, type, dataPointer) {
  const { channel, template, entry, action, record } = reading;
  const typeFault = reading.typeFault();
  if (typeFault) return [faultOfError(typeFault)];
  const subject = `${template.kind} "${nameIn(action)}"`;
  if (template.isCall && !entry) {
    const names = (template.kind === "request" ? channel.requests : channel.events).keys();
    return [errorFault("unknown-action", `${channel.name} has no ${subject}${runtime.suggestionFor(action, names)}`)];
  }
  if (entry && !reading.isAllowed) return [errorFault("wrong-direction", `the ${subject} comes from the other side`)];
  if (ask && (action ?? ask.action) !== ask.action) {
    return [errorFault("mismatched-reply", `its request was "${nameIn(ask.action)}"`)];
  }
  if (!type || ask?.state === "cancelled") return [];
  const read = () => runtime.readRecordData(type, reading, "");
  return faultsOfData(runtime.shapeOf(type), template.read("data", record), dataPointer, read);
}
