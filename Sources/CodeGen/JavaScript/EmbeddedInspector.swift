// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.
// swift-format-ignore-file

enum EmbeddedInspector {
  static let script: StaticString = ###"""
const runtime = { ..._uigen1.internals, any: _uigen1.any, optional: _uigen1.optional };

const page = globalThis;

const ADAPTER_PATIENCE = 3000;

function* blindSpots(waiting, disguise) {
  const { bridges, channels } = runtime.observed;
  const known = bridges.length + channels.length;
  if (page[runtime.DECLARED_COUNT] > known) {
    yield {
      // Beside schemas of the page's own, the others may be a library's.
      severity: known === 0 ? "error" : "warning",
      code: "recording-failed",
      message: "some generated modules use another copy of uigen-runtime.js, so their schemas check and hide nothing",
    };
  }
  if (waiting && !runtime.hasAdapter() && Date.now() - waiting.time > ADAPTER_PATIENCE) {
    const message = `${waiting.name} and all later messages are held back, since no app has connected to the bridge`;
    yield { severity: "warning", code: "undeliverable", message };
  }
  if (disguise && !disguise.components && runtime.findWebBridge()) {
    const message = "controllers don't load, since the app that is played names no components";
    yield { severity: "warning", code: "undeliverable", message };
  }
}

class TabValue {
  constructor(name) {
    this.key = `uigen-inspector-${name}`;
  }

  read() {
    try {
      return page.top === page ? (JSON.parse(page.sessionStorage.getItem(this.key)) ?? undefined) : undefined;
    } catch {
      return undefined;
    }
  }

