import { ChannelError } from "./errors.js";
import { hasAdapter, redactMessage } from "./messaging/bridge.js";
import { CAPABILITY_QUERY, redactEnvelope } from "./messaging/channel.js";
import { dataShape } from "./messaging/data-secrets.js";
import { Reading } from "./messaging/declared/reading.js";
import { readRecordData } from "./messaging/declared/record-data.js";
import { redactReading, redactUnread } from "./messaging/declared/redaction.js";
import { answeredId, looksLikeEnvelope, makeEnvelope, newCorrelationId, readEnvelope } from "./messaging/envelope.js";
import { isForGBG } from "./messaging/link.js";
import { findWebBridge } from "./messaging/mock-bridge.js";
import { listenToEvent } from "./messaging/receivers.js";
import { defaultRoutes, findPort, pathOfPort } from "./messaging/routes.js";
import { vocabularyOf } from "./nodes/vocabulary.js";
import { isObject, randomName } from "./objects.js";
import { DECLARED_COUNT, observed, wrapped } from "./observed.js";
import { suggestionFor } from "./spelling.js";
import { Automaton } from "./values/automaton.js";
import { CasesShape } from "./values/cases.js";
import { parseJSON, shapeOf } from "./values/codec.js";
import { isRequired } from "./values/field.js";
import { loadedMessages, messageShape } from "./values/message.js";
import { convert, FAILED, pointerTo, startPass } from "./values/pass.js";
import { meaningsOf, partAt } from "./values/structure.js";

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
  FAILED,
  findPort,
  findWebBridge,
  hasAdapter,
  isForGBG,
  isObject,
  isRequired,
  listenToEvent,
  loadedMessages,
  looksLikeEnvelope,
  meaningsOf,
  makeEnvelope,
  messageShape,
  newCorrelationId,
  observed,
  partAt,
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
  startPass,
  shapeOf,
  suggestionFor,
  vocabularyOf,
  wrapped,
};
