// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.
// swift-format-ignore-file

enum EmbeddedReportAssets {
  static let styles: StaticString = ###"""
/* Sizes are in pixels, and variables have a prefix, since a shadow root gets the page's. The narrow layout comes first. */

:host,
:root {
  --uv-paper: #fff;
  --uv-surface: #f6f7fa;
  --uv-line: #e1e4ec;
  --uv-ink: #1c2130;
  --uv-faint: #5c6478;
  --uv-accent: #4f46e5;
  --uv-tint: #eef0ff;
  --uv-green: #0b7350;
  --uv-amber: #955400;
  --uv-amber-tint: #fff6e5;
  --uv-red: #be2f55;
  --uv-red-tint: #fff0f3;
  --uv-blue: #0b66b5;
  --uv-mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
  --uv-sans: -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Helvetica, Arial, sans-serif;
}

@media (prefers-color-scheme: dark) {
  :host,
  :root {
    --uv-paper: #12141c;
    --uv-surface: #1a1d28;
    --uv-line: #2c3142;
    --uv-ink: #e5e8f2;
    --uv-faint: #9ca4ba;
    --uv-accent: #a5abff;
    --uv-tint: #242748;
    --uv-green: #6fd6ac;
    --uv-amber: #f0b866;
    --uv-amber-tint: #2a2318;
    --uv-red: #ff93ad;
    --uv-red-tint: #2d1a24;
    --uv-blue: #7fc0ff;
  }
}

.uigen-viewer {
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
  min-height: 0;
  container-type: inline-size;
  color-scheme: light dark;
  background: var(--uv-paper);
  color: var(--uv-ink);
  font: 13px / 1.45 var(--uv-sans);
  overflow-wrap: anywhere;
  -webkit-text-size-adjust: 100%;
}

.uigen-viewer * {
  box-sizing: border-box;
}

.uigen-viewer :focus-visible {
  outline: 2px solid var(--uv-accent);
  outline-offset: -2px;
}

.uigen-viewer [data-tone="error"] {
  --uv-tone: var(--uv-red);
  --uv-wash: var(--uv-red-tint);
}

.uigen-viewer [data-tone="warning"] {
  --uv-tone: var(--uv-amber);
  --uv-wash: var(--uv-amber-tint);
}

.uigen-viewer [data-tone="open"] {
  --uv-tone: var(--uv-accent);
  --uv-wash: var(--uv-tint);
}

/* The toolbar. */

.uv-toolbar {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  padding: 8px 12px;
  border-bottom: 1px solid var(--uv-line);
}

.uv-search,
.uv-control {
  height: 30px;
  margin: 0;
  padding: 0 9px;
  border: 1px solid var(--uv-line);
  border-radius: 7px;
  background: var(--uv-paper);
  color: inherit;
  font: inherit;
  white-space: nowrap;
}

.uv-search {
  flex: 1 1 70px;
  min-width: 0;
  appearance: none;
}

.uv-control {
  max-width: 150px;
  text-overflow: ellipsis;
  cursor: pointer;
}

.uv-control:hover {
  background: var(--uv-surface);
}

.uv-control[aria-pressed="true"] {
  background: var(--uv-tint);
  color: var(--uv-accent);
}

.uv-count {
  margin-left: 6px;
  color: var(--uv-tone, var(--uv-faint));
  font-weight: 600;
}

.uv-views {
  display: flex;
}

.uv-views > :first-child {
  border-radius: 7px 0 0 7px;
}

.uv-views > :last-child {
  border-left: 0;
  border-radius: 0 7px 7px 0;
}

/* On a phone, the toolbar then fits on one line. */
@container (max-width: 480px) {
  .uv-idle {
    display: none;
  }

  .uv-toolbar select {
    flex: 1 1 100%;
    order: 1;
    max-width: 100%;
  }
}

/* iOS zooms in on a field with smaller text. */
@media (pointer: coarse) {
  .uv-search {
    font-size: 16px;
  }

  .uv-search,
  .uv-control {
    height: 36px;
  }
}

/* What both views share. */

.uv-scroller {
  --uv-gutter: 62px;
  --uv-lane: calc(100% - var(--uv-gutter) - 32px);
  --uv-inset: 12px;

  flex: 1;
  min-height: 0;
  overflow: auto;
  overscroll-behavior: contain;
  scroll-padding-top: 72px;
}

.uv-notice {
  margin: 0;
  padding: 16px;
  color: var(--uv-faint);
  text-align: center;
}

.uv-notice:empty,
.uv-loose:empty,
.uv-preview:empty {
  display: none;
}

.uv-loose {
  padding-top: 10px;
}

.uv-list,
.uv-sequence {
  margin: 0;
  padding: 0;
  list-style: none;
}

.uv-entry {
  --uv-side: var(--uv-faint);

  display: flow-root;
  position: relative;
}

.uv-entry[data-from="web"] {
  --uv-side: var(--uv-accent);
}

.uv-entry[data-from="native"] {
  --uv-side: var(--uv-green);
}

.uv-row {
  display: grid;
  align-items: center;
  width: 100%;
  margin: 0;
  padding: 5px 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
}

.uv-row:hover,
.uv-row[aria-expanded="true"] {
  background: #8088a814;
}

.uv-when {
  display: flex;
  flex-direction: column;
  grid-area: when;
  padding-right: 10px;
  color: var(--uv-faint);
  font-size: 11px;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
  text-align: right;
  white-space: nowrap;
}

.uv-line {
  font-weight: 600;
}

.uv-label {
  display: flex;
  flex-wrap: wrap;
  grid-area: label;
  gap: 1px 6px;
  align-items: center;
  min-width: 0;
}

.uv-name {
  overflow: hidden;
  color: var(--uv-tone, inherit);
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.uv-entry[data-kind="reply"] .uv-name {
  font-weight: 400;
}

.uv-badge {
  --uv-tone: var(--uv-faint);
  --uv-wash: var(--uv-surface);

  padding: 0 6px;
  border-radius: 9px;
  background: var(--uv-wash);
  color: var(--uv-tone);
  font-size: 11px;
  font-weight: 500;
  white-space: nowrap;
}

.uv-arrow {
  position: relative;
  grid-area: arrow;
  border-top: 1.5px solid;
  color: var(--uv-tone, var(--uv-side));
}

.uv-entry[data-kind="reply"] .uv-arrow {
  border-top-style: dashed;
}

.uv-entry[data-from=""] .uv-arrow {
  border-top-style: dotted;
}

.uv-entry[data-kind="document"] .uv-arrow {
  visibility: hidden;
}

.uv-arrow::after {
  position: absolute;
  top: -4.5px;
  border: 4px solid transparent;
}

.uv-entry[data-from="web"] .uv-arrow::after {
  right: -5px;
  border-left: 7px solid;
  content: "";
}

.uv-entry[data-from="native"] .uv-arrow::after {
  left: -5px;
  border-right: 7px solid;
  content: "";
}

.uv-preview {
  grid-area: preview;
  overflow: hidden;
  color: var(--uv-faint);
  font: 11.5px / 1.6 var(--uv-mono);
  direction: ltr;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.uv-gap {
  position: relative;
  margin: 6px 0;
  padding: 4px 12px;
  border: dashed var(--uv-line);
  border-width: 1px 0;
  background: var(--uv-surface);
  color: var(--uv-faint);
  font-size: 12px;
  text-align: center;
}

/* The list. */

.uv-list .uv-row {
  grid-template:
    "when arrow label" auto
    "when . preview" auto / var(--uv-gutter) 28px minmax(0, 1fr);
  padding-right: 12px;
}

.uv-list .uv-arrow {
  width: 18px;
}

.uv-list .uv-entry:not(.uv-paired, :first-child) {
  border-top: 1px solid var(--uv-line);
}

.uv-list .uv-paired .uv-row {
  padding-top: 2px;
}

/* The sequence diagram. */

.uv-heading {
  position: sticky;
  z-index: 1;
  top: 0;
  padding-top: 8px;
  background: var(--uv-paper);
  box-shadow: 0 2px 3px var(--uv-paper);
}

.uv-session + .uv-session {
  border-top: 1px solid var(--uv-line);
}

.uv-heading h2 {
  display: -webkit-box;
  margin: 0 12px 6px;
  overflow: hidden;
  font-size: 13px;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.uv-sides {
  display: flex;
  justify-content: space-between;
  width: calc(var(--uv-lane) + 56px);
  margin-left: calc(var(--uv-gutter) - 28px);
}

.uv-sides span {
  width: 56px;
  border: 1px solid;
  border-radius: 6px;
  color: var(--uv-accent);
  font-size: 11.5px;
  font-weight: 600;
  line-height: 20px;
  text-align: center;
}

.uv-sides span + span {
  color: var(--uv-green);
}

.uv-sequence {
  position: relative;
  margin-bottom: 12px;
  padding: 2px 0 6px;
}

.uv-sequence::before {
  position: absolute;
  top: 0;
  bottom: 0;
  left: calc(var(--uv-gutter) - 1px);
  width: var(--uv-lane);
  border: solid var(--uv-line);
  border-width: 0 2px;
  content: "";
}

.uv-sequence .uv-row {
  grid-template:
    "when label" auto
    "when arrow" 8px
    "when preview" auto / var(--uv-gutter) calc(var(--uv-lane) + 1px);
}

.uv-sequence .uv-label {
  justify-content: center;
  padding: 0 10px;
}

.uv-sequence .uv-preview {
  padding: 0 10px;
  text-align: center;
}

/* Faults, outlines and details. */

.uv-fault,
.uv-outline,
.uv-exchange,
.uv-actions {
  margin: 2px 12px 10px var(--uv-inset);
}

.uv-fault {
  padding: 8px 10px;
  border-left: 3px solid var(--uv-tone);
  border-radius: 6px;
  background: var(--uv-wash);
}

.uv-fault p {
  margin: 0;
}

.uv-fault code {
  font: 11.5px / 1.6 var(--uv-mono);
}

.uv-fault-tags {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  align-items: baseline;
  color: var(--uv-tone);
}

.uv-fault-tags strong {
  font-size: 11px;
  letter-spacing: 0.04em;
  text-transform: uppercase;
}

.uv-pointer {
  color: var(--uv-ink);
}

.uv-message {
  font-weight: 600;
}

.uv-location {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
  align-items: baseline;
  justify-content: space-between;
  margin-top: 5px;
  padding: 3px 8px;
  border-radius: 5px;
  background: var(--uv-paper);
}

.uv-location code {
  white-space: pre-wrap;
}

.uv-place {
  color: var(--uv-faint);
  font-size: 11.5px;
}

.uv-fault .uv-hint {
  margin-top: 5px;
}

.uv-outline {
  padding: 6px 10px;
  border: 1px solid var(--uv-line);
  border-radius: 6px;
  background: var(--uv-paper);
  color: var(--uv-faint);
  font: 11.5px / 1.7 var(--uv-mono);
  list-style: none;
}

.uv-outline li {
  --uv-tone: var(--uv-ink);
  --uv-indent: calc(var(--uv-depth, 0) * 14px);

  padding-left: var(--uv-indent);
  overflow: hidden;
  background:
    repeating-linear-gradient(90deg, var(--uv-line) 0 1px, transparent 1px 14px) 3px 0 / var(--uv-indent) 100% no-repeat;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.uv-outline li[data-tone] {
  background-color: var(--uv-wash);
}

.uv-type,
.uv-depth {
  margin-right: 8px;
}

.uv-type {
  color: var(--uv-tone);
  font-weight: 600;
}

.uv-more {
  font-family: var(--uv-sans);
}

.uv-exchange {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  gap: 8px;
  padding-top: 4px;
}

.uv-record {
  border: 1px solid var(--uv-line);
  border-radius: 6px;
  background: var(--uv-surface);
}

.uv-facts,
.uv-note {
  margin: 6px 10px;
  color: var(--uv-faint);
  font-size: 12px;
}

.uv-facts strong {
  margin-right: 8px;
  color: var(--uv-ink);
  text-transform: capitalize;
}

.uv-body {
  max-height: 420px;
  margin: 0;
  padding: 0 10px 8px;
  overflow: auto;
  font: 11.5px / 1.55 var(--uv-mono);
  white-space: pre-wrap;
}

/* So that a form below it is in sight. */
.uv-exchange:has(+ .uv-actions) .uv-body {
  max-height: 170px;
}

.uv-body > * {
  unicode-bidi: isolate;
}

.uv-string {
  color: var(--uv-green);
}

.uv-literal {
  color: var(--uv-blue);
}

.uv-secret {
  color: var(--uv-faint);
}

.uigen-viewer mark {
  background: var(--uv-wash);
  color: var(--uv-tone);
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 3px;
  unicode-bidi: isolate;
}

@container (min-width: 760px) {
  .uv-scroller {
    --uv-gutter: 136px;
    --uv-lane: 300px;
  }

  .uv-entry {
    --uv-inset: calc(var(--uv-gutter) + 14px);
  }

  .uv-when {
    flex-direction: row;
    justify-content: space-between;
    padding: 0 14px 0 12px;
  }

  .uv-when > :not(.uv-line) {
    margin-left: auto;
  }

  .uv-list .uv-row {
    grid-template: "when arrow label preview" auto / var(--uv-gutter) 28px var(--uv-lane) minmax(0, 1fr);
  }

  .uv-sequence .uv-row {
    grid-template:
      "when label preview" auto
      "when arrow preview" 8px / var(--uv-gutter) calc(var(--uv-lane) + 1px) minmax(0, 1fr);
    padding: 3px 0 8px;
  }

  .uv-sequence .uv-when,
  .uv-sequence .uv-preview {
    align-self: end;
    margin-bottom: -4px;
    line-height: 16px;
  }

  .uv-sequence .uv-preview {
    padding: 0 12px 0 16px;
    text-align: left;
  }
}
/* The page around the viewer: the summary, the tabs and the coverage. */

html {
  color-scheme: light dark;
  -webkit-text-size-adjust: 100%;
}

body {
  display: flex;
  flex-direction: column;
  height: 100dvh;
  min-height: 420px;
  margin: 0;
  background: var(--uv-paper);
  color: var(--uv-ink);
  font: 13px / 1.45 var(--uv-sans);
  overflow-wrap: anywhere;
}

main {
  flex: 1;
  min-height: 0;
}

main > .behind {
  display: none;
}

:focus-visible {
  outline: 2px solid var(--uv-accent);
  outline-offset: -2px;
}

.summary {
  --outcome: var(--uv-green);

  padding: 12px 12px 0;
  border-top: 3px solid var(--outcome);
  border-bottom: 1px solid var(--uv-line);
  background: var(--uv-surface);
}

.summary[data-outcome="error"] {
  --outcome: var(--uv-red);
}

.summary[data-outcome="warning"] {
  --outcome: var(--uv-amber);
}

.summary h1 {
  margin: 0;
  font-size: 18px;
  line-height: 1.3;
}

.summary p {
  margin: 2px 0 0;
  color: var(--uv-faint);
}

.summary p::first-letter {
  text-transform: uppercase;
}

.summary nav {
  display: flex;
  flex-wrap: wrap-reverse;
  gap: 0 24px;
  align-items: center;
  justify-content: space-between;
  margin-top: 4px;
}

.tabs {
  display: flex;
  gap: 18px;
  align-self: flex-start;
}

.tab,
.code {
  border: 0;
  background: none;
  color: var(--uv-faint);
  font: inherit;
  white-space: nowrap;
  cursor: pointer;
}

.tab {
  margin-bottom: -1px;
  padding: 8px 0;
  border-bottom: 2px solid transparent;
  font-weight: 600;
}

.tab[aria-pressed="true"] {
  border-color: var(--uv-accent);
  color: var(--uv-ink);
}

.next {
  color: var(--uv-accent);
  font-weight: 400;
}

.next::after {
  content: " ↓" / "";
}

.codes {
  display: flex;
  gap: 6px;
  padding: 4px 0;
  overflow-x: auto;
  scrollbar-width: thin;
}

.code {
  padding: 2px 9px;
  border: 1px solid var(--uv-line);
  border-radius: 12px;
  background: var(--uv-paper);
  font-size: 12px;
}

.code strong,
.code:hover,
.tab:hover {
  color: var(--uv-ink);
}

.unscripted {
  margin: 16px 12px;
}

.coverage {
  box-sizing: border-box;
  height: 100%;
  padding: 4px max(12px, 100% - 860px) 24px 12px;
  overflow: auto;
}

.coverage strong {
  margin-right: 10px;
  font-size: 24px;
}

.bar {
  height: 8px;
  border-radius: 4px;
  background: linear-gradient(90deg, var(--uv-green) var(--used), var(--uv-line) 0);
}

.coverage h2 {
  margin: 24px 0 6px;
  font-size: 14px;
}

.coverage ul {
  margin: 0;
  padding: 0;
}

.coverage li {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  align-items: baseline;
  padding: 5px 0;
  border-top: 1px solid var(--uv-line);
  color: var(--uv-faint);
}

.coverage code {
  color: var(--uv-ink);
  font: 12px var(--uv-mono);
}

.coverage bdi {
  grid-column: 2;
  font-size: 12px;
}

@media (min-width: 760px) {
  .coverage li {
    grid-template-columns: 84px minmax(0, 1fr) auto;
  }

  .coverage bdi {
    grid-column: 3;
  }
}

"""###

  static let stylesHash: StaticString = ###"""
sha256-AlWcayVcLao1uKzv7+vCnjncLVR57nrmJywSBZnKX6Y=
"""###

  static let script: StaticString = ###"""
"use strict";
{
// Controls, and the characters that turn the direction of text.
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

function printableText(text) {
  return text.replace(UNPRINTABLE, (character) =>
    character === "\n" || character === "\t"
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function viewerElement(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) {
    if (child) element.append(typeof child === "string" ? printableText(child) : child);
  }
  return element;
}

function viewerButton(className, label, action) {
  const button = viewerElement("button", className, label);
  button.type = "button";
  button.addEventListener("click", action);
  return button;
}

function arrangeChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

const GROUPED_DIGITS = new Intl.NumberFormat("en-US");

function groupedDigits(count) {
  return GROUPED_DIGITS.format(count);
}

function countedNoun(count, noun) {
  return `${groupedDigits(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function spellDuration(milliseconds) {
  const size = Math.abs(milliseconds);
  if (size < 999.5) return `${Number(milliseconds.toFixed(size < 10 ? 1 : 0))} ms`;
  if (size < 100_000) return `${(milliseconds / 1000).toFixed(size < 10_000 ? 2 : 1)} s`;
  if (size < 6_000_000) return `${(milliseconds / 60_000).toFixed(1)} min`;
  return `${Number((milliseconds / 3_600_000).toPrecision(3))} h`;
}

class Turn {
  constructor(entry, send, start) {
    this.entry = entry;
    this.send = send;
    this.faults = [...(entry.faults ?? [])];
    this.replies = [];
    this.isOpen = entry.kind === "request" && !entry.isClosed;
    this.elapsed = timeBetween(start, entry.time);
    this.latency = entry.latency ?? timeBetween(send?.entry.time, entry.time);
    this.revision = 0;
  }

  get severity() {
    return this.faults.some((fault) => fault.severity === "error") ? "error" : this.faults[0]?.severity;
  }

  mentions(words) {
    const { name, kind, session, status, body, isUnredacted } = this.entry;
    const faults = this.faults.flatMap((fault) => [fault.severity, fault.code, fault.message, fault.pointer]);
    const text = [name, kind, session, status, body, isUnredacted ? "unredacted" : "", ...faults].join("\n");
    return mentionsAll(text, words);
  }
}

function mentionsAll(text, words) {
  const lowered = text.toLowerCase();
  return words.every((word) => lowered.includes(word));
}

function timeBetween(start, end) {
  const span = (end ?? Number.NaN) - (start ?? Number.NaN);
  return Number.isFinite(span) ? span : undefined;
}

class Conversation {
  constructor(limit = Number.POSITIVE_INFINITY) {
    this.limit = limit;
    this.turns = new Map();
    this.sessions = new Map();
    this.looseFaults = [];
    this.dropped = 0;
  }

  add(entry) {
    const session = this.sessions.get(entry.session ?? "") ?? { size: 0, start: undefined };
    this.sessions.set(entry.session ?? "", session);
    session.size += 1;
    session.start ??= entry.time;

    const send = entry.replyTo === undefined ? undefined : this.turns.get(entry.replyTo);
    const turn = new Turn(entry, send, session.start);
    this.turns.set(entry.id, turn);
    if (send) {
      send.replies.push(turn);
      if (entry.closes !== false) send.isOpen = false;
      send.revision += 1;
    }
    if (this.turns.size > this.limit) this.dropOldest();
  }

  addFault(fault, id) {
    const turn = id === undefined ? undefined : this.turns.get(id);
    if (turn) {
      turn.faults.push(fault);
      turn.revision += 1;
    } else if (this.looseFaults.push(fault) > this.limit) {
      this.looseFaults.shift();
    }
  }

  dropOldest() {
    const [oldest] = this.turns.values();
    if (!oldest) return;
    this.turns.delete(oldest.entry.id);
    this.dropped += 1 + (oldest.entry.omittedBefore ?? 0);
    for (const reply of oldest.replies) {
      reply.send = undefined;
      reply.revision += 1;
    }
    const session = this.sessions.get(oldest.entry.session ?? "");
    if (session && --session.size === 0) this.sessions.delete(oldest.entry.session ?? "");
  }

  get counts() {
    const turns = [...this.turns.values()];
    const faults = [...this.looseFaults, ...turns.flatMap((turn) => turn.faults)];
    const counts = { errors: 0, warnings: 0, open: turns.filter((turn) => turn.isOpen).length };
    for (const { severity, count = 1 } of faults) counts[severity === "error" ? "errors" : "warnings"] += count;
    return counts;
  }
}

function drawFault({ severity, code, message, pointer, hint, locations = [], omittedRepeats }) {
  const tags = viewerElement(
    "p",
    "uv-fault-tags",
    viewerElement("strong", "", severity),
    viewerElement("code", "", code),
    !!pointer && viewerElement("code", "uv-pointer", pointer),
  );
  const fault = viewerElement(
    "div",
    "uv-fault",
    tags,
    viewerElement("p", "uv-message", message),
    ...locations.map(drawLocation),
    !!hint && viewerElement("p", "uv-hint", viewerElement("strong", "", "Hint: "), hint),
    !!omittedRepeats && viewerElement("p", "uv-hint", `${groupedDigits(omittedRepeats)} more like it, left out.`),
  );
  fault.dataset.tone = severity;
  return fault;
}

function drawLocation({ file, line, column, label, excerpt }) {
  const place = viewerElement("bdi", "", `${file}:${line}:${column}`);
  const caption = viewerElement("span", "uv-place", place, !!label && ` · ${label}`);
  if (!excerpt) return viewerElement("div", "uv-location", caption);
  const [before, marked, after] = excerpt;
  const source = viewerElement("code", "", before.trimStart(), viewerElement("mark", "", marked), after);
  return viewerElement("div", "uv-location", source, caption);
}

class FilterBar {
  constructor(view, changed) {
    this.view = view;
    this.wantsFaults = false;
    this.wantsOpen = false;

    this.search = viewerElement("input", "uv-search");
    Object.assign(this.search, { type: "search", placeholder: "Filter", autocapitalize: "off", spellcheck: false });
    this.search.setAttribute("aria-label", "Filter");
    this.search.addEventListener("input", changed);

    this.sessions = viewerElement("select", "uv-control");
    this.sessions.setAttribute("aria-label", "Session");
    this.sessions.addEventListener("change", changed);
    this.allSessions = viewerElement("option", "", "All sessions");
    this.options = new Map();

    const toggle = (label, change) =>
      viewerButton("uv-control", label, () => {
        change();
        changed();
      });
    this.faults = toggle("Faults", () => (this.wantsFaults = !this.wantsFaults));
    this.open = toggle("Open", () => (this.wantsOpen = !this.wantsOpen));
    this.faultCount = this.faults.appendChild(viewerElement("span", "uv-count"));
    this.openCount = this.open.appendChild(viewerElement("span", "uv-count"));
    this.list = toggle("List", () => (this.view = "list"));
    this.sequence = toggle("Sequence", () => (this.view = "sequence"));

    const views = viewerElement("span", "uv-views", this.list, this.sequence);
    this.element = viewerElement("div", "uv-toolbar", this.search, this.sessions, this.faults, this.open, views);
  }

  get words() {
    return this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
  }

  get isNarrowed() {
    return this.wantsFaults || this.wantsOpen || this.words.length > 0;
  }

  reset(text = "") {
    this.search.value = text;
    this.wantsFaults = false;
    this.wantsOpen = false;
    this.allSessions.selected = true;
  }

  select(turns) {
    const { words } = this;
    const [session] = [...this.options].find(([, option]) => option.selected) ?? [];
    const matches = turns.filter(
      (turn) =>
        (session === undefined || (turn.entry.session ?? "") === session) &&
        (!this.wantsFaults || turn.faults.length > 0) &&
        (!this.wantsOpen || turn.isOpen) &&
        (words.length === 0 || turn.mentions(words)),
    );
    const sends = new Set(matches.map((turn) => turn.send ?? turn));
    return turns.filter((turn) => sends.has(turn.send ?? turn));
  }

  selectFaults(faults) {
    const { words } = this;
    if (this.wantsOpen) return [];
    return faults.filter((fault) => mentionsAll(`${fault.severity} ${fault.code} ${fault.message}`, words));
  }

  draw({ counts, sessions }) {
    this.faultCount.textContent = groupedDigits(counts.errors + counts.warnings);
    this.faultCount.dataset.tone = counts.errors > 0 ? "error" : counts.warnings > 0 ? "warning" : "";
    this.openCount.textContent = groupedDigits(counts.open);
    this.openCount.dataset.tone = counts.open > 0 ? "open" : "";
    this.open.classList.toggle("uv-idle", counts.open === 0 && !this.wantsOpen);
    this.faults.setAttribute("aria-pressed", String(this.wantsFaults));
    this.open.setAttribute("aria-pressed", String(this.wantsOpen));
    this.list.setAttribute("aria-pressed", String(this.view === "list"));
    this.sequence.setAttribute("aria-pressed", String(this.view === "sequence"));

    this.options = new Map(
      [...sessions.keys()].map((name) => [
        name,
        this.options.get(name) ?? viewerElement("option", "", name || "No session"),
      ]),
    );
    arrangeChildren(this.sessions, [this.allSessions, ...this.options.values()]);
    this.sessions.hidden = sessions.size < 2;
  }
}

// A string, which may be cut short; a bracket or a separator; or any other word, such as a number or `***`.
const BODY_TOKEN = /"[^"\\]*(?:\\.?[^"\\]*)*"?|[{}[\],:]|[^\s"{}[\],:]+/gs;
const DEEPEST_INDENT = 24;
const LONGEST_INLINE = 44;
const MOST_BODY_TOKENS = 20_000;

function drawBody(text, faults) {
  const body = viewerElement("pre", "uv-body");
  const matches = [];
  for (const match of text.matchAll(BODY_TOKEN)) if (matches.push(match) > MOST_BODY_TOKENS) break;
  const rest = matches.length > MOST_BODY_TOKENS ? matches.pop()?.index : undefined;
  const tokens = matches.map(([token]) => token);
  const containers = [];
  const lineBreak = () => `\n${"  ".repeat(Math.min(containers.length, DEEPEST_INDENT))}`;

  for (const [index, token] of tokens.entries()) {
    const parent = containers[containers.length - 1];
    if (token === ":") {
      body.append(": ");
    } else if (token === ",") {
      if (typeof parent?.step === "number") parent.step += 1;
      body.append(parent?.isInline ? ", " : `,${lineBreak()}`);
    } else if (token === "}" || token === "]") {
      containers.pop();
      body.append(parent?.isInline ? token : lineBreak() + token);
    } else {
      const isKey = tokens[index + 1] === ":";
      if (isKey && typeof parent?.step === "string") parent.step = pointerStep(token);
      const pointer = parent ? `${parent.pointer}/${parent.step}` : "";
      // Only broken text has two values in a row.
      if (!"{[,:".includes(tokens[index - 1] ?? "")) body.append(" ");
      body.append(drawToken(token, isKey, pointer, faults));
      if (token !== "{" && token !== "[") continue;
      const isInline = fitsOnLine(tokens, index);
      containers.push({ pointer, step: token === "[" ? 0 : "", isInline });
      if (!isInline) body.append(lineBreak());
    }
  }
  if (rest !== undefined) body.append(viewerElement("span", "", text.slice(rest)));
  return body;
}

function drawToken(token, isKey, pointer, faults) {
  const isPlain = isKey || token === "{" || token === "[";
  // A pointer goes on into a string that holds JSON.
  const fault = faults.find(
    (fault) => fault.pointer === pointer || (!isPlain && fault.pointer?.startsWith(`${pointer}/`)),
  );
  if (!fault) return viewerElement("span", isPlain ? "" : tokenClass(token), token);
  const mark = viewerElement("mark", "", token);
  mark.dataset.tone = fault.severity;
  return mark;
}

function tokenClass(token) {
  if (token === "***" || token === '"$redacted"') return "uv-secret";
  return token.startsWith('"') ? "uv-string" : "uv-literal";
}

function pointerStep(key) {
  try {
    return String(JSON.parse(key)).replace(/~/g, "~0").replace(/\//g, "~1");
  } catch {
    return key;
  }
}

function fitsOnLine(tokens, start) {
  let length = 0;
  for (const token of tokens.slice(start + 1, start + LONGEST_INLINE)) {
    if (token === "}" || token === "]") return true;
    length += token.length;
    if (token === "{" || token === "[" || length > LONGEST_INLINE) break;
  }
  return false;
}

const DEEPEST_NODE = 12;

function drawOutline(nodes, most = nodes.length) {
  const outline = viewerElement("ul", "uv-outline");
  outline.setAttribute("aria-label", "Outline");
  const shown = nodes.slice(0, most);
  const rest = nodes.slice(most).reduce((count, node) => count + 1 + (node.omittedAfter ?? 0), 0);
  shown.forEach(({ depth, name, detail, severity, omittedAfter = 0 }, index) => {
    const node = viewerElement(
      "li",
      "",
      depth > DEEPEST_NODE && viewerElement("span", "uv-depth", `${depth + 1} deep`),
      viewerElement("bdi", "uv-type", name),
      !!detail && viewerElement("bdi", "", detail),
    );
    node.setAttribute("aria-level", String(depth + 1));
    node.style.setProperty("--uv-depth", String(Math.min(depth, DEEPEST_NODE)));
    if (severity) node.dataset.tone = severity;
    outline.append(node);
    const omitted = omittedAfter + (index === shown.length - 1 ? rest : 0);
    if (omitted > 0) outline.append(viewerElement("li", "uv-more", `… ${countedNoun(omitted, "more node")}`));
  });
  return outline;
}

const NODES_AT_A_GLANCE = 6;
const REPLIES_BESIDE_A_SEND = 3;
const LONGEST_PREVIEW = 240;
const UNREDACTED_NOTE = "No schema says what in this record is sensitive, so the log has it unredacted.";

class EntryRow {
  constructor(turn, actions) {
    this.turn = turn;
    this.actions = actions;
    this.revision = -1;
    this.isExpanded = false;
    this.extras = undefined;
    this.button = viewerButton("uv-row", "", () => this.expand(!this.isExpanded));
    this.element = viewerElement("li", "uv-entry");
    this.element.dataset.kind = turn.entry.kind;
    this.element.dataset.from = turn.entry.from ?? "";
    this.gapBefore = drawGap(turn.entry.omittedBefore);
    this.gapAfter = drawGap(turn.entry.omittedAfter);
  }

  expand(isExpanded) {
    this.isExpanded = isExpanded;
    const extras = isExpanded ? this.actions?.(this.turn.entry) : undefined;
    this.extras = extras && viewerElement("div", "uv-actions", extras);
    this.draw();
  }

  refresh() {
    if (this.revision !== this.turn.revision) this.draw();
  }

  draw() {
    const { turn } = this;
    const { outline } = turn.entry;
    this.revision = turn.revision;
    this.element.dataset.tone = turn.severity ?? "";
    this.element.classList.toggle("uv-paired", !!turn.send);
    this.button.setAttribute("aria-expanded", String(this.isExpanded));
    arrangeChildren(this.button, drawSummary(turn));

    const parts = [
      this.button,
      outline && drawOutline(outline, this.isExpanded ? undefined : NODES_AT_A_GLANCE),
      ...turn.faults.map(drawFault),
      this.isExpanded && drawExchange(turn),
      this.extras,
    ];
    arrangeChildren(
      this.element,
      parts.filter((part) => !!part),
    );
  }
}

function drawGap(count) {
  if (!count) return undefined;
  return viewerElement("li", "uv-gap", viewerElement("span", "", `${countedNoun(count, "record")} left out`));
}

function drawBadge(text, tone) {
  const badge = viewerElement("span", "uv-badge", text);
  badge.dataset.tone = tone;
  return badge;
}

function drawSummary({ entry, elapsed, latency, isOpen }) {
  const when = viewerElement(
    "span",
    "uv-when",
    entry.line !== undefined && viewerElement("span", "uv-line", String(entry.line)),
    elapsed !== undefined && viewerElement("span", "", spellDuration(elapsed)),
  );
  const arrow = viewerElement("span", "uv-arrow");
  arrow.setAttribute("role", "img");
  arrow.setAttribute("aria-label", `${entry.kind} from ${entry.from ?? "either side"}`);
  const label = viewerElement(
    "span",
    "uv-label",
    viewerElement("bdi", "uv-name", entry.name),
    entry.kind === "cancel" && drawBadge("cancel", ""),
    !!entry.status && drawBadge(entry.status, entry.status === "error" ? "error" : ""),
    latency !== undefined && drawBadge(spellDuration(latency), "latency"),
    isOpen && drawBadge("open", "open"),
    entry.isUnredacted && drawBadge("unredacted", "warning"),
  );
  const preview = entry.outline ? "" : (entry.preview ?? entry.body ?? "").slice(0, LONGEST_PREVIEW);
  return [when, label, arrow, viewerElement("bdi", "uv-preview", preview)];
}

function drawExchange(turn) {
  const turns = turn.send ? [turn.send, turn] : [turn, ...turn.replies.slice(0, REPLIES_BESIDE_A_SEND)];
  return viewerElement("div", "uv-exchange", ...turns.map(drawRecord));
}

function drawRecord({ entry, faults, latency }) {
  const facts = [
    entry.from && `from ${entry.from}`,
    latency !== undefined && `after ${spellDuration(latency)}`,
    entry.file === undefined ? entry.session : `${entry.file}:${entry.line}`,
  ];
  const notes = [...(entry.isUnredacted ? [UNREDACTED_NOTE] : []), ...(entry.notes ?? [])];
  return viewerElement(
    "div",
    "uv-record",
    viewerElement(
      "p",
      "uv-facts",
      viewerElement("strong", "", entry.kind === "other" ? "record" : entry.kind),
      facts.filter(Boolean).join(" · "),
    ),
    !!entry.body && drawBody(entry.body, faults),
    ...notes.map((note) => viewerElement("p", "uv-note", note)),
  );
}

const FOLLOWING_DISTANCE = 24;

class Viewer {
  constructor(options = {}) {
    this.options = options;
    this.conversation = new Conversation(options.limit);
    this.rows = new WeakMap();
    this.faultElements = new WeakMap();
    this.diagrams = new Map();
    this.isStale = false;

    this.filter = new FilterBar(options.view ?? "list", () => this.draw());
    this.notice = viewerElement("p", "uv-notice");
    this.notice.setAttribute("role", "status");
    this.looseFaults = viewerElement("div", "uv-loose");
    this.list = viewerElement("ol", "uv-list");
    this.scroller = viewerElement("div", "uv-scroller");
    this.scroller.addEventListener("keydown", (event) => this.moveFocus(event));
    this.element = viewerElement("div", "uigen-viewer", this.filter.element, this.scroller);
    this.draw();
  }

  add(entry) {
    this.conversation.add(entry);
    this.drawSoon();
  }

  addFault(fault, id) {
    this.conversation.addFault(fault, id);
    this.drawSoon();
  }

  clear() {
    this.conversation = new Conversation(this.options.limit);
    this.draw();
  }

  search(text) {
    this.filter.reset(text);
    this.draw();
  }

  nextFault() {
    const faulty = this.shownTurns().filter((turn) => turn.faults.length > 0);
    this.lastFaulty = faulty[(this.lastFaulty ? faulty.indexOf(this.lastFaulty) + 1 : 0) % faulty.length];
    const button = this.lastFaulty && this.rowOf(this.lastFaulty).button;
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: "center" });
  }

  drawSoon() {
    if (this.isStale) return;
    this.isStale = true;
    requestAnimationFrame(() => this.isStale && this.draw());
  }

  shownTurns() {
    const turns = this.filter.select([...this.conversation.turns.values()]);
    if (this.filter.view === "list") return turns.flatMap((turn) => (turn.send ? [] : withReplies(turn)));
    return [...bySession(turns).values()].flat();
  }

  draw() {
    const { scroller, conversation, filter } = this;
    const follows =
      this.options.follows && scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < FOLLOWING_DISTANCE;
    this.isStale = false;
    filter.draw(conversation);

    const faults = filter.selectFaults(conversation.looseFaults).map((fault) => {
      const element = this.faultElements.get(fault) ?? drawFault(fault);
      this.faultElements.set(fault, element);
      return element;
    });
    arrangeChildren(this.looseFaults, faults);
    const turns = this.shownTurns();
    const notice = this.noticeFor(turns.length + faults.length);
    if (this.notice.textContent !== notice) this.notice.textContent = notice;
    if (filter.view === "list") arrangeChildren(this.list, this.drawRows(turns));
    const views = filter.view === "list" ? [this.list] : this.drawDiagrams(turns);
    arrangeChildren(scroller, [this.notice, this.looseFaults, ...views]);
    if (follows) scroller.scrollTop = scroller.scrollHeight;
  }

  noticeFor(shown) {
    const { turns, looseFaults, dropped } = this.conversation;
    if (turns.size + looseFaults.length === 0) return this.options.emptyText ?? "There are no records.";
    if (shown === 0) return "Nothing matches the filter.";
    return dropped > 0 ? `${countedNoun(dropped, "older record")} left out` : "";
  }

  drawDiagrams(turns) {
    const earlier = this.diagrams;
    this.diagrams = new Map();
    return [...bySession(turns)].map(([session, members]) => {
      const hasSides = members.some((turn) => turn.entry.kind !== "document");
      const diagram = earlier.get(session) ?? drawDiagram(session, hasSides);
      this.diagrams.set(session, diagram);
      arrangeChildren(diagram.rows, this.drawRows(members));
      return diagram.element;
    });
  }

  drawRows(turns) {
    const showsGaps = !this.filter.isNarrowed;
    return turns.flatMap((turn) => {
      const row = this.rowOf(turn);
      row.refresh();
      return showsGaps ? [row.gapBefore, row.element, row.gapAfter].filter((part) => !!part) : [row.element];
    });
  }

  rowOf(turn) {
    const row = this.rows.get(turn) ?? new EntryRow(turn, this.options.actions);
    this.rows.set(turn, row);
    return row;
  }

  moveFocus(event) {
    if (!["ArrowUp", "ArrowDown", "Home", "End"].includes(event.key)) return;
    const buttons = this.shownTurns().map((turn) => this.rowOf(turn).button);
    const index = buttons.indexOf((event.target));
    if (index < 0) return;
    event.preventDefault();
    const target = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0 }[event.key] ?? buttons.length - 1;
    buttons[target]?.focus();
  }
}

function withReplies(turn) {
  return [turn, ...turn.replies.flatMap(withReplies)];
}

function bySession(turns) {
  const sessions = new Map();
  for (const turn of turns) {
    const members = sessions.get(turn.entry.session ?? "") ?? [];
    sessions.set(turn.entry.session ?? "", members);
    members.push(turn);
  }
  return sessions;
}

function drawDiagram(session, hasSides) {
  const sides = ["Web", "Native"].map((side) => viewerElement("span", "", side));
  const heading = viewerElement(
    "header",
    "uv-heading",
    !!session && viewerElement("h2", "", viewerElement("bdi", "", session)),
    hasSides && viewerElement("div", "uv-sides", ...sides),
  );
  const rows = viewerElement("ol", hasSides ? "uv-sequence" : "uv-list");
  return { rows, element: viewerElement("section", "uv-session", heading, rows) };
}

function drawCoverage({ declared, used, percent, unused, unusedDetails }) {
  const bar = viewerElement("div", "bar");
  bar.style.setProperty("--used", `${percent}%`);
  const sentence = `The logs use ${groupedDigits(used)} of the ${countedNoun(declared, "part")} that the schemas declare.`;
  const page = viewerElement(
    "section",
    "coverage",
    viewerElement("p", "", viewerElement("strong", "", `${percent}%`), sentence),
    bar,
    ...drawUnused("Never used", unused),
    ...drawUnused("Never used, and not counted", unusedDetails),
  );
  page.setAttribute("aria-label", "Coverage");
  page.tabIndex = 0;
  return page;
}

function drawUnused(title, items) {
  if (items.length === 0) return [];
  const list = viewerElement("ul", "");
  for (const { kind, name, place } of items) {
    const parts = [viewerElement("span", "", kind), viewerElement("code", "", name), viewerElement("bdi", "", place)];
    list.append(viewerElement("li", "", ...parts));
  }
  return [viewerElement("h2", "", title), list];
}

const report = JSON.parse(document.getElementById("report")?.textContent ?? "");
const main = (document.querySelector("main"));

const viewer = new Viewer({ view: "sequence" });
for (const fault of report.faults) viewer.addFault(fault);
for (const entry of report.entries) viewer.add(entry);
viewer.draw();

const coverage = drawCoverage(report.coverage);
const recordsTab = viewerButton("tab", "Records", () => showPage(viewer.element));
const coverageTab = viewerButton("tab", `Coverage ${report.coverage.percent}%`, () => showPage(coverage));

function showPage(page) {
  for (const other of [viewer.element, coverage]) other.classList.toggle("behind", other !== page);
  recordsTab.setAttribute("aria-pressed", String(page !== coverage));
  coverageTab.setAttribute("aria-pressed", String(page === coverage));
}

const codes = report.codes.map(({ code, count }) => {
  const button = viewerButton("code", code, () => {
    showPage(viewer.element);
    viewer.search(code);
  });
  button.prepend(viewerElement("strong", "", groupedDigits(count)), " ");
  return button;
});
const nextFault = viewerButton("tab next", "Next fault", () => {
  showPage(viewer.element);
  viewer.nextFault();
});
const hasFaults = report.entries.some((entry) => entry.faults);
const tabs = viewerElement("div", "tabs", recordsTab, coverageTab, hasFaults && nextFault);
document.querySelector(".summary")?.append(viewerElement("nav", "", tabs, viewerElement("div", "codes", ...codes)));
arrangeChildren(main, [viewer.element, coverage]);
showPage(viewer.element);
}
"""###

  static let scriptHash: StaticString = ###"""
sha256-gwwuSRQ6TiKbeFCsFVFtoqs0t/V+ZhOU2p1VeLm3LGw=
"""###
}