  write(value) {
    try {
      if (page.top !== page) return false;
      if (value === undefined) page.sessionStorage.removeItem(this.key);
      else page.sessionStorage.setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

const MOST_UNKNOWN_FIELDS = 10;

function errorFault(code, message, pointer) {
  return { severity: "error", code, message, pointer };
}

function faultOfError(error, base = "") {
  if (error?.name === "MessageError") return errorFault(error.code, error.message);
  if (error?.name !== "WireError") throw error;
  return errorFault(error.code, `expected ${error.expected}, but found ${error.found}`, base + error.pointer);
}

function faultsThrownBy(check, base) {
  try {
    check();
    return [];
  } catch (error) {
    return [faultOfError(error, base)];
  }
}

function faultsOfData(shape, json, base, read = () => runtime.convert(shape, "read", json ?? {})) {
  const faults = faultsThrownBy(read, base);
  if (faults.length === 0) noteUnknownFields([shape], json, base, faults);
  return faults;
}

function noteUnknownFields(shapes, json, pointer, faults) {
  if (typeof json !== "object" || json === null) return;
  const meanings = shapes.flatMap((shape) => runtime.meaningsOf(shape, json));
  if (meanings.length === 0 || meanings.some((shape) => shape.isSensitive || shape.carriesMessages)) return;
  const tables = meanings.flatMap((shape) => shape.table?.() ?? []);
  for (const [key, item] of Array.isArray(json) ? json.entries() : Object.entries(json)) {
    if (faults.length >= MOST_UNKNOWN_FIELDS) return;
    const parts = meanings.flatMap((shape) => runtime.partAt(shape, key, json) ?? []);
    if (parts.length > 0 || tables.length < meanings.length) {
      if (typeof item === "object") noteUnknownFields(parts, item, pointer + runtime.pointerTo([key]), faults);
      continue;
    }
    const names = tables.flatMap((table) => [...table.byKey.keys()]);
    const message = `the schema has no field ${JSON.stringify(key)} here${runtime.suggestionFor(String(key), names)}`;
    faults.push({ severity: "warning", code: "unknown-field", message, pointer: pointer + runtime.pointerTo([key]) });
  }
}

function nameIn(value) {
  return typeof value === "string" ? value.slice(0, 200) : "?";
}

function snapshot(message) {
  if (typeof message === "string") return { text: message };
  try {
    return { text: JSON.stringify(message) ?? "null" };
  } catch {
    const unwritable = errorFault("invalid-json", "it holds a BigInt or a circular reference, which is null here");
    return { text: JSON.stringify(message, withoutUnwritable()), unwritable };
  }
}

function withoutUnwritable() {
  const enclosing = [];
  return function (_, value) {
    enclosing.length = enclosing.lastIndexOf(this) + 1;
    if (typeof value === "bigint" || enclosing.includes(value)) return null;
    enclosing.push(value);
    return value;
  };
}

const NOTICES_KEPT = 100;
const LONGEST_NOTICE = 500;

class Notices {
  constructor() {
    this.all = [];
  }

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

const CHARACTERS_CARRIED = 1_000_000;
const EARLIER_BRIDGE = {};

const carriedLog = new TabValue("log");

function leaveForNextPage(log) {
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

function takeFromLastPage(log) {
  const carried = carriedLog.read();
  if (!carried) return;
  carriedLog.write(undefined);
  const { items, notices, omitted, lastId } = carried;
  Object.assign(log, { items: [], size: 0, omitted, lastId, hasLostUnchecked: false, notices: new Notices() });
  for (const notice of notices) log.note(notice);
  for (const item of items) log.keep(unpackItem(item));
  log.noteNewSchema();
}

function packItem({ entry, line, data, isOpen, sighting }) {
  if (!entry.isUnredacted || !sighting) return { entry, line, data, isOpen };
  const { from, time, place, dropped, unwritable, isRedacted, web } = sighting;
  return { entry, line, data, isOpen, seen: { from, time, place, dropped, unwritable, isRedacted, isBridges: !!web } };
}

function unpackItem({ seen, ...item }) {
  if (!seen) return item;
  const { text } = snapshot(JSON.parse(item.line).body);
  const web = seen.isBridges ? EARLIER_BRIDGE : undefined;
  return { ...item, sighting: { ...seen, text, web, earlierSession: item.entry.session } };
}

function placeName(pathOrEvent) {
  return JSON.stringify(pathOrEvent);
}

function routesByPlatform(routes) {
  return (Object.entries(routes));
}

function passesThrough(routes, place) {
  return routesByPlatform(routes).some(([platform, route]) =>
    [runtime.pathOfPort(platform, route), route.receive].some((one) => one && placeName(one) === place),
  );
}

class KnownRoutes {
  constructor() {
    this.watched = [runtime.defaultRoutes({})];
  }

  get all() {
    return [...runtime.observed.channels.map((channel) => channel.routes), ...this.watched];
  }

  watch(transport) {
    const entries = Object.entries(transport ?? {});
    if (entries.length === 0 || entries.some(([platform]) => platform !== "ios" && platform !== "android")) {
      throw new TypeError(
        'watch needs a route for ios or android, such as { ios: { post: "bus", receive: "Bus.get" } }',
      );
    }
    const routes = entries.map(([platform, { post, receive, replies } = {}]) => [
      platform,
      {
        post: platform === "ios" && typeof post === "string" ? [post] : namesOf(post, `${platform}.post`),
        receive: receive && (typeof receive.event === "string" ? receive : namesOf(receive, `${platform}.receive`)),
        replies,
      },
    ]);
    this.watched.push(Object.fromEntries(routes));
  }
}

function namesOf(path, subject) {
  const names = typeof path === "string" ? path.split(".") : path;
  if (Array.isArray(names) && names.length > 0 && names.every((name) => name && typeof name === "string")) return names;
  throw new TypeError(`${subject} must be names joined by dots, or a list of names`);
}

function readBridgeMessage(json, { from, web }, pairing) {
  const session = pairing.sessionOf("bridge", web);
  const key = JSON.stringify(["bridge", session, json?.id]);
  // The page takes a reply by its id alone, whatever component it names.
  const ask = from === "native" ? pairing.find(key) : undefined;
  const component = ask?.component ?? json?.component;
  const bridge = bridgesNamed([component]).pop();
  const event = from === "web" ? eventOf(bridge, json?.event) : ask?.event;
  const reply = from === "native" ? replyOf(event, json?.event) : undefined;

  const isNamed = runtime.isObject(json) && typeof component === "string";
  const suspects = isNamed ? bridgesNamed([component, json.component]) : runtime.observed.bridges;
  const body = suspects.reduce(
    (message, one) => redactFor(one, message, one === bridge && (reply?.data ?? event?.data)),
    json,
  );
  const { metadata: _metadata, ...fields } = runtime.isObject(body?.data) ? body.data : {};
  const meaning = {
    kind: from === "native" ? "reply" : event?.once ? "request" : "send",
    name: `${nameIn(component)}.${nameIn(json?.event)}`,
    body,
    data: runtime.isObject(body?.data) ? fields : body?.data,
    dataPointer: "/data",
    faults: faultsOfKeys(json),
    isUnredacted: !event && !suspects.some((one) => one.secrets?.exist),
    session,
    answers: ask,
  };
  if (from === "web") {
    meaning.opens = {
      key,
      form: "bridge",
      id: json?.id,
      action: json?.event,
      component,
      event,
      timeout: event?.timeout,
    };
  }
  if (meaning.faults.length === 0 && bridge) meaning.faults = faultsOfContent(json, from, bridge, event, reply);
  return meaning;
}

function bridgesNamed(names) {
  return runtime.observed.bridges.filter((bridge) => names.includes(bridge.name));
}

function eventOf(bridge, name) {
  return Object.values(bridge?.events ?? {}).find((one) => one.event === name);
}

function replyOf(event, name) {
  return Object.values(event?.replies ?? {}).find((one) => one.event === name);
}

function redactFor(bridge, message, type) {
  const isObject = runtime.isObject(message);
  const whole = isObject ? message : { data: message };
  const redacted = runtime.redactMessage(whole, bridge, type || undefined);
  return isObject ? redacted : redacted.data;
}

function faultsOfKeys(json) {
  if (!runtime.isObject(json)) return [errorFault("unknown-record", "a bridge's message must be an object")];
  const key = ["id", "component", "event"].find((one) => typeof json[one] !== "string");
  if (key === undefined) return [];
  if (json[key] === undefined) return [errorFault("missing-field", `the message has no "${key}"`, "")];
  return [errorFault("wrong-type", `"${key}" must be a string`, `/${key}`)];
}

function faultsOfContent(json, from, bridge, event, reply) {
  const name = JSON.stringify(nameIn(json.event));
  if (from === "web" && !event) {
    const events = Object.values(bridge.events).map((one) => one.event);
    const hint = runtime.suggestionFor(json.event, events);
    return [errorFault("unknown-event", `${bridge.name} has no event ${name}${hint}`, "/event")];
  }
  if (!event) return [];
  if (from === "native" && !reply) {
    return [errorFault("unexpected-reply", `"${event.event}" has no reply ${name}`, "/event")];
  }
  // A reply that declares no data echoes its send.
  if (reply && !reply.data) return [];
  const shape = runtime.dataShape((reply ?? event).data, { metadata: runtime.shapeOf(runtime.optional(runtime.any)) });
  return faultsOfData(shape, json.data, "/data");
}

function readDeclaredMessage(json, sighting, channels, pairing) {
  const { from } = sighting;
  const secrets = channels.find((channel) => channel.secrets.exist)?.secrets;
  const contenders = runtime.Reading.contenders(json, channels, from);

  const keyOf = ({ channel, template, id }) => {
    const isAnswer = template.kind === "success" || template.kind === "failure";
    const isPages = isAnswer === (from === "native");
    return JSON.stringify(["declared", pairing.sessionOfChannel(sighting, channel.routes), isPages, id]);
  };
  const askOf = (reading) => {
    const ask = reading.template.isCall ? undefined : pairing.find(keyOf(reading));
    return ask && (ask.channel ?? reading.channel) === reading.channel ? ask : undefined;
  };
  const typeOfData = (one) => (one.template.kind === "success" ? askOf(one)?.request?.result : one.entry?.data);

  const owners = contenders.filter((one) => one.entry ?? askOf(one)?.request);
  const reading = owners.find((one) => one.isAllowed) ?? owners[0] ?? contenders[0];
  if (!reading) {
    const faults = [errorFault("unknown-record", "it fits no template of the channel's envelope")];
    return { kind: "other", name: "?", body: runtime.redactUnread(json, channels), faults, isUnredacted: !secrets };
  }

  const { channel, template, id, action } = reading;
  const ask = askOf(reading);
  const body = runtime.redactReading(reading, owners, typeOfData, secrets);
  const path = template.spread?.path ?? template.paths.get("data") ?? template.paths.get("json") ?? [];
  const dataPointer = runtime.pointerTo(path);
  const meaning = {
    kind: template.kind === "success" || template.kind === "failure" ? "reply" : template.kind,
    name: nameIn(ask?.action ?? template.read("action", body)),
    body,
    data: template.read("json", body) ?? template.read("data", body),
    dataPointer,
    faults: faultsOfReading(reading, ask, typeOfData(reading), dataPointer),
    isUnredacted: owners.length === 0 && !secrets,
    session: pairing.sessionOfChannel(sighting, channel.routes),
    status: template.kind === "failure" ? (channel.statusOf(template.read("code", json)) ?? "error") : undefined,
    answers: ask,
  };
  if (template.kind === "request") {
    const request = (reading.entry);
    meaning.opens = { key: keyOf(reading), form: "declared", id, action, channel, request, timeout: request?.timeout };
  }
  return meaning;
}

function faultsOfReading(reading, ask, type, dataPointer) {
  const { channel, template, entry, action, record } = reading;
  const typeFault = reading.typeFault();
  if (typeFault) return [faultOfError(typeFault)];
  const subject = `${template.kind} "${nameIn(action)}"`;
  if (template.isCall && !entry) {
    const names = (template.kind === "request" ? channel.requests : channel.events).keys();
    return [errorFault("unknown-action", `${channel.name} has no ${subject}${runtime.suggestionFor(action, names)}`)];
  }
  if (entry && !reading.isAllowed) return [errorFault("wrong-direction", `the ${subject} comes from the other side`)];
  if (ask && (action ?? ask.action) !== ask.action) {
    return [errorFault("mismatched-reply", `its request was "${nameIn(ask.action)}"`)];
  }
  if (!type || ask?.state === "cancelled") return [];
  const read = () => runtime.readRecordData(type, reading, "");
  return faultsOfData(runtime.shapeOf(type), template.read("data", record), dataPointer, read);
}

const GBG_DATA_POINTER = "/payload/data";

function readGBGMessage(json, from, channels, pairing) {
  const payload = runtime.isObject(json?.payload) ? json.payload : {};
  const keyOf = (id) => JSON.stringify(["gbg", id]);
  const named = json?.type === "request" ? undefined : pairing.find(keyOf(runtime.answeredId(json)));
  // Without a schema, only the id that it repeats shows a completion.
  const isCompletion =
    json?.type === "event" &&
    (channels.some((channel) => channel.completions.has(payload.action)) ||
      (named?.state === "acknowledged" && !named.request));
  const isReply = json?.type === "response" || isCompletion;
  const ask = isReply ? named : undefined;

  const suspects = ask?.channel ? [ask.channel] : channels;
  const owners = suspects.filter((channel) => channel.shapeOfData(json?.type, payload));
  const body = runtime.redactEnvelope(json, suspects);
  const meaning = {
    kind: isReply ? "reply" : json?.type === "request" ? "request" : json?.type === "event" ? "event" : "other",
    name: nameIn(body?.payload?.action),
    body,
    data: body?.payload?.data,
    dataPointer: GBG_DATA_POINTER,
    faults: faultsThrownBy(() => runtime.readEnvelope(json)),
    isUnredacted: owners.length === 0 && !suspects.some((channel) => channel.secrets.exist),
    status: (payload.status ?? "success") === "success" ? undefined : nameIn(body?.payload?.status),
    answers: ask,
    closes: payload.status !== "acknowledged" || (!!ask?.request && !ask.request.completion),
  };
  if (meaning.kind === "request") {
    const channel = owners.find((one) => one.requests.has(payload.action));
    const request = channel?.requests.get(payload.action);
    const timeout = typeof payload.options?.timeout === "number" ? payload.options.timeout : request?.timeout;
    const id = json.correlationId;
    meaning.opens = { key: keyOf(id), form: "gbg", id, action: payload.action, channel, request, timeout };
  }
  if (meaning.faults.length === 0) meaning.faults = faultsOfPlace(json.type, payload, from, isReply, ask);
  if (meaning.faults.length === 0 && channels.length > 0 && (!isReply || ask)) {
    meaning.faults = faultsOfPayload(json.type, payload, from, isReply, suspects);
  }
  return meaning;
}

function faultsOfPlace(type, { action, status, error }, from, isReply, ask) {
  if (from === "web" ? isReply : type === "request") {
    return [errorFault("wrong-direction", "only the page asks, and only the app answers", "/type")];
  }
  if (type !== "response") return [];
  if (!status || (status === "error" && !error)) {
    return [errorFault("missing-field", `the response has no "${status ? "error" : "status"}"`, "/payload")];
  }
  if (ask && ask.action !== action) {
    return [errorFault("mismatched-reply", `its request was "${nameIn(ask.action)}"`, "/payload/action")];
  }
  if (ask?.state === "acknowledged") return [errorFault("duplicate-reply", "its request had its response already")];
  return [];
}

function faultsOfPayload(type, payload, from, isReply, channels) {
  const { action, status = "success", data } = payload;
  const owners = isReply ? channels : channels.filter((channel) => channel.entry(type, action));
  if (owners.length === 0) {
    const names = channels.flatMap((channel) => [...(type === "request" ? channel.requests : channel.events).keys()]);
    const message = `no channel has the ${type} "${nameIn(action)}"${runtime.suggestionFor(action, names)}`;
    return [errorFault("unknown-action", message, "/payload/action")];
  }
  const verdicts = owners.map((channel) => {
    const request = channel.requests.get(action) ?? channel.completions.get(action);
    const isDeclared = status === "success" || (status === "acknowledged" && request?.acknowledgement);
    const shape = !isReply || isDeclared ? channel.shapeOfData(type, payload) : undefined;
    const misdirected = type === "event" && !isReply ? faultsThrownBy(() => channel.eventFrom(action, from)) : [];
    return misdirected.length > 0 || !shape ? misdirected : faultsOfData(shape, data, GBG_DATA_POINTER);
  });
  return verdicts.find((faults) => faults.every((fault) => fault.severity !== "error")) ?? verdicts[0] ?? [];
}

const ASKS_KEPT = 2000;

class Pairing {
  constructor(session, hasGaps = false) {
    this.session = session;
    this.asks = new Map();
    this.hasGaps = hasGaps;
    this.sessions = new WeakMap();
    this.sessionCounts = { bridge: 0, channel: 0 };
    this.ports = new Map();
  }

  find(key) {
    return this.asks.get(key);
  }

  sessionOf(medium, counter) {
    const known = counter ? this.sessions.get(counter) : this.session;
    if (known !== undefined) return known;
    const count = ++this.sessionCounts[medium];
    const session = count === 1 ? this.session : `${this.session}/${count}`;
    if (counter) this.sessions.set(counter, session);
    return session;
  }

  sessionOfChannel({ place, links }, routes) {
    const counter = links?.[0]?.counter;
    if (place === undefined) return this.sessionOf("channel", counter);
    const port = JSON.stringify(runtime.findPort(routes)?.route.post ?? routes);
    if (!this.ports.has(port)) this.ports.set(port, {});
    const session = this.sessionOf("channel", this.ports.get(port));
    // A transport of the page's own may use the wire in one direction only.
    if (counter) this.sessions.set(counter, session);
    return session;
  }

  enter(item, { opens, answers, closes = true }, mayPredateTap) {
    const { entry } = item;
    if (opens) {
      if (entry.kind === "request" && opens.form !== "bridge" && this.find(opens.key)?.item.isOpen) {
        entry.isClosed = true;
        return void entry.faults.push(errorFault("duplicate-request", "a request with this id is still open"));
      }
      item.ask = { ...opens, item, state: "asked" };
      item.isOpen = entry.kind === "request";
      this.remember(item.ask);
    } else if (answers) {
      item.answers = answers;
      Object.assign(entry, { replyTo: answers.item.entry.id, closes });
      this.answer(answers, entry, closes);
    } else if (entry.kind === "reply" || entry.kind === "cancel") {
      if (this.hasGaps || mayPredateTap) entry.notes?.push("The log lacks what this answers, so it is unchecked.");
      else if (entry.faults.length === 0) entry.faults.push(errorFault("orphan-reply", "nothing was sent with its id"));
    }
  }

  remember(ask) {
    this.asks.delete(ask.key);
    this.asks.set(ask.key, ask);
    if (this.asks.size <= ASKS_KEPT) return;
    this.hasGaps = true;
    // A flood of sends must not hide a request's timeout.
    for (const old of this.asks.values()) if (old !== ask && !hasDeadline(old)) return void this.asks.delete(old.key);
    const [oldest = ""] = this.asks.keys();
    this.asks.delete(oldest);
  }

  answer(ask, entry, closes) {
    const asking = ask.item.entry;
    const delay = (entry.time ?? 0) - (asking.time ?? 0);
    entry.latency = delay;
    // Without a schema, an acknowledgement may be the last word.
    if (closes || !ask.request) ask.item.isOpen = false;
    entry.closes = !ask.item.isOpen;
    if (entry.kind === "cancel") {
      if (ask.state === "asked") ask.state = "cancelled";
      return;
    }
    if (asking.kind === "request" && ask.state === "answered") {
      entry.faults = [errorFault("duplicate-reply", "its request had been answered already")];
    } else if (ask.state === "asked" && delay > (ask.timeout ?? Infinity)) {
      const message = `it came after ${delay} ms, and the timeout is ${ask.timeout} ms`;
      entry.faults.push({ severity: "warning", code: "late-reply", message });
    }
    ask.state = closes ? "answered" : "acknowledged";
  }

  get deadlines() {
    const asks = [...this.asks.values()].filter(hasDeadline);
    return asks.map(({ item, timeout = 0 }) => ({ item, timeout, time: (item.entry.time ?? 0) + timeout }));
  }
}

function hasDeadline({ item, state, timeout }) {
  return item.isOpen && state === "asked" && timeout !== undefined;
}

const USUAL_NAME_KEYS = ["method", "action", "command", "event", "name", "type"];

function readUnknownMessage(json, sighting, routes, pairing) {
  const record = runtime.isObject(json) ? json : {};
  const session = routes && pairing.sessionOfChannel(sighting, routes);
  const keyOf = (isPages) => JSON.stringify(["unknown", session, isPages, record.id]);
  const hasId = typeof record.id === "string" || typeof record.id === "number";
  const named = hasId && !("method" in record) ? pairing.find(keyOf(sighting.from === "native")) : undefined;
  const ask = named?.state === "asked" ? named : undefined;
  const name = nameIn(ask?.action ?? USUAL_NAME_KEYS.map((key) => record[key]).find((one) => typeof one === "string"));
  const key = keyOf(sighting.from === "web");
  return {
    kind: ask ? "reply" : "send",
    name,
    body: json,
    data: json,
    faults: [],
    isUnredacted: true,
    session,
    answers: ask,
    opens: ask || !hasId ? undefined : { key, form: "unknown", id: record.id, action: name },
  };
}

const LONGEST_SHOWN = 100_000;

class Checker {
  constructor(routes, guard, mayPredateTap) {
    this.routes = routes;
    this.guard = guard;
    this.mayPredateTap = mayPredateTap;
    this.pairing = new Pairing(`web-${runtime.randomName()}`);
    this.earlier = new Map();
  }

  restart(hasGaps) {
    this.pairing = new Pairing(this.pairing.session, hasGaps);
    this.earlier.clear();
  }

  pairingOf({ earlierSession }) {
    if (earlierSession === undefined) return this.pairing;
    const pairing = this.earlier.get(earlierSession) ?? new Pairing(earlierSession, true);
    this.earlier.set(earlierSession, pairing);
    return pairing;
  }

  check(sighting, id) {
    return this.guard(() => {
      const meaning = this.read(sighting);
      const pairing = this.pairingOf(sighting);
      const item = itemOf(sighting, id, meaning, meaning.session ?? pairing.session);
      if (!sighting.dropped) pairing.enter(item, meaning, this.mayPredateTap(sighting));
      return item;
    });
  }

  read(sighting) {
    let json = sighting.text;
    const unparsed = faultsThrownBy(() => {
      json = runtime.parseJSON(sighting.text);
    });
    const meaning = this.readJSON(json, sighting);
    const { dropped, isRedacted, unwritable } = sighting;
    if (unwritable) meaning.faults = [{ ...unwritable }];
    if (dropped) {
      const pointer = dropped.pointer === undefined ? undefined : (meaning.dataPointer ?? "") + dropped.pointer;
      // What the runtime has redacted can't be checked again.
      meaning.faults = [...(isRedacted ? [] : meaning.faults), { ...dropped, pointer }];
      meaning.status = "dropped";
    } else if (unparsed.length > 0 && meaning.faults.length > 0) {
      meaning.faults = unparsed;
    }
    return meaning;
  }

  readJSON(json, sighting) {
    const pairing = this.pairingOf(sighting);
    const { from, place, links = [], isRedacted } = sighting;
    if (sighting.web) return readBridgeMessage(json, sighting, pairing);
    const channels = runtime.observed.channels.filter(
      (channel) =>
        isRedacted || passesThrough(channel.routes, place) || links.some((link) => link.transports.has(channel)),
    );
    if (channels.length === 0 && !runtime.looksLikeEnvelope(json)) {
      const routes = this.routes.watched.find((one) => passesThrough(one, place));
      return readUnknownMessage(json, sighting, routes, pairing);
    }
    if (!runtime.isForGBG(json, channels)) return readDeclaredMessage(json, sighting, channels, pairing);
    const speakers = channels.filter((channel) => !channel.layout);
    return readGBGMessage(json, from, speakers, pairing);
  }
}

function itemOf(sighting, id, { kind, name, body, data, faults, isUnredacted, status }, session) {
  const { from, time, dropped } = sighting;
  const uigenDropped = dropped && (dropped.severity === "error" ? dropped.code : "undeliverable");
  const line = JSON.stringify({ from, time, session, uigenDropped, uigenUnredacted: isUnredacted || undefined, body });
  const [bodyText, dataText] = [JSON.stringify(body), JSON.stringify(data)];
  const entry = {
    ...{ id, kind, name, session, from, time, faults, isUnredacted, status, isClosed: !!dropped },
    body: bodyText.slice(0, LONGEST_SHOWN),
    preview: dataText?.slice(0, 500) ?? "",
    notes: bodyText.length > LONGEST_SHOWN ? ["Only its start is shown here. The saved log has all of it."] : [],
  };
  return { entry, line, data: dataText, isOpen: false, sighting };
}

const RECORDS_KEPT = 2000;
const CHARACTERS_KEPT = 20_000_000;
const LONGEST_REMEMBERED = 4000;
const LONGEST_WAIT = 60_000;

class Log {
  constructor(checker) {
    this.checker = checker;
    this.items = [];
    this.queue = [];
    this.queuedSize = 0;
    this.notices = new Notices();
    this.omitted = 0;
    this.size = 0;
    this.lastId = 0;
    this.revision = 0;
    this.hasNewSchemas = false;
    this.hasLostUnchecked = false;
    this.timer = undefined;
    this.isDue = false;
    this.onRecord = () => {};
    this.onChange = () => {};
  }

  add(sighting) {
    // Before it joins, since the other tap may still have something to add to it.
    if (this.queue.length >= RECORDS_KEPT || this.queuedSize > CHARACTERS_KEPT) this.update();
    this.queue.push(sighting);
    this.queuedSize += sighting.text.length;
    this.updateSoon();
  }

  note(notice) {
    if (this.notices.add(notice)) this.updateSoon();
  }

  noteNewSchema() {
    this.hasNewSchemas = true;
    this.updateSoon();
  }

  updateSoon() {
    if (!this.isDue) this.updateIn(0);
    this.isDue = true;
  }

  updateIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.checker.guard(() => this.update()), milliseconds);
    // Node would wait for it.
    if (milliseconds > 0) (this.timer).unref?.();
  }

  update() {
    this.isDue = false;
    if (this.hasNewSchemas) this.checkAgain();
    this.queuedSize = 0;
    for (const sighting of this.queue.splice(0)) {
      const item = this.checker.check(sighting, ++this.lastId);
      if (!item) continue;
      if (item.answers) this.forgive(item.answers.item);
      this.keep(item);
      this.checker.guard(() => this.onRecord(item));
    }
    this.expire();
    this.checker.guard(() => this.onChange());
  }

  checkAgain() {
    this.hasNewSchemas = false;
    if (this.hasLostUnchecked) {
      const message = "some records had gone before a schema was imported, and are unchecked";
      this.note({ severity: "warning", code: "recording-failed", message });
    }
    const { pairing } = this.checker;
    const kept = new Set(this.items);
    const gone = [...pairing.asks.values()].map((ask) => ask.item).filter((item) => !kept.has(item));
    this.checker.restart(pairing.hasGaps || gone.some((item) => !item.sighting));
    for (const { sighting, entry } of gone) if (sighting) this.checker.check(sighting, entry.id);
    // Their answers may have gone too.
    for (const { item } of this.checker.pairing.asks.values()) item.isOpen = false;
    this.items = this.items.flatMap((item) => this.checkedAgain(item) ?? []);
    this.size = this.items.reduce((sum, item) => sum + sizeOf(item), 0);
    this.revision += 1;
  }

  checkedAgain(item) {
    const { sighting, entry } = item;
    const again = sighting ? this.checker.check(sighting, entry.id) : item;
    if (!again || sighting?.earlierSession === undefined) return again;
    // Its own page may have known more than this one does.
    if (again.entry.isUnredacted) return item;
    const codes = again.entry.faults.map((fault) => fault.code);
    again.entry.faults.push(...entry.faults.filter((fault) => !codes.includes(fault.code)));
    return again;
  }

  keep(item) {
    this.items.push(item);
    this.size += sizeOf(item);
    if (this.items.length > RECORDS_KEPT) this.dropOldest();
    while (this.size > CHARACTERS_KEPT && this.items.length > 1) {
      this.dropOldest();
      // The viewer goes by their number alone.
      this.revision += 1;
    }
  }

  dropOldest() {
    const item = this.items.shift();
    if (!item) return;
    this.omitted += 1;
    if (item.entry.isUnredacted) this.hasLostUnchecked = true;
    this.size -= sizeOf(item);
    for (const notice of noticesOf(item)) this.note(notice);
    item.entry = { ...item.entry, faults: item.entry.faults.filter(isOverdue), body: undefined, preview: undefined };
    if (sizeOf(item) > LONGEST_REMEMBERED) Object.assign(item, { sighting: undefined, line: "", data: undefined });
  }

  expire() {
    const now = Date.now();
    let next = Infinity;
    for (const { item, time, timeout } of this.checker.pairing.deadlines) {
      if (time >= now) next = Math.min(next, time);
      if (time >= now || item.entry.faults.some(isOverdue)) continue;
      const fault = errorFault("unanswered-request", `no answer came within ${timeout} ms`);
      item.entry.faults.push(fault);
      if (!this.items.includes(item)) this.note({ ...fault, name: item.entry.name, from: item.entry.from });
    }
    if (next < Infinity && !this.isDue) this.updateIn(Math.min(next - now + 1, LONGEST_WAIT));
  }

  forgive({ entry }) {
    if (!entry.faults.some(isOverdue)) return;
    entry.faults = entry.faults.filter((fault) => !isOverdue(fault));
    this.revision += 1;
  }

  clear() {
    this.update();
    Object.assign(this, { items: [], size: 0, omitted: 0, hasLostUnchecked: false, notices: new Notices() });
    this.revision += 1;
    this.updateSoon();
  }

  get faults() {
    return [...this.notices.all, ...this.items.flatMap(noticesOf)];
  }

  get lines() {
    const first = this.items[0]?.entry.id ?? 0;
    const asked = new Set(this.items.flatMap((item) => item.answers?.item ?? []));
    const gone = [...asked].filter((item) => item.entry.id < first && item.line);
    const lines = [...gone.sort((one, other) => one.entry.id - other.entry.id), ...this.items].map((item) => item.line);
    if (this.omitted > 0 && lines[0]) lines[0] = `{"uigenOmitted":${this.omitted},${lines[0].slice(1)}`;
    return lines;
  }
}

function sizeOf({ sighting, line }) {
  return sighting?.text.length ?? line.length;
}

function noticesOf({ entry: { faults, name, from } }) {
  return faults.map((fault) => ({ ...fault, name, from }));
}

function isOverdue(fault) {
  return fault.code === "unanswered-request";
}

function reportOf(log) {
  log.update();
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

const MOST_PREFIXES = 20_000;
const PLAIN_CHARACTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"];

function textMatching(tables, min, max) {
  const automata = tables.map((table) => new runtime.Automaton(table));
  const starts = automata.flatMap((automaton) => [...automaton.rangeStarts]);
  const scalars = [...PLAIN_CHARACTERS.map((character) => character.charCodeAt(0)), ...starts.sort((a, b) => a - b)];
  const usable = scalars.filter((scalar) => scalar < 0xd800 || scalar > 0xdfff);
  const letters = usable.map((scalar) => ({ scalar, classes: automata.map((one) => one.searchClass(scalar)) }));

  const prefixes = [{ text: "", length: 0, states: automata.map((automaton) => automaton.start) }];
  const seen = new Set();
  for (const { text, length, states } of prefixes) {
    if (length >= min && automata.every((automaton, index) => automaton.accepts[states[index] ?? 0])) return text;
    if (length >= max || prefixes.length > MOST_PREFIXES) continue;
    for (const { scalar, classes } of letters) {
      const next = automata.map((automaton, index) => automaton.step(states[index] ?? 0, classes[index] ?? 0));
      const key = `${next} ${Math.min(length + 1, min)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      prefixes.push({ text: text + String.fromCodePoint(scalar), length: length + 1, states: next });
    }
  }
  return undefined;
}

const FULL_DEPTH = 4;
const MOST_STEPS = 20_000;
const FORMAT_EXAMPLES = [
  "https://example.com/",
  "2026-03-01T09:30:00Z",
  "2026-03-01",
  "123e4567-e89b-42d3-a456-426614174000",
];

function exampleOf(type) {
  return new ExampleSearch().find(runtime.shapeOf(type), 0);
}

class ExampleSearch {
  constructor() {
    this.steps = 0;
    this.enclosing = [];
  }

  find(shape, depth) {
    const isRepeated = this.enclosing.filter((one) => one === shape).length > 1;
    if (isRepeated || ++this.steps > MOST_STEPS) return undefined;
    this.enclosing.push(shape);
    let found;
    for (const json of this.candidates(shape, { min: -Infinity, max: Infinity, patterns: [] }, depth)) {
      if (json === undefined || shape.read(json, runtime.startPass(), 0) === runtime.FAILED) continue;
      found = json;
      break;
    }
    this.enclosing.pop();
    return found;
  }

  *candidates(shape, bounds, depth) {
    if (shape.inner) {
      if ("json" in shape) yield shape.json;
      const min = Math.max(bounds.min, shape.min ?? -Infinity);
      const max = Math.min(bounds.max, shape.max ?? Infinity);
      const patterns = bounds.patterns.concat(shape.pattern?.table ?? []);
      yield* this.candidates(shape.inner, { min, max, patterns }, depth);
      yield null;
    } else if (shape.table) {
      yield Object.fromEntries(this.members(shape.table().all, depth));
    } else if (shape.keyType) {
      const count = Math.min(Math.max(bounds.min, depth < FULL_DEPTH ? 1 : 0), bounds.max, MOST_STEPS);
      const item = count > 0 ? this.find(shape.element(), depth + 1) : undefined;
      const items = item === undefined ? [] : Array(count).fill(item);
      yield shape.keyType === "number"
        ? items
        : Object.fromEntries(items.map((one, index) => [`key${index + 1}`, one]));
    } else if (shape.element) {
      yield JSON.stringify(this.find(shape.element(), depth + 1));
    } else if (shape instanceof runtime.CasesShape) {
      yield* this.cases(shape, depth);
    } else if (shape === runtime.messageShape) {
      for (const message of runtime.loadedMessages) yield this.find(message, depth + 1);
      yield "text";
    } else if (shape.carriesMessages) {
      yield* this.nodes(shape, depth);
    } else {
      yield* shape.values ?? [];
      for (const branch of shape.branches ?? []) yield this.find(branch.shape, depth);
      yield* scalarsWithin(bounds);
    }
  }

  members(fields, depth) {
    return fields.flatMap((field) => {
      if (!runtime.isRequired(field) && depth >= FULL_DEPTH) return [];
      const json = field.shape.freshDefault ? field.shape.freshDefault() : this.find(field.shape, depth + 1);
      return json === undefined || (json === null && !runtime.isRequired(field)) ? [] : [[field.key, json]];
    });
  }

  *cases(shape, depth) {
    for (const entry of shape.cases.values()) {
      const json = shape.structs?.get(entry.key) ?? entry.payload?.();
      const content = json && this.find(json, depth + 1);
      if (!json) yield entry.key;
      else if (content !== undefined)
        yield shape.structs ? { ...content, [shape.tagKey]: entry.key } : { [entry.key]: content };
    }
  }

  *nodes({ layout, admitted }, depth) {
    yield [];
    for (const component of runtime.vocabularyOf(runtime.startPass()).componentsByLayout.get(layout)?.values() ?? []) {
      const { type, fields, requiredKeys } = component;
      if (admitted && !admitted.includes(type)) continue;
      const required = [...fields.values()].filter((field) => requiredKeys.includes(field.key));
      const attributes = this.members(required, depth);
      const properties = Object.fromEntries(attributes);
      if (!layout) yield { $type: "node", value: { type, attributes } };
      else
        yield { [layout.tag]: type, ...(layout.propertiesKey ? { [layout.propertiesKey]: properties } : properties) };
    }
  }
}

function* scalarsWithin({ min, max, patterns }) {
  const length = Math.min(Math.max(min, 4), max, MOST_STEPS);
  // Four letters are also base64.
  yield "text".padEnd(length, "x").slice(0, length);
  if (patterns.length > 0) yield textMatching(patterns, min, max);
  yield* FORMAT_EXAMPLES;
  const number = Math.min(Math.max(min, 0), max);
  yield* [number, Math.ceil(number), Math.floor(number), true];
  if (length >= 0) yield btoa("x".repeat(length));
}

function choicesOfAnswer({ form, id, event, channel, request, item }) {
  const sent = JSON.parse(item.data ?? "{}");
  if (form === "unknown") {
    return [
      { label: "Reply", options: {}, example: sent.jsonrpc ? { jsonrpc: sent.jsonrpc, id, result: {} } : { id } },
    ];
  }
  if (form === "bridge") {
    if (!event) return [{ label: "Reply", options: {}, example: sent }];
    return Object.values(event.replies ?? {}).map((reply) => ({
      label: reply.event === event.event ? "Reply" : reply.event,
      options: { event: reply.event },
      example: reply.data && (exampleOf(reply.data) ?? null),
    }));
  }
  const example = request ? request.result && (exampleOf(request.result) ?? null) : {};
  const canFail = form === "gbg" || channel?.layout?.template("failure", "native");
  const builtIn = ["HANDLER_ERROR", "CANCELLED", "UNSUPPORTED"].map((word) => channel?.codeOf(word) ?? word);
  const codes = canFail ? [...new Set([...(request?.errors ?? []), ...builtIn])] : [];
  return [
    { label: "Success", options: {}, example },
    ...codes.map((error) => ({ label: `Error ${error}`, options: { error } })),
  ];
}

function messagesOfAnswer(ask, data, { event, error }) {
  const { form, id, action, component, channel, request } = ask;
  if (form === "unknown") return [data];
  if (form === "bridge") {
    const echo = JSON.parse(ask.item.sighting?.text ?? "{}").data;
    return [{ id, component, event: event ?? action, data: data ?? echo ?? {} }];
  }
  const failure = error === undefined ? undefined : { code: error, message: "The inspector answered for the app." };
  if (form === "declared") {
    const kind = failure ? "failure" : "success";
    const template = channel?.layout?.template(kind, "native");
    if (!template) throw new Error(`${channel?.name} has no template for the app's ${kind}`);
    return [template.write({ id, action, data, ...failure })];
  }

  const response = (payload) => runtime.makeEnvelope("response", String(id), { action, ...payload });
  if (failure) {
    const { status, recoverable } = new runtime.ChannelError(failure.code);
    return [response({ status, error: { ...failure, recoverable } })];
  }
  const acknowledgement = request?.acknowledgement && exampleOf(request.acknowledgement);
  if (request?.completion) {
    const completion = gbgEvent(request.completion, { ...data, correlationId: id });
    return [response({ status: "acknowledged", data: acknowledgement }), completion];
  }
  if (acknowledgement && !request?.result) return [response({ status: "acknowledged", data: data ?? acknowledgement })];
  return [response({ status: "success", data: data ?? undefined })];
}

function gbgEvent(action, data) {
  return runtime.makeEnvelope("event", runtime.newCorrelationId("inspector"), { action, data: data ?? {} });
}

function appCalls() {
  return runtime.observed.channels.flatMap((channel) => {
    const events = [...channel.events.values()].filter((event) => event.from !== "web");
    return [
      ...events.map((entry) => ({ channel, entry, kind: ("event") })),
      ...[...channel.methodsFrom("native").values()].map((entry) => ({
        channel,
        entry,
        kind: ("request"),
      })),
    ];
  });
}

let appCallCount = 0;

function messageOfCall(channel, kind, action, data) {
  if (!channel?.layout) return gbgEvent(action, data);
  const id = channel.layout.idKind === "int" ? ++appCallCount : String(++appCallCount);
  return channel.layout.template(kind, "native")?.write({ id, action, data });
}

function allCapabilities(platform) {
  const requests = runtime.observed.channels.flatMap((channel) =>
    channel.layout ? [] : Object.values(channel.methods),
  );
  const entries = requests.map((request) => [
    request.capability ?? request.action,
    { supported: true, version: "1.0" },
  ]);
  return { environment: platform, hostVersion: "inspector", capabilities: Object.fromEntries(entries) };
}

const POINTER_EVENTS = ["click", "mousedown", "mouseup", "pointerdown", "pointerup"];

class Layer {
  constructor(frame, panel) {
    this.frame = frame;
    this.panel = panel;
    this.rivals = [];
    this.dialog = undefined;
    for (const name of POINTER_EVENTS) {
      addEventListener(name, (event) => this.claim((event)), true);
    }
  }

  get isInert() {
    return !this.dialog && this.rivals.some((rival) => rival.matches(":modal"));
  }

  follow() {
    const { frame } = this;
    if (!frame.showPopover || !frame.isConnected) return;
    const rivals = [...document.querySelectorAll("dialog:modal, [popover]:popover-open")];
    if (rivals.length === this.rivals.length && rivals.every((rival) => this.rivals.includes(rival))) return;
    this.rivals = rivals;
    this.leaveModal();
  }

  enterModal() {
    this.follow();
    if (!this.isInert) return;
    const dialog = viewerElement("dialog", "ui-modal");
    dialog.addEventListener("click", (event) => event.target === dialog && this.panel.close());
    dialog.addEventListener("cancel", () => this.panel.close());
    this.dialog = dialog;
    this.frame.popover = null;
    this.moveFrame(() => {
      this.frame.replaceWith(dialog);
      dialog.append(this.frame);
      dialog.showModal();
    });
  }

  leaveModal() {
    const { frame, dialog } = this;
    this.dialog = undefined;
    if (dialog) {
      this.moveFrame(() => {
        // Closing gives the focus back to the page.
        dialog.close();
        dialog.replaceWith(frame);
      });
    }
    frame.removeAttribute("popover");
    if (this.rivals.length === 0) return;
    frame.popover = "manual";
    frame.showPopover();
  }

  moveFrame(move) {
    const scroller = this.frame.querySelector(".uv-scroller");
    const top = scroller?.scrollTop;
    move();
    scroller?.scrollTo({ top });
  }

  claim(event) {
    const box = this.isInert && this.frame.firstElementChild?.getBoundingClientRect();
    if (!box || event.x <= box.left || event.x >= box.right || event.y <= box.top || event.y >= box.bottom) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.type === "click") this.panel.open();
  }
}

function drawMessageForm(title, offers) {
  const choice = viewerElement("select", "ui-field", ...offers.map(({ label }) => viewerElement("option", "", label)));
  choice.setAttribute("aria-label", "Message");
  choice.hidden = offers.length === 1 && offers[0]?.label === "Reply";
  const editor = viewerElement("textarea", "ui-field ui-code");
  editor.setAttribute("aria-label", "Data, as JSON");
  editor.setAttribute("autocapitalize", "off");
  editor.setAttribute("autocorrect", "off");
  editor.spellcheck = false;
  const status = viewerElement("span", "ui-status");
  status.setAttribute("role", "status");

  function showExample() {
    const example = offers[choice.selectedIndex]?.example;
    editor.hidden = example === undefined;
    editor.value = JSON.stringify(example, null, 2) ?? "";
    editor.rows = Math.min(editor.value.split("\n").length + 1, 10);
    status.textContent = "";
  }

  function send() {
    try {
      offers[choice.selectedIndex]?.send(editor.hidden ? undefined : JSON.parse(editor.value));
      status.textContent = "Sent.";
      status.dataset.tone = "";
    } catch (error) {
      status.textContent = String(error);
      status.dataset.tone = "error";
    }
  }

  choice.addEventListener("change", showExample);
  showExample();
  const row = viewerElement("div", "ui-row", choice, viewerButton("ui-button ui-primary", "Send", send), status);
  return viewerElement("div", "ui-form", viewerElement("h3", "", title), editor, row);
}

const PROMISES_KEPT = 2000;

function componentsOfUserAgent() {
  return /bridge-components: \[(.*?)\]/.exec(page.navigator?.userAgent)?.[1]?.split(" ").filter(Boolean);
}

class Disguise {
  constructor(platform, components) {
    this.platform = platform;
    this.components = components;
    this.undoings = [];
    this.adapted = new WeakSet();
    this.promised = [];
  }

  changeUserAgent() {
    if (!this.components?.length || componentsOfUserAgent() || !page.navigator) return false;
    const name = this.platform === "ios" ? "iOS" : "Android";
    const suffix = `Hotwire Native ${name}; Turbo Native ${name}; bridge-components: [${this.components.join(" ")}]`;
    this.define(page.navigator, "userAgent", `${page.navigator.userAgent} ${suffix}`);
    return true;
  }

  setAdapter() {
    const web = runtime.findWebBridge();
    if (!web || this.adapted.has(web)) return;
    this.adapted.add(web);
    const { platform, components } = this;
    web.setAdapter({
      platform,
      supportedComponents: components ?? runtime.observed.bridges.map((bridge) => bridge.name),
      supportsComponent: (name) => components?.includes(name) ?? true,
      // The tap has seen it.
      receive() {},
    });
  }

  offerPort(routes) {
    const route = routes[this.platform];
    if (!route || runtime.findPort({ [this.platform]: route })) return;
    const path = runtime.pathOfPort(this.platform, route);
    let owner = page;
    for (const name of path.slice(0, -1)) {
      if (owner[name] === undefined) this.define(owner, name, {});
      owner = owner[name];
    }
    this.define(owner, path[path.length - 1] ?? "", (message) => {
      if (!route.replies) return undefined;
      if (this.promised.length >= PROMISES_KEPT) this.promised.shift();
      return new Promise((resolve) => this.promised.push({ text: snapshot(message).text, resolve }));
    });
  }

  keepPromise(text, answer) {
    const index = this.promised.findIndex((one) => one.text === text);
    if (index >= 0) this.promised.splice(index, 1)[0]?.resolve(answer);
    return index >= 0;
  }

  define(owner, name, value) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true, enumerable: true });
    // An object stays if the page has put its receiver on it.
    this.undoings.unshift(() => (runtime.isObject(value) && Object.keys(value).length > 0) || delete owner[name]);
  }

  remove() {
    for (const undo of this.undoings.splice(0)) undo();
  }
}

const PLATFORM_NAMES = { ios: "iOS", android: "Android" };

function drawPlaySheet(standIn, reached, reload) {
  const components = viewerElement("input", "ui-field ui-code");
  components.value = (standIn.options?.components ?? componentsOfUserAgent() ?? guessComponents(reached)).join(" ");
  components.placeholder = "menu form";
  components.setAttribute("autocapitalize", "off");
  const status = viewerElement("p", "ui-status");
  status.setAttribute("role", "status");

  function restart(platform) {
    const names = components.value.split(/[\s,[\]]+/).filter(Boolean);
    const options = platform && { ...standIn.options, platform, components: names.length > 0 ? names : undefined };
    if (standIn.remembered.write(options)) reload();
    else status.textContent = "This page may not use sessionStorage. Set UIGEN_PLAY in its code instead.";
  }

  const offers = (standIn.options ? appCalls() : []).map(({ entry: { action, data: type } }) => ({
    label: action,
    example: type && (exampleOf(type) ?? null),
    send: (data) => standIn.send(action, data),
  }));
  return [
    viewerElement("h2", "", "Play the app"),
    viewerElement("p", "", "The page reloads as if it were inside the app. Then open a message to answer it."),
    viewerElement("label", "ui-label", "The app's bridge components", components),
    viewerElement(
      "div",
      "ui-row",
      viewerButton("ui-button ui-primary", "Play iOS", () => restart("ios")),
      viewerButton("ui-button ui-primary", "Play Android", () => restart("android")),
      !!standIn.remembered.read() && viewerButton("ui-button", "Stop", () => restart()),
    ),
    status,
    offers.length > 0 && drawMessageForm("Send from the app", offers),
  ];
}

function guessComponents(reached) {
  const identifiers = [...document.querySelectorAll("[data-controller]")].flatMap(
    (element) => element.getAttribute("data-controller")?.split(/\s+/) ?? [],
  );
  const conventional = identifiers.flatMap((identifier) => /^bridge--(.+)/.exec(identifier)?.[1] ?? []);
  return [...new Set([...runtime.observed.bridges.map((bridge) => bridge.name), ...reached, ...conventional])];
}

const LOG_FILE_NAME = "uigen-log.jsonl";

function drawSaveSheet(log, isInsideApp) {
  const status = viewerElement("p", "ui-status");
  status.setAttribute("role", "status");
  const manual = viewerElement("textarea", "ui-field ui-code");
  Object.assign(manual, { hidden: true, readOnly: true, rows: 5 }).setAttribute("aria-label", "The log");

  function drawWay(label, hint, save) {
    const button = viewerButton("ui-button", label, async () => {
      log.update();
      try {
        status.textContent = await save(log.lines.map((line) => `${line}\n`).join(""));
      } catch (error) {
        status.textContent = String(error);
      }
    });
    return viewerElement("div", "ui-way", button, viewerElement("span", "", hint));
  }

  const unredacted = log.items.filter((item) => item.entry.isUnredacted).length;
  const omitted = log.omitted > 0 ? ` ${countedNoun(log.omitted, "older record")} had to go.` : "";
  const caution = `It has ${countedNoun(unredacted, "unredacted record")}, for want of a schema. Read it before sharing.`;
  return [
    viewerElement("h2", "", "Save the log"),
    viewerElement("p", "", `${countedNoun(log.items.length, "record")}, for uigen validate and uigen infer.${omitted}`),
    unredacted > 0 && viewerElement("p", "ui-caution", caution),
    !isInsideApp && drawWay("Download", `as ${LOG_FILE_NAME}`, downloadLog),
    "share" in navigator && drawWay("Share", "to another app or device", shareLog),
    drawWay("Copy", "to the clipboard", (text) => copyLog(text, manual)),
    drawWay("Print", "to the console, whose text uigen reads too", printLog),
    manual,
    status,
  ];
}

function downloadLog(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-ndjson" }));
  Object.assign(document.createElement("a"), { href, download: LOG_FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "Downloaded.";
}

async function shareLog(text) {
  // Browsers share only files of well-known types.
  const files = [new File([text], "uigen-log.txt", { type: "text/plain" })];
  await navigator.share(navigator.canShare?.({ files }) ? { files } : { text });
  return "Shared.";
}

async function copyLog(text, manual) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    // A page served over plain HTTP has no clipboard, and a web view may refuse it.
    Object.assign(manual, { hidden: false, value: text }).focus();
    manual.setSelectionRange(0, text.length);
    return document.execCommand("copy") ? "Copied." : "Copy the selected text.";
  }
}

function printLog(text) {
  // No format string: Android's log would show it as it is.
  for (const line of text.split("\n")) if (line) console.log(`[uigen] ${line.replace(/%/g, "\\u0025")}`);
  return "Printed.";
}

const PANEL_STYLES = `/* Sizes are in pixels, and variables have a prefix, since a shadow root gets the page's. The narrow layout comes first. */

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
/* Important, since any rule of the page would beat a plain one for the host. It has no box, so the page's layout stays. */
:host {
  /* biome-ignore lint/complexity/noImportantStyles: see above */
  all: initial !important;
  /* biome-ignore lint/complexity/noImportantStyles: see above */
  display: contents !important;
}

:host::before,
:host::after {
  /* biome-ignore lint/complexity/noImportantStyles: see above */
  content: none !important;
}

.ui-modal,
.ui-frame {
  all: initial;
  position: fixed;
}

.ui-modal::backdrop {
  background: none;
}

.ui-frame {
  right: 0;
  bottom: 0;
  z-index: 2147483647;
  direction: ltr;
  color-scheme: light dark;
  color: var(--uv-ink);
  font: 13px / 1.45 var(--uv-sans);
  -webkit-text-size-adjust: 100%;
}

.ui-frame * {
  box-sizing: border-box;
}

.ui-frame [hidden] {
  display: none;
}

.ui-frame :focus-visible {
  outline: 2px solid var(--uv-accent);
  outline-offset: -2px;
}

.ui-launcher {
  position: fixed;
  right: max(12px, env(safe-area-inset-right));
  bottom: calc(12px + env(safe-area-inset-bottom));
  display: flex;
  align-items: center;
  gap: 8px;
  height: 36px;
  padding: 0 7px 0 14px;
  border: 1px solid var(--uv-line);
  border-radius: 18px;
  background: var(--uv-paper);
  color: inherit;
  font: 600 13px var(--uv-sans);
  white-space: nowrap;
  box-shadow: 0 2px 10px #0003;
  cursor: pointer;
}

.ui-count {
  min-width: 22px;
  padding: 0 7px;
  border-radius: 11px;
  background: var(--uv-tint);
  color: var(--uv-accent);
  font-size: 12px;
  line-height: 22px;
}

.ui-count[data-tone="error"] {
  background: var(--uv-red);
  color: var(--uv-paper);
}

/* On a phone, a sheet over the lower part of the page, which stays usable above it. */
.ui-window {
  position: fixed;
  right: 0;
  bottom: 0;
  left: 0;
  display: flex;
  flex-direction: column;
  height: 64%;
  min-height: min(320px, 100%);
  padding-bottom: env(safe-area-inset-bottom);
  overflow: hidden;
  border: 1px solid var(--uv-line);
  border-radius: 14px 14px 0 0;
  background: var(--uv-paper);
  box-shadow: 0 4px 32px #0004;
  overscroll-behavior: contain;
}

.ui-frame .ui-window:focus-visible {
  outline: none;
}

@media (min-width: 720px) {
  .ui-window {
    right: 12px;
    bottom: 12px;
    left: auto;
    width: min(640px, 60%);
    height: min(680px, 100% - 24px);
    border-radius: 12px;
  }
}

.ui-header {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 8px 8px 8px 12px;
  border-bottom: 1px solid var(--uv-line);
  background: var(--uv-surface);
}

.ui-header h1 {
  margin: 0 auto 0 0;
  font-size: 14px;
}

.ui-body {
  flex: 1;
  min-height: 0;
}

.ui-button,
.ui-field {
  min-height: 30px;
  margin: 0;
  padding: 0 10px;
  border: 1px solid var(--uv-line);
  border-radius: 7px;
  background: var(--uv-paper);
  color: var(--uv-ink);
  font: inherit;
}

.ui-button {
  white-space: nowrap;
  cursor: pointer;
}

.ui-button:hover,
.ui-button[aria-expanded="true"] {
  border-color: var(--uv-accent);
  background: var(--uv-tint);
  color: var(--uv-accent);
}

.ui-primary {
  border-color: var(--uv-accent);
  background: var(--uv-accent);
  color: var(--uv-paper);
  font-weight: 600;
}

.ui-close {
  width: 32px;
  padding: 0;
  border-color: transparent;
  background: none;
  color: var(--uv-faint);
  font-size: 20px;
  line-height: 1;
}

select.ui-field {
  max-width: 100%;
}

.ui-code {
  width: 100%;
  padding: 6px 9px;
  font: 12px / 1.5 var(--uv-mono);
  resize: vertical;
}

.ui-sheet,
.ui-form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}

.ui-sheet {
  flex: none;
  max-height: calc(100% - 56px);
  padding: 12px;
  overflow-y: auto;
  border-bottom: 1px solid var(--uv-line);
  background: var(--uv-surface);
}

.ui-sheet .ui-form {
  margin-top: 4px;
  padding-top: 12px;
  border-top: 1px solid var(--uv-line);
}

.ui-sheet h2,
.ui-form h3 {
  margin: 0;
  font-size: 13px;
}

.ui-sheet p {
  margin: 0;
}

.ui-caution {
  padding: 7px 10px;
  border-radius: 7px;
  background: var(--uv-amber-tint);
  color: var(--uv-amber);
}

.ui-label {
  display: grid;
  gap: 4px;
  color: var(--uv-faint);
}

.ui-row,
.ui-way {
  display: flex;
  align-items: center;
  gap: 8px;
}

.ui-row {
  flex-wrap: wrap;
}

.ui-way {
  color: var(--uv-faint);
}

.ui-way .ui-button {
  flex: 0 0 88px;
}

.ui-status {
  color: var(--uv-green);
}

.ui-status[data-tone="error"] {
  color: var(--uv-red);
}

p.ui-status:empty {
  position: absolute;
}

/* iOS zooms in on a field with smaller text. */
@media (pointer: coarse) {
  .ui-button,
  .ui-field {
    min-height: 36px;
  }

  .ui-field {
    font-size: 16px;
  }
}

@media print {
  .ui-frame {
    display: none;
  }
}
`;

function adoptStyles(root) {
  if ("adoptedStyleSheets" in Document.prototype) {
    // No Content-Security-Policy forbids a sheet that is made so.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(PANEL_STYLES);
    root.adoptedStyleSheets = [sheet];
  } else {
    const nonce = (document.querySelector("[nonce]"))?.nonce;
    root.append(Object.assign(document.createElement("style"), { nonce, textContent: PANEL_STYLES }));
  }
}

const PRIVATE_EVENTS = [...POINTER_EVENTS, ..."touchstart touchend keydown keyup keypress input focusin".split(" ")];

class Panel {
  constructor(log, standIn, reached) {
    this.log = log;
    this.standIn = standIn;
    this.reopens = new TabValue("open");
    this.shown = { revision: -1, id: 0, faults: new WeakSet() };
    this.viewer = undefined;

    this.count = viewerElement("span", "ui-count");
    this.launcher = viewerButton("ui-launcher", "uigen", () => this.open());
    this.launcher.append(this.count);
    this.playButton = this.drawSheetButton("Play the app", () =>
      drawPlaySheet(standIn, reached, () => this.reloadPage()),
    );
    this.saveButton = this.drawSheetButton("Save", () => drawSaveSheet(log, standIn.isInsideApp));
    const closeButton = viewerButton("ui-button ui-close", "×", () => this.close());
    closeButton.setAttribute("aria-label", "Close");
    const clearButton = viewerButton("ui-button", "Clear", () => log.clear());
    const title = viewerElement("h1", "", "uigen");
    const header = viewerElement(
      "header",
      "ui-header",
      title,
      this.playButton,
      this.saveButton,
      clearButton,
      closeButton,
    );
    this.sheet = viewerElement("div", "ui-sheet");
    this.body = viewerElement("div", "ui-body");
    this.window = viewerElement("section", "ui-window", header, this.sheet, this.body);
    this.window.setAttribute("aria-label", "uigen inspector");
    this.window.tabIndex = -1;
    this.window.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // It would go on to close a dialog of the page's.
      event.preventDefault();
      this.close();
    });
    this.frame = viewerElement("div", "ui-frame");
    this.layer = new Layer(this.frame, this);
  }

