/** @import * as api from "../api.js" */
/** @import { Log } from "./log.js" */

/**
 * @param {Log} log
 * @returns {api.Report}
 */
export function reportOf(log) {
  log.update();
  /** @param {"error" | "warning"} wanted */
  const faultsOf = (wanted) =>
    log.faults
      .filter((fault) => fault.severity === wanted)
      .map(({ code, name, from, pointer, message }) => ({ code, name, from, pointer, message }));
  const report = {
    log: log.lines.map((line) => `${line}\n`).join(""),
    messages: log.items.map(({ entry, data }) => ({
      from: entry.from,
      name: entry.name,
      data: JSON.parse(data ?? "null"),
      unredacted: entry.isUnredacted,
      dropped: entry.status === "dropped" && entry.isClosed,
    })),
    faults: faultsOf("error"),
    warnings: faultsOf("warning"),
    open: log.items.filter((item) => item.isOpen).map((item) => item.entry.name),
    omitted: log.omitted,
  };
  // Without `undefined`, which test drivers pass on in different ways.
  return JSON.parse(JSON.stringify(report));
}
