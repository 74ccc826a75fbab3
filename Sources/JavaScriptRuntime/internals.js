import { ChannelError } from "./errors.js";
import { hasAdapter, redactMessage } from "./messaging/bridge.js";
import { CAPABILITY_QUERY, redactEnvelope } from "./messaging/channel.js";
import { Reading } from "./messaging/declared/reading.js";
import { readRecordData } from "./messaging/declared/record-data.js";
import { redactReading, redactUnread } from "./messaging/declared/redaction.js";
import { answeredId, looksLikeEnvelope, makeEnvelope, newCorrelationId, readEnvelope } from "./messaging/envelope.js";
import { isForGBG } from "./messaging/link.js";
import { findWebBridge } from "./messaging/mock-bridge.js";
import { dataShape } from "./messaging/payloads.js";
import { listenToEvent } from "./messaging/receivers.js";
import { defaultRoutes, findPort, pathOfPort } from "./messaging/routes.js";
import { vocabularyOf } from "./nodes/vocabulary.js";
import { isObject, randomName } from "./objects.js";
import { DECLARED_COUNT, observed, wrapped } from "./observed.js";
import { suggestionFor } from "./spelling.js";
import { Automaton } from "./values/automaton.js";
import { CasesShape } from "./values/cases.js";
import { parseJSON, shapeOf } from "./values/codec.js";
import { ListShape, MapShape } from "./values/containers.js";
import { EmbeddedShape } from "./values/embedded.js";
import { loadedMessages, messageShape } from "./values/message.js";
import { FAILED, Pass, pointerTo } from "./values/pass.js";
import { convert } from "./values/shape.js";
import { StructShape } from "./values/struct.js";

/** What the inspector borrows, so that it checks and hides by the same rules. It is always written with this runtime. */
export const internals = {
  Automaton,
  answeredId,
  CAPABILITY_QUERY,
  CasesShape,
  ChannelError,
  convert,
  DECLARED_COUNT,
  dataShape,
  defaultRoutes,
  EmbeddedShape,
  FAILED,
  findPort,
  findWebBridge,
  hasAdapter,
  isForGBG,
  isObject,
  ListShape,
  listenToEvent,
  loadedMessages,
  looksLikeEnvelope,
  MapShape,
  makeEnvelope,
  messageShape,
  newCorrelationId,
  observed,
  Pass,
  parseJSON,
  pathOfPort,
  pointerTo,
  Reading,
  randomName,
  readEnvelope,
  readRecordData,
  redactEnvelope,
  redactMessage,
  redactReading,
  redactUnread,
  StructShape,
  shapeOf,
  suggestionFor,
  vocabularyOf,
  wrapped,
};