  mount() {
    const host = document.createElement("uigen-inspector");
    const root = host.attachShadow({ mode: "open" });
    adoptStyles(root);
    root.append(this.frame);
    for (const name of PRIVATE_EVENTS) {
      host.addEventListener(name, (event) => event.stopPropagation(), { passive: true });
    }
    // Beside the body, which Turbo replaces, morphs and caches.
    const attach = () => host.isConnected || document.documentElement.append(host);
    new MutationObserver(attach).observe(document.documentElement, { childList: true });
    attach();
    this.refresh();
    if (!this.reopens.read()) return;
    this.reopens.write(undefined);
    this.open();
  }

  open() {
    const emptyText = "Nothing has been said yet.";
    const actions = (entry) => this.drawAnswerForm(entry);
    if (!this.viewer) {
      this.viewer = new Viewer({ limit: RECORDS_KEPT, follows: true, emptyText, actions });
      this.body.replaceChildren(this.viewer.element);
      this.shown.revision = -1;
      this.showSheet();
    }
    this.log.update();
    this.layer.enterModal();
    this.window.focus({ preventScroll: true });
  }

  close() {
    this.viewer = undefined;
    this.body.replaceChildren();
    this.layer.leaveModal();
    this.refresh();
    this.launcher.focus({ preventScroll: true });
  }

