import { Scalar, wellFormed } from "./scalars.js";
import { OTHER } from "./shape.js";

/** @import { Pass } from "./pass.js" */

const URL_PATTERN = /^[A-Za-z][A-Za-z0-9+.-]*:[!-~\x80-\uffff]+$/;
const UUID_PATTERN = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/i;
const DATE_PATTERN = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DAYS_OF_MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/**
 * The reader of a type that is a string on the wire.
 * @param {string} expected
 * @param {(text: string) => unknown} parse Gives `undefined` for text of another form.
 * @returns {(json: unknown, pass: Pass) => unknown}
 */
function formatReader(expected, parse) {
  return (json, pass) => {
    if (typeof json !== "string") return pass.fail("wrong-type", expected, json);
    return parse(json) ?? pass.fail("invalid-format", expected, json);
  };
}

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

/** @param {string} text */
function parseBase64(text) {
  // Both decoders below would skip white space. They refuse every other fault.
  if (["\n", " ", "\r", "\t", "\f"].some((space) => text.includes(space))) return undefined;
  try {
    if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(text);
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  if ("toBase64" in bytes) return /** @type {any} */ (bytes).toBase64();
  let binary = "";
  // In pieces, since a call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

export const urlShape = new Scalar(
  OTHER,
  formatReader("an absolute URL", (text) => (URL_PATTERN.test(text) ? wellFormed(text) : undefined)),
);

export const uuidShape = new Scalar(
  OTHER,
  formatReader("a UUID", (text) => (UUID_PATTERN.test(text) ? text : undefined)),
);

const YEARS = "a date in the years 0000 to 9999";

/** @param {Date} date */
function isInYears(date) {
  const year = date.getUTCFullYear();
  return year >= 0 && year <= 9999;
}

/**
 * @param {(date: Date) => unknown} format
 * @returns {(value: unknown, pass: Pass) => unknown}
 */
function dateWriter(format) {
  return (value, pass) => {
    if (!(value instanceof Date)) return pass.fail("wrong-type", "a Date", value);
    if (isInYears(value)) return format(value);
    const found = Number.isNaN(value.getTime()) ? "an invalid Date" : "another year";
    return pass.fail("out-of-range", YEARS, value, { found });
  };
}

/**
 * A date as a number of units since 1970.
 * @param {string} unit
 * @param {number} scale The milliseconds in one.
 */
function epochShape(unit, scale) {
  /** @type {(json: unknown, pass: Pass) => unknown} */
  const read = (json, pass) => {
    if (typeof json !== "number") return pass.fail("wrong-type", `a number of ${unit} since 1970`, json);
    // `Math.round` alone takes a negative half towards zero.
    const date = new Date(Math.sign(json) * Math.round(Math.abs(json) * scale));
    return isInYears(date) ? date : pass.fail("out-of-range", YEARS, json);
  };
  return new Scalar(
    OTHER,
    read,
    dateWriter((date) => date.getTime() / scale),
  );
}

export const dateShape = new Scalar(
  OTHER,
  formatReader("an RFC 3339 date with an offset", parseDate),
  dateWriter((date) => date.toISOString()),
);

export const dayShape = new Scalar(
  OTHER,
  formatReader("a day, as YYYY-MM-DD", (text) => (text.length === 10 ? parseDate(`${text}T00:00:00Z`) : undefined)),
  dateWriter((date) => date.toISOString().slice(0, 10)),
);

export const secondsShape = epochShape("seconds", 1000);
export const millisecondsShape = epochShape("milliseconds", 1);

export const bytesShape = new Scalar(OTHER, formatReader("standard base64", parseBase64), (value, pass) =>
  value instanceof Uint8Array ? toBase64(value) : pass.fail("wrong-type", "a Uint8Array", value),
);
