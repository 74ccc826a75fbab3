import { TabValue } from "../tab-storage.js";
import { snapshot } from "../tap/snapshot.js";
import { Notices } from "./notices.js";

/** @import { Item } from "../types.js" */
/** @import { Log } from "./log.js" */

/** The page's own storage shares the quota. */
const CHARACTERS_CARRIED = 1_000_000;
/** Stands for the web bridge of an earlier page. */
const EARLIER_BRIDGE = {};

const carriedLog = new TabValue("log");

/**
 * Leaves the redacted records for the tab's next page, so that a test sees the faults of every page that it visited.
 * @param {Log} log
 */
export function leaveForNextPage(log) {
  log.update();
  const items = [];
  let size = 0;
  for (const item of log.items.map(packItem).reverse()) {
    size += JSON.stringify(item).length;
    if (size > CHARACTERS_CARRIED) break;
    items.unshift(item);
  }
  const { lastId } = log;
  for (const kept of [items, []]) {
    while (log.items.length > kept.length) log.dropOldest();
    if (carriedLog.write({ items: kept, notices: log.notices.all, omitted: log.omitted, lastId })) return;
  }
  // The page has all but filled the storage, and one error is enough to fail a test.
  const notices = log.notices.all.filter((notice) => notice.severity === "error").slice(0, 1);
  carriedLog.write({ items: [], notices, omitted: log.omitted, lastId });
}

/**
 * Puts what the last page left in the place of the log's records.
 * @param {Log} log
 */
export function takeFromLastPage(log) {
  const carried = carriedLog.read();
  if (!carried) return;
  carriedLog.write(undefined);
  const { items, notices, omitted, lastId } = carried;
  Object.assign(log, { items: [], size: 0, omitted, lastId, hasLostUnchecked: false, notices: new Notices() });
  for (const notice of notices) log.note(notice);
  for (const item of items) log.keep(unpackItem(item));
  log.noteNewSchema();
}

/**
 * An unredacted record is still whole, so a later page's schema can check it and hide its secrets.
 * @param {Item} item
 */
function packItem({ entry, line, data, isOpen, sighting }) {
  if (!entry.isUnredacted || !sighting) return { entry, line, data, isOpen };
  const { from, time, place, dropped, unwritable, isRedacted, web } = sighting;
  return { entry, line, data, isOpen, seen: { from, time, place, dropped, unwritable, isRedacted, isBridges: !!web } };
}

/**
 * @param {ReturnType<typeof packItem>} packed
 * @returns {Item}
 */
function unpackItem({ seen, ...item }) {
  if (!seen) return item;
  const { text } = snapshot(JSON.parse(item.line).body);
  const web = seen.isBridges ? EARLIER_BRIDGE : undefined;
  return { ...item, sighting: { ...seen, text, web, earlierSession: item.entry.session } };
}