  reloadPage() {
    this.reopens.write(true);
    location.reload();
  }

  refresh() {
    const { log, standIn, viewer } = this;
    const errors = log.faults.filter((fault) => fault.severity === "error").length;
    this.count.textContent = errors > 0 ? countedNoun(errors, "fault") : groupedDigits(log.items.length);
    this.count.dataset.tone = errors > 0 ? "error" : "";
    // Not just hidden, since a test's search for a heading or for "Save" looks into shadow roots too.
    arrangeChildren(this.frame, viewer ? [this.window] : standIn.options?.panel === false ? [] : [this.launcher]);
    if (!viewer) return;
    this.playButton.hidden = standIn.isInsideApp;
    this.playButton.textContent = standIn.options
      ? `Playing ${PLATFORM_NAMES[standIn.options.platform]}`
      : "Play the app";
    this.feed(viewer);
  }

  feed(viewer) {
    const { log, shown } = this;
    const first = log.items[0]?.entry.id ?? 0;
    if (shown.revision !== log.revision || first > shown.id + 1) {
      viewer.clear();
      Object.assign(shown, { revision: log.revision, id: 0, faults: new WeakSet() });
    }
    // One by one, since clearing the viewer would close an answer that is being typed.
    const isNew = (fault) => !shown.faults.has(fault) && shown.faults.add(fault);
    for (const notice of log.notices.all.filter(isNew)) {
      viewer.addFault({ ...notice, message: [notice.name, notice.message].filter(Boolean).join(": ") });
    }
    for (const { entry } of log.items) {
      const faults = entry.faults.filter(isNew);
      if (entry.id <= shown.id) for (const fault of faults) viewer.addFault(fault, entry.id);
      else viewer.add({ ...entry, faults, omittedBefore: shown.id === 0 ? log.omitted : 0 });
      shown.id = Math.max(shown.id, entry.id);
    }
  }

