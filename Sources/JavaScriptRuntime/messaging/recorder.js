import { MessageError } from "../errors.js";
import { randomName } from "../objects.js";
import { observed } from "../observed.js";
import { asFault, report, settings } from "../settings.js";

/** @import * as api from "../api.js" */

/** Writes traffic as the JSON Lines that `uigen validate` reads. */
export class LogWriter {
  /**
   * @param {(line: string) => void} write
   * @param {{ session?: string }} [options]
   */
  constructor(write, { session = `web-${randomName()}` } = {}) {
    this.write = write;
    this.session = session;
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
}

/** @param {string} line */
export function writeToConsole(line) {
  console.log("%s", `[uigen] ${line}`);
}

/** @type {{ destination: string, recorder: LogWriter | undefined } | undefined} */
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
  if (destination === "console") return new LogWriter(writeToConsole);
  // Not an import, which bundlers would try to follow.
  const files = /** @type {any} */ (globalThis).process?.getBuiltinModule?.("node:fs");
  if (files) return new LogWriter((line) => files.appendFileSync(destination, `${line}\n`));
  report(new MessageError("recording-failed", `UIGEN_LOG names a file, but only "console" works here`));
  return undefined;
}

/**
 * Records a message if recording is on, and only then pays for redacting it.
 * @param {api.Side} from
 * @param {() => unknown} redactedBody
 * @param {unknown} [error] Why the page dropped it.
 * @param {(recorder: { session: string }) => string | undefined} [findSession] Without it, the recorder's own.
 */
export function recordTraffic(from, redactedBody, error, findSession) {
  if (error && from === "web") observed.by?.dropped(redactedBody, error);
  const recorder = currentRecorder();
  if (!recorder) return;
  try {
    recorder.record(redactedBody(), from, error ? asFault(error).code : undefined, findSession?.(recorder));
  } catch (cause) {
    report(new MessageError("recording-failed", "a message couldn't be redacted", cause));
  }
}
