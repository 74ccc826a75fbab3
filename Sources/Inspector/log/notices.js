/** @import { Fault } from "../../Viewer/types.js" */

/** @typedef {Fault & { name?: string, from?: "web" | "native" }} Notice */

/** Of each severity, so that warnings can't crowd out an error. */
const NOTICES_KEPT = 100;
/** A message or a pointer may quote a key of any length. */
const LONGEST_NOTICE = 500;

/** The first faults that have no record, or whose record has gone. */
export class Notices {
  constructor() {
    /** @type {Notice[]} */
    this.all = [];
  }

  /**
   * Says whether it was kept.
   * @param {Notice} notice
   */
  add(notice) {
    notice = {
      ...notice,
      message: notice.message.slice(0, LONGEST_NOTICE),
      pointer: notice.pointer?.slice(0, LONGEST_NOTICE),
    };
    const alike = this.all.filter((one) => one.severity === notice.severity);
    if (alike.length > NOTICES_KEPT) return false;
    if (notice.name === undefined && alike.some((one) => one.message === notice.message)) return false;
    const message = `more ${notice.severity}s than these ${NOTICES_KEPT} have no record, and are left out`;
    this.all.push(
      alike.length < NOTICES_KEPT ? notice : { severity: notice.severity, code: "limit-exceeded", message },
    );
    return true;
  }
}