  drawAnswerForm({ id }) {
    const ask = this.log.items.find((item) => item.entry.id === id)?.ask;
    if (!ask || !this.standIn.canAnswer(ask)) return undefined;
    const offers = choicesOfAnswer(ask).map(({ label, example, options }) => ({
      label,
      example,
      send: (data) => this.standIn.answer(ask, data, options),
    }));
    return offers.length > 0 ? drawMessageForm("Answer as the app", offers) : undefined;
  }

  drawSheetButton(label, draw) {
    const button = viewerButton("ui-button", label, () =>
      button.getAttribute("aria-expanded") === "true" ? this.showSheet() : this.showSheet(button, draw()),
    );
    return button;
  }

  showSheet(opener, content = []) {
    for (const button of [this.playButton, this.saveButton]) {
      button.setAttribute("aria-expanded", String(button === opener));
    }
    this.sheet.hidden = !opener;
    this.sheet.replaceChildren(...content.filter((part) => !!part));
  }
}

const PLAY_OPTIONS = ["platform", "components", "replies", "panel"];

class StandIn {
  constructor(log, routes) {
    this.log = log;
    this.routes = routes;
    this.remembered = new TabValue("play");
    this.options = undefined;
    this.disguise = undefined;
  }

  get isInsideApp() {
    if (this.disguise) return false;
    const handlers = page.webkit?.messageHandlers;
    const signs = [
      page.nativeBridge,
      page.BridgeComponentsNative,
      page.StradaNative,
      handlers?.bridge,
      handlers?.strada,
    ];
    return signs.some(Boolean) || this.routes.all.some((routes) => runtime.findPort(routes));
  }

