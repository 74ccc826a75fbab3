import { TabValue } from "../tab-storage.js";
import { Notices } from "./notices.js";

/** @import { Log } from "./log.js" */

/** The page's own storage shares the quota. */
const CHARACTERS_CARRIED = 500_000;

const carriedLog = new TabValue("log");

/**
 * Leaves the redacted records for the tab's next page, so that a test sees the faults of every page that it visited.
 * @param {Log} log
 */
export function leaveForNextPage(log) {
  log.update();
  for (const budget of [CHARACTERS_CARRIED, 0]) {
    while (log.items.length > 0 && log.size > budget) log.dropOldest();
    const items = log.items.map(({ entry, line, data, isOpen }) => ({ entry, line, data, isOpen }));
    if (carriedLog.write({ items, notices: log.notices.all, dropped: log.dropped, lastId: log.lastId })) return;
  }
}

/**
 * Puts what the last page left in the place of the log's records.
 * @param {Log} log
 */
export function takeFromLastPage(log) {
  const carried = carriedLog.read();
  if (!carried) return;
  carriedLog.write(undefined);
  const { items, notices, dropped, lastId } = carried;
  Object.assign(log, { items: [], size: 0, dropped, lastId, notices: new Notices() });
  for (const notice of notices) log.note(notice);
  for (const item of items) log.keep(item);
  log.revision += 1;
  log.updateSoon();
}
