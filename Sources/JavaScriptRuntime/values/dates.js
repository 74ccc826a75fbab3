import { textFormat } from "./formats.js";
import { OTHER } from "./numbers.js";
import { fail } from "./pass.js";
import { scalar } from "./scalars.js";

/** @import { Pass } from "./pass.js" */
/** @import { Conversion } from "./shape.js" */

const DATE_PATTERN = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DAYS_OF_MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const YEARS = "a date in the years 0000 to 9999";

/**
 * `Date.parse` would not do: it takes 30 February, and engines differ on long fractions.
 * @param {string} text
 */
function parseDate(text) {
  if (!DATE_PATTERN.test(text)) return undefined;
  const pair = (/** @type {number} */ at) => (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
  const [year, month, day] = [pair(0) * 100 + pair(2), pair(5), pair(8)];
  const hasLeapDay = month === 2 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  if (day < 1 || day > (hasLeapDay ? 29 : (DAYS_OF_MONTHS[month - 1] ?? 0))) return undefined;

  const zone = text.length - (text.endsWith("Z") ? 1 : 6);
  const offset = text[zone] === "Z" ? 0 : (pair(zone + 1) * 60 + pair(zone + 4)) * (text[zone] === "-" ? -1 : 1);
  let milliseconds = 0;
  for (let at = 20; at < 23; at++) milliseconds = milliseconds * 10 + (at < zone ? text.charCodeAt(at) - 48 : 0);
  const minutes = (daysSince1970(year, month, day) * 24 + pair(11)) * 60 + pair(14) - offset;
  return new Date((minutes * 60 + pair(17)) * 1000 + milliseconds);
}

/**
 * `Date.UTC` is slower, and takes the years below 100 for 19xx.
 * @param {number} year
 * @param {number} month
 * @param {number} day
 */
function daysSince1970(year, month, day) {
  // Counted from March, so that a leap day is its year's last.
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719469;
}

/** @param {Date} date */
function isInYears(date) {
  const year = date.getUTCFullYear();
  return year >= 0 && year <= 9999;
}

/** @type {(value: unknown, pass: Pass, format: (date: Date) => unknown) => unknown} */
function writeDate(value, pass, format) {
  if (!(value instanceof Date)) return fail(pass, "wrong-type", "a Date", value);
  if (isInYears(value)) return format(value);
  const found = Number.isNaN(value.getTime()) ? "an invalid Date" : "another year";
  return fail(pass, "out-of-range", YEARS, value, { found });
}

/**
 * A date as a number of units since 1970.
 * @param {string} unit
 * @param {number} scale The milliseconds in one.
 */
function epochType(unit, scale) {
  /** @type {Conversion} */
  const read = (json, pass) => {
    if (typeof json !== "number") return fail(pass, "wrong-type", `a number of ${unit} since 1970`, json);
    // `Math.round` alone takes a negative half towards zero.
    const date = new Date(Math.sign(json) * Math.round(Math.abs(json) * scale));
    return isInYears(date) ? date : fail(pass, "out-of-range", YEARS, json);
  };
  return scalar(OTHER, read, (value, pass) => writeDate(value, pass, (date) => date.getTime() / scale));
}

export const $date = /* @__PURE__ */ textFormat("an RFC 3339 date with an offset", parseDate, (value, pass) =>
  writeDate(value, pass, (date) => date.toISOString()),
);

export const $day = /* @__PURE__ */ textFormat(
  "a day, as YYYY-MM-DD",
  (text) => (text.length === 10 ? parseDate(`${text}T00:00:00Z`) : undefined),
  (value, pass) => writeDate(value, pass, (date) => date.toISOString().slice(0, 10)),
);

export const $seconds = /* @__PURE__ */ epochType("seconds", 1000);
export const $milliseconds = /* @__PURE__ */ epochType("milliseconds", 1);
