import { LogWriter, writeToConsole } from "../messaging/recorder.js";
import { convert } from "../values/pass.js";
import { shapeInLog } from "./node.js";
import { redactCommand, redactOutbound, secretsOfNodes } from "./traffic.js";

/** @import * as api from "../api.js" */

/** The writer of a log that a page makes itself, which also takes what travels by the page's own means. */
export class Recorder extends LogWriter {
  /** @param {{ session?: string }} [options] */
  static console(options) {
    return new Recorder(writeToConsole, options);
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
