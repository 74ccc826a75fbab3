import { MessageError, WireError } from "../errors.js";
import { shapeInLog } from "../nodes/node.js";
import { redactCommand, redactOutbound, secretsOfNodes } from "../nodes/traffic.js";
import { randomName } from "../objects.js";
import { observed } from "../observed.js";
import { report, settings } from "../settings.js";
import { convert } from "../values/shape.js";

/** @import * as api from "../api.js" */

/** Writes traffic as the JSON Lines that `uigen validate` reads. */
export class Recorder {
  /**
   * @param {(line: string) => void} write
   * @param {{ session?: string }} [options]
   */
  constructor(write, { session = `web-${randomName()}` } = {}) {
    this.write = write;
    this.session = session;
  }

  /** @param {{ session?: string }} [options] */
  static console(options) {
    return new Recorder((line) => console.log("%s", `[uigen] ${line}`), options);
  }

  /**
   * @param {unknown} body
   * @param {api.Side} from
   * @param {string} [dropped] The code of the error with which the page dropped it.
   * @param {string} [session]
   */
  record(body, from, dropped, session = this.session) {
    try {
      this.write(JSON.stringify({ from, time: Date.now(), session, uigenDropped: dropped, body }));
    } catch (error) {
      report(new MessageError("recording-failed", "a record couldn't be written", error));
    }
  }

  /**
   * @param {unknown} node
   * @param {api.CodingOptions} [options]
   */
  recordTree(node, options) {
    const secrets = secretsOfNodes();
    const shape = shapeInLog(node);
    const json = convert(shape, "write", node, { ...options, hidesPlaceholders: secrets.exist });
    this.record(secrets.redact(json, [shape]), "web");
  }

  /**
   * @param {unknown} json
   * @param {unknown} messageType
   */
  recordOutbound(json, messageType) {
    this.record(redactOutbound(json, messageType), "native");
  }

  /**
   * @param {{ message: unknown }} json
   * @param {unknown} commandType
   */
  recordCommand(json, commandType) {
    this.record(redactCommand(json, commandType), "web");
  }
}

/** @type {{ destination: string, recorder: Recorder | undefined } | undefined} */
let switchedOn;

/** The recorder that the page set, or else the one that `UIGEN_LOG` asks for. */
export function currentRecorder() {
  if (settings.recorder) return settings.recorder;
  const { UIGEN_LOG, process } = /** @type {any} */ (globalThis);
  const destination = UIGEN_LOG ?? process?.env?.UIGEN_LOG;
  if (!destination) return undefined;
  if (switchedOn?.destination !== destination) switchedOn = { destination, recorder: recorderFor(destination) };
  return switchedOn?.recorder;
}

/** @param {string} destination */
function recorderFor(destination) {
  if (destination === "console") return Recorder.console();
  // Not an import, which bundlers would try to follow.
  const files = /** @type {any} */ (globalThis).process?.getBuiltinModule?.("node:fs");
  if (files) return new Recorder((line) => files.appendFileSync(destination, `${line}\n`));
  report(new MessageError("recording-failed", `UIGEN_LOG names a file, but only "console" works here`));
  return undefined;
}

/** @type {WeakMap<object, { count: number, byCounter: WeakMap<object, string> }>} */
const sessionsByRecorder = new WeakMap();

/**
 * Each transport counts its ids from 1, so that a log can pair them only if each further one has a session of its own.
 * @param {{ session: string }} recorder
 * @param {object} counter
 */
function sessionOf(recorder, counter) {
  const sessions = sessionsByRecorder.get(recorder) ?? { count: 0, byCounter: new WeakMap() };
  sessionsByRecorder.set(recorder, sessions);
  if (!sessions.byCounter.has(counter)) {
    sessions.byCounter.set(
      counter,
      ++sessions.count === 1 ? recorder.session : `${recorder.session}/${sessions.count}`,
    );
  }
  return sessions.byCounter.get(counter);
}

/**
 * Records a message if recording is on, and only then pays for redacting it.
 * @param {api.Side} from
 * @param {() => unknown} redactedBody
 * @param {unknown} [error] Why the page dropped it.
 * @param {object} [counter] The one that its transport takes ids from.
 */
export function recordTraffic(from, redactedBody, error, counter) {
  if (error && from === "web") observed.by?.dropped(redactedBody, error);
  const recorder = currentRecorder();
  if (!recorder) return;
  try {
    const isOurs = error instanceof WireError || error instanceof MessageError;
    const dropped = isOurs ? error.code : error ? "undeliverable" : undefined;
    recorder.record(redactedBody(), from, dropped, counter && sessionOf(recorder, counter));
  } catch (cause) {
    report(new MessageError("recording-failed", "a message couldn't be redacted", cause));
  }
}