  play(options) {
    checkPlayOptions(options);
    if (this.isInsideApp) throw new Error("the inspector can't play the app, since this page is inside one");
    this.disguise?.remove();
    this.options = JSON.parse(JSON.stringify(options));
    this.disguise = new Disguise(options.platform, options.components ?? componentsOfUserAgent());
    return this.disguise.changeUserAgent();
  }

  offerPorts() {
    for (const routes of this.routes.all) this.disguise?.offerPort(routes);
  }

  hear({ entry, ask, sighting }) {
    const { options, disguise } = this;
    if (!options || !disguise || !sighting || entry.from !== "web") return;
    if (!ask) return void disguise.keepPromise(sighting.text);
    if (!this.canAnswer(ask)) return;
    const replies = new Map(Object.entries(options.replies ?? {}));
    const { action } = runtime.CAPABILITY_QUERY;
    if (ask.form === "gbg" && !replies.has(action)) replies.set(action, allCapabilities(options.platform));
    if (!replies.has(entry.name)) return;
    const data = replies.get(entry.name);
    // What answers an unknown envelope must repeat an id that nobody could know beforehand.
    const answer = ask.form === "unknown" && runtime.isObject(data) ? { ...data, id: ask.id } : data;
    setTimeout(() => this.answer(ask, answer, {}));
  }

  canAnswer({ item: { entry, sighting } }) {
    return !!this.disguise && entry.from === "web" && !sighting?.earlierSession && !!(sighting?.web ?? sighting?.place);
  }

  reply(name, data, options = {}) {
    this.needDisguise();
    this.log.update();
    const asks = [...this.log.checker.pairing.asks.values()].filter((ask) => this.canAnswer(ask)).reverse();
    const named = asks.filter((ask) => ask.item.entry.name === name);
    const ask = named.find((one) => one.item.isOpen) ?? named[0];
    if (ask) return this.answer(ask, data, options);
    const names = [...new Set(asks.map((one) => one.item.entry.name))];
    throw new Error(`the page has sent no "${name}" to answer; it has sent ${names.join(", ") || "nothing"}`);
  }

  answer(ask, data, options) {
    const { web, place, text = "" } = ask.item.sighting ?? {};
    const routes = ask.channel?.routes ?? this.routes.all.find((one) => passesThrough(one, place));
    for (const message of messagesOfAnswer(ask, data, options)) {
      // As JSON, which is all that crosses from an app.
      const copy = JSON.parse(JSON.stringify(message) ?? "null");
      if (web) (web).receive(copy);
      else if (!this.disguise?.keepPromise(text, copy)) this.deliver(routes, copy);
    }
  }

  send(action, data) {
    this.needDisguise();
    const calls = appCalls();
    const call = calls.find((one) => one.entry.action === action);
    if (!call && runtime.observed.channels.length > 0) {
      const names = calls.map((one) => one.entry.action);
      throw new Error(`no channel lets the app send "${action}"${runtime.suggestionFor(action, names)}`);
    }
    const message = messageOfCall(call?.channel, call?.kind ?? "event", action, data);
    this.deliver(call?.channel.routes ?? this.routes.watched[0], JSON.parse(JSON.stringify(message)));
  }

  deliver(routes, message) {
    const { platform } = this.needDisguise();
    const receiver = routes?.[platform]?.receive;
    if (!receiver) throw new Error(`the channel has no receiver on ${platform}`);
    if (!Array.isArray(receiver)) {
      return void page.dispatchEvent(new MessageEvent(receiver.event, { data: JSON.stringify(message) }));
    }
    const owner = receiver.slice(0, -1).reduce((object, name) => object?.[name], page);
    const name = receiver[receiver.length - 1] ?? "";
    if (typeof owner?.[name] !== "function") throw new Error(`the page has no function at ${receiver.join(".")}`);
    owner[name](message);
  }

  needDisguise() {
    if (!this.disguise) throw new Error('no app is being played: first call play({ platform: "ios" })');
    return this.disguise;
  }
}

function checkPlayOptions(options) {
  const { platform, components = [], replies = {} } = options ?? {};
  if (platform !== "ios" && platform !== "android") {
    throw new TypeError(`platform must be "ios" or "android", not ${JSON.stringify(platform)}`);
  }
  if (!Array.isArray(components) || !components.every((name) => typeof name === "string" && /^[^\s\]]+$/.test(name))) {
    throw new TypeError('components must be a list of names, such as ["menu", "form"]');
  }
  if (!runtime.isObject(replies)) throw new TypeError("replies must be an object, with the data for each name");
  const stray = Object.keys(options).find((key) => !PLAY_OPTIONS.includes(key));
  if (stray) throw new TypeError(`play has no option "${stray}"${runtime.suggestionFor(stray, PLAY_OPTIONS)}`);
}

function makeGuard(note) {
  return (work) => {
    try {
      return work();
    } catch (error) {
      // Its own words may quote a message.
      const kind = error instanceof Error ? error.name : "throw";
      const message = `the inspector failed with a ${kind}, and may have missed a message`;
      try {
        note({ severity: "warning", code: "recording-failed", message });
      } catch {
        // Nobody is left to tell.
      }
      return undefined;
    }
  };
}

function droppedBecause(reason) {
  return { severity: "warning", code: "dropped-message", message: `it never left the page: ${reason}` };
}

const facades = new WeakMap();
const facadesByReal = new WeakMap();

function canHoldProperties(value) {
  return Object(value) === value;
}

function wrapFunction(original, around) {
  return new Proxy(original, {
    // An object that the app injected refuses any other `this`.
    apply: (target, self, parameters) =>
      around(() => Reflect.apply(target, facades.get(self)?.real ?? self, parameters), parameters),
  });
}

function replaceProperty(owner, name, value) {
  // What is inherited is shadowed unseen, but a setter must hear of the value.
  if (Object.getOwnPropertyDescriptor(owner, name) || owner.__lookupSetter__?.(name)) Reflect.set(owner, name, value);
  else Reflect.defineProperty(owner, name, { value, writable: true, configurable: true });
  return owner[name] === value;
}

function facadeOf(real) {
  const known = facades.has(real) ? real : facadesByReal.get(real);
  if (known) return known;
  const overrides = new Map();
  const methods = new WeakMap();
  // An empty target, since a proxy may not differ from a frozen one.
  const facade = new Proxy(
    {},
    {
      get(_, key) {
        const value = overrides.get(key) ?? real[key];
        if (typeof value !== "function" || runtime.wrapped.has(value)) return value;
        if (!methods.has(value)) {
          methods.set(
            value,
            wrapFunction(value, (call) => call()),
          );
        }
        return methods.get(value);
      },
      set: (_, key, value) => Reflect.set(real, key, value),
      has: (_, key) => key in real,
      ownKeys: () => Reflect.ownKeys(real),
      getPrototypeOf: () => Reflect.getPrototypeOf(real),
      deleteProperty: (_, key) => Reflect.deleteProperty(real, key),
      defineProperty: (_, key, descriptor) => Reflect.defineProperty(real, key, descriptor),
      getOwnPropertyDescriptor(_, key) {
        const descriptor = Reflect.getOwnPropertyDescriptor(real, key);
        return descriptor && { ...descriptor, configurable: true };
      },
    },
  );
  facades.set(facade, { real, overrides });
  facadesByReal.set(real, facade);
  return facade;
}

class PathTap {
  constructor(path, around) {
    this.path = path;
    this.around = around;
    this.wrappers = new WeakMap();
    this.current = undefined;
    this.owners = [];
  }

  tapped(value, depth = 1) {
    const name = this.path[depth];
    if (name === undefined) return typeof value === "function" ? this.wrapperOf(value) : value;
    if (!canHoldProperties(value)) return value;
    this.owners[depth] = value;
    const child = value[name];
    const wanted = this.tapped(child, depth + 1);
    if (wanted === child || replaceProperty(value, name, wanted)) return value;
    const facade = facadeOf(value);
    facades.get(facade)?.overrides.set(name, wanted);
    return facade;
  }

  wrapperOf(original) {
    // Where two paths lead to one property, the other's wrapper may be around ours.
    for (let inner = original; inner; inner = runtime.wrapped.get(inner)) {
      if (this.wrappers.get(inner) !== inner) continue;
      this.current = inner;
      return original;
    }
    const wrapper =
      this.wrappers.get(original) ??
      wrapFunction(original, (call, parameters) => this.around(call, parameters, this.current === wrapper));
    runtime.wrapped.set(wrapper, original);
    this.wrappers.set(original, wrapper).set(wrapper, wrapper);
    this.current = wrapper;
    return wrapper;
  }
}

class GlobalTap {
  constructor(name, guard) {
    this.name = name;
    this.guard = guard;
    this.taps = [];
    this.getter = undefined;
  }

  tapped(value) {
    return this.taps.reduce((result, tap) => this.guard(() => tap.tapped(result)) ?? result, value);
  }

  attach(awaits) {
    const { name } = this;
    const own = Object.getOwnPropertyDescriptor(page, name);
    if (!own && !awaits) return;
    if ((!own && !(name in page)) || (own?.configurable && (!own.get || own.get !== this.getter))) this.intercept(own);
    // A global that `var` or `function` declared can only be assigned to.
    const value = page[name];
    const wanted = this.tapped(value);
    if (wanted !== value) Reflect.set(page, name, wanted);
  }

  intercept(own) {
    const { name } = this;
    let held = own?.value;
    let isAbsent = !own;
    const set = (value) => {
      if (isAbsent) Object.defineProperty(page, name, { enumerable: true });
      isAbsent = false;
      if (own?.set) own.set.call(page, value);
      else held = value;
    };
    const isWritable = !own || own.writable || own.set;
    this.getter = () => this.tapped(own?.get ? own.get.call(page) : held);
    Object.defineProperty(page, name, { configurable: true, get: this.getter, set: isWritable ? set : undefined });
  }
}

class BridgeTap {
  constructor(record, guard) {
    this.record = record;
    this.guard = guard;
    this.tapped = new WeakSet();
    this.joinedLate = new WeakSet();
    this.components = new Set();
    this.held = undefined;
    this.waiting = undefined;
    this.passing = undefined;
  }

  scan() {
    for (const web of [page.HotwireNative?.web, page.Strada?.web]) {
      if (typeof web?.send !== "function" || typeof web.receive !== "function" || this.tapped.has(web)) continue;
      this.tapped.add(web);
      if (runtime.hasAdapter()) this.joinedLate.add(web);
      const send = wrapFunction(web.send, (call, [message]) => this.send(web, message, call));
      const receive = wrapFunction(web.receive, (call, [message]) => {
        this.guard(() => this.note({ from: "native", time: Date.now(), ...snapshot(message), web }));
        return call();
      });
      if (!replaceProperty(web, "send", send) || !replaceProperty(web, "receive", receive)) {
        throw new TypeError("the web bridge is frozen");
      }
    }
  }

  note(sighting) {
    if (this.held) this.held.push(sighting);
    else this.record(sighting);
  }

  send(web, message, call) {
    const [time, outer, outerMessage] = [Date.now(), this.held, this.passing];
    const seen = this.guard(() => {
      const { component, event, data } = message;
      if (typeof component === "string" && this.components.size < 100) this.components.add(component);
      if (!runtime.hasAdapter()) this.waiting ??= { name: `${nameIn(component)}.${nameIn(event)}`, time };
      return snapshot({ component, event, data: data || {} });
    });
    const replies = [];
    this.held = replies;
    this.passing = message;
    let id;
    let reason = "the app's adapter threw";
    try {
      id = call();
      // Without an adapter the message waits, and comes through here again.
      reason = id === null && runtime.hasAdapter() ? "the app has no such component" : "";
      return id;
    } finally {
      this.held = outer;
      this.passing = outerMessage;
      this.guard(() => {
        if (seen && (reason || typeof id === "string")) {
          const text = `{"id":${JSON.stringify(id ?? "dropped")},${seen.text.slice(1)}`;
          this.note({ ...seen, from: "web", time, text, web, dropped: reason ? droppedBecause(reason) : undefined });
        }
        for (const reply of replies) this.note(reply);
      });
    }
  }
}

const TWIN_DELAY = 1000;
const TWIN_DISTANCE = 100;

class ChannelTap {
  constructor(record, guard, routes) {
    this.record = record;
    this.guard = guard;
    this.routes = routes;
    this.globals = new Map();
    this.places = new Set();
    this.answeringPorts = new Set();
    this.offTheWire = new WeakSet();
    this.recent = [];
    this.passing = undefined;
  }

  scan() {
    const awaited = new Set();
    for (const routes of this.routes.all) {
      const inUse = this.guard(() => runtime.findPort(routes))?.route;
      for (const [platform, route] of routesByPlatform(routes)) {
        const port = runtime.pathOfPort(platform, route);
        if (route.replies) this.answeringPorts.add(placeName(port));
        this.tapPath(port, (call, [message]) => this.post(placeName(port), message, call));
        const { receive } = route;
        if (Array.isArray(receive)) {
          // An earlier receiver, which the page's present one calls in its turn, has nothing new.
          this.tapPath(receive, (call, [message], isCurrent) =>
            isCurrent ? this.pass("native", placeName(receive), message, call) : call(),
          );
          if (route === inUse) awaited.add(receive[0]);
        } else if (receive && route === inUse && this.isNew(placeName(receive))) {
          const hear = (message) => this.pass("native", placeName(receive), message, () => {});
          runtime.listenToEvent(receive.event, hear, true);
        }
      }
    }
    for (const [name, tap] of this.globals) this.guard(() => tap.attach(awaited.has(name)));
  }

  isNew(place) {
    return !this.places.has(place) && !!this.places.add(place);
  }

  tapPath(path, around) {
    if (!this.isNew(placeName(path))) return;
    const [name = ""] = path;
    const tap = this.globals.get(name) ?? new GlobalTap(name, this.guard);
    this.globals.set(name, tap);
    tap.taps.push(new PathTap(path, around));
  }

  post(place, message, call) {
    const result = this.pass("web", place, message, call);
    this.guard(() => {
      // The page may be about to set the receiver of the answer.
      queueMicrotask(() => this.guard(() => this.scan()));
      if (!this.answeringPorts.has(place) || !(result instanceof Promise)) return;
      result.then(
        (answer) => answer !== undefined && answer !== null && this.pass("native", place, answer, () => {}),
        () => {},
      );
    });
    return result;
  }

  pass(from, place, message, call) {
    const outer = this.passing;
    const sighting = this.guard(() => {
      const seen = snapshot(message);
      if (outer?.from === from && outer.text === seen.text) return outer;
      const mayBeTwin = ({ place, links = [] }) =>
        from === "web" && place === undefined && !links.some((link) => this.offTheWire.has(link));
      return Object.assign(this.sight(from, seen, mayBeTwin), { place });
    });
    this.passing = sighting;
    try {
      return attempt(sighting, call);
    } finally {
      this.passing = outer;
    }
  }

  passClient(from, link, message, call) {
    const sighting = this.guard(() => {
      if (from === "web") this.scan();
      // The wire sees what a client sends after it, and what it hears before it.
      const mayBeTwin = (twin) =>
        from === "native" && !!twin.place && !twin.links?.includes(link);
      const seen = this.sight(from, snapshot(message), mayBeTwin);
      seen.links = [...(seen.links ?? []), link];
      if (from === "native" && !seen.place) this.offTheWire.add(link);
      return seen;
    });
    return attempt(sighting, call);
  }

  sight(from, { text, unwritable }, mayBeTwin) {
    const time = Date.now();
    this.recent = this.recent.filter((one, index) => index < TWIN_DISTANCE && time - one.time < TWIN_DELAY);
    const twin = this.recent.find((one) => one.from === from && !one.dropped && one.text === text && mayBeTwin(one));
    if (twin) return twin;
    const sighting = { from, time, text, unwritable };
    this.recent.unshift(sighting);
    this.record(sighting);
    return sighting;
  }
}

function attempt(sighting, call) {
  let isDone = false;
  try {
    const result = call();
    isDone = true;
    return result;
  } finally {
    if (!isDone && sighting?.from === "web") sighting.dropped = droppedBecause("the app isn't there, or refused it");
  }
}

const SCAN_INTERVAL = 250;

class Wiring {
  constructor() {
    this.guard = makeGuard((fault) => {
      // The reply to a message that was missed is no stray.
      this.log.checker.pairing.hasGaps = true;
      this.log.note(fault);
    });
    this.routes = new KnownRoutes();
    this.bridgeTap = new BridgeTap((sighting) => this.log.add(sighting), this.guard);
    this.channelTap = new ChannelTap((sighting) => this.log.add(sighting), this.guard, this.routes);
    this.log = new Log(new Checker(this.routes, this.guard, ({ web }) => !!web && this.bridgeTap.joinedLate.has(web)));
    this.standIn = new StandIn(this.log, this.routes);
    this.panel = undefined;
    this.log.onRecord = (item) => this.standIn.hear(item);
    this.log.onChange = () => this.panel?.refresh();
  }

  start() {
    const { guard, log } = this;
    runtime.observed.by = this.observer();
    guard(() => takeFromLastPage(log));
    guard(() => this.playFromStart());
    this.scan();
    // Once the modules that are imported with this one have run.
    queueMicrotask(() => this.scan());
    if (!page.document?.createElement) return;
    // Capturing, so that the bridge is tapped before the app's adapter hears of it.
    for (const name of ["web-bridge:ready", "DOMContentLoaded", "pageshow"]) {
      page.addEventListener(name, () => this.scan(), true);
    }
    setInterval(() => {
      this.scan();
      guard(() => this.noteBlindSpots());
      guard(() => this.panel?.layer.follow());
    }, SCAN_INTERVAL);
    page.addEventListener("pageshow", (event) => {
      if (event.persisted) guard(() => takeFromLastPage(log));
    });
    page.addEventListener("pagehide", () => {
      // A real user's traffic is never put into storage.
      if (this.standIn.options || page.navigator.webdriver) guard(() => leaveForNextPage(log));
    });
    this.panel = new Panel(log, this.standIn, this.bridgeTap.components);
    this.panel.mount();
  }

  scan() {
    const { guard, standIn } = this;
    guard(() => this.bridgeTap.scan());
    guard(() => standIn.offerPorts());
    guard(() => this.channelTap.scan());
    guard(() => standIn.disguise?.setAdapter());
  }

  noteBlindSpots() {
    for (const fault of blindSpots(this.bridgeTap.waiting, this.standIn.disguise)) this.log.note(fault);
  }

  playFromStart() {
    const options = this.standIn.remembered.read() ?? page.UIGEN_PLAY;
    if (!options) return;
    try {
      if (!this.standIn.play(options) || !runtime.findWebBridge()) return;
      const cause = "the bridge library read the user agent before the inspector could change it";
      const message = `controllers may not load, since ${cause}: import the inspector first`;
      this.log.note({ severity: "warning", code: "undeliverable", message });
    } catch (error) {
      this.log.note(errorFault("undeliverable", (error).message));
    }
  }

  observer() {
    const { guard, log, channelTap } = this;
    return {
      declared: () => {
        guard(() => log.noteNewSchema());
        this.scan();
      },
      sending: (link, text, send) => channelTap.passClient("web", link, text, send),
      received: (link, message) => channelTap.passClient("native", link, message, () => {}),
      dropped: (redactedBody, error) => guard(() => this.recordDropped(redactedBody(), error)),
      strayed: (message) => guard(() => log.note({ severity: "warning", code: "unknown-field", message })),
    };
  }

  recordDropped(body, error) {
    const web = body.id === "dropped" ? runtime.findWebBridge() : undefined;
    const last = this.log.queue[this.log.queue.length - 1];
    // One that got as far as the web bridge has been seen there.
    const start = JSON.stringify({ id: body.id, component: body.component, event: body.event }).slice(0, -1);
    const isFault = ["WireError", "MessageError"].includes(error?.name) && error.code !== "undeliverable";
    if (web && !isFault && last?.dropped && !last.isRedacted && last.text.startsWith(start)) return;
    // Or it is about to be, where the runtime hooked the web bridge first.
    const { passing } = this.bridgeTap;
    if (web && !isFault && passing?.component === body.component && passing.event === body.event) return;
    const reason = web ? "the app has no such component" : "its client was closed, or the app isn't there";
    const dropped = isFault ? faultOfError(error) : droppedBecause(reason);
    this.log.add({ from: "web", time: Date.now(), ...snapshot(body), web, dropped, isRedacted: true });
  }

  get api() {
    const { log, standIn } = this;
    return {
      report: () => {
        this.noteBlindSpots();
        return reportOf(log);
      },
      clear: () => log.clear(),
      play: (options) => {
        standIn.play(options);
        standIn.remembered.write(options);
        this.scan();
        log.updateSoon();
      },
      reply: (name, data, options) => standIn.reply(name, data, options ?? {}),
      send: (action, data) => standIn.send(action, data),
      watch: (transport) => {
        this.routes.watch(transport);
        this.scan();
      },
      open: () => this.panel?.open(),
    };
  }
}

function disabledInspector() {
  const message = "uigen's inspector is off, since uigen-runtime.js is older than it: run 'uigen generate'";
  console.error(message);
  const refuse = () => {
    throw new Error(message);
  };
  return { report: refuse, clear: refuse, play: refuse, reply: refuse, send: refuse, watch() {}, open() {} };
}

// A second copy of this module would record each message twice.
if (!page.uigenInspector) {
  const wiring = runtime.observed && new Wiring();
  page.uigenInspector = wiring?.api ?? disabledInspector();
  wiring?.guard(() => wiring.start());
}

export const inspector = page.uigenInspector;

"""###

  static let declarations: StaticString = ###"""
/** Importing this module starts the tap. The same object is `window.uigenInspector`. */
export const inspector: Inspector;

export interface Inspector {
  /** All that has been recorded, as plain JSON. */
  report(): Report;
  /** Forgets the records and the faults so far. */
  clear(): void;
  /** Answers in the app's place, on this page and on those that the tab loads next. It throws inside the app. */
  play(options: PlayOptions): void;
  /**
   * Answers the page's latest message of this name, such as `"menu.display"` or `"order.price"`, for the app that is
   * being played. The data isn't refused if it doesn't fit. Without any, a bridge's reply echoes the send.
   */
  reply(name: string, data?: unknown, options?: ReplyOptions): void;
  /** Sends a channel's event or request, for the app that is being played. */
  send(action: string, data?: unknown): void;
  /** Taps a channel that has no schema yet. */
  watch(transport: Transport): void;
  /** Opens the panel. */
  open(): void;
}

export interface Report {
  /** JSON Lines, for `uigen validate` and `uigen infer`. */
  log: string;
  messages: Message[];
  /** The errors, those of omitted records included. */
  faults: Fault[];
  warnings: Fault[];
  /** The names of the requests that wait for an answer. */
  open: string[];
  /** How many of the oldest records have gone, to keep the log within its bounds. */
  omitted: number;
}

export interface Message {
  from: "web" | "native";
  /** A bridge's component and event, such as `"menu.display"`, or a channel's action. */
  name: string;
  /** With its secrets hidden, and without a bridge's `metadata`. */
  data: unknown;
  /** Whether no schema says what in it is secret. */
  unredacted: boolean;
  /** Whether it never left the page. */
  dropped: boolean;
}

export interface Fault {
  /** As `uigen explain` knows it. */
  code: string;
  message: string;
  /** That of the message, if the fault is in one. */
  name?: string;
  from?: "web" | "native";
  /** A JSON pointer into the record's body. */
  pointer?: string;
}

export interface PlayOptions {
  platform: "ios" | "android";
  /** The bridge components that the app has. Only their controllers load. The default is those of the user agent. */
  components?: string[];
  /** By a message's name, the data to answer it with as soon as it is sent. `null` echoes a bridge's send. */
  replies?: Record<string, unknown>;
  /** `false` hides the panel's button, which could cover what a test clicks. */
  panel?: boolean;
}

export interface ReplyOptions {
  /** The name of a bridge's reply, where that isn't the event's own. */
  event?: string;
  /** The code with which a channel's request fails. */
  error?: string | number;
}

/** Spelt as a schema's `transport`. */
export interface Transport {
  ios?: Route;
  android?: Route;
}

export interface Route {
  /** On iOS, the name of a message handler. On Android, the path of a function. */
  post: string | string[];
  /** The path of the page's function that the app calls, or a DOM event. */
  receive?: string | string[] | { event: string };
  /** Whether the promise of `postMessage` brings the answer. */
  replies?: boolean;
}

declare global {
  var uigenInspector: Inspector;
  /** Set before the inspector is imported, it plays the app from the page's start. */
  var UIGEN_PLAY: PlayOptions | undefined;
}

"""###
}
