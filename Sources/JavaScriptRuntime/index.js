import { ChannelError, MessageError, WireError } from "./errors.js";
import { internals } from "./internals.js";
import { declareBridge } from "./messaging/bridge.js";
import { Channel } from "./messaging/channel.js";
import { ChannelClient, declareClient, EnvelopeClient } from "./messaging/client.js";
import { MockHost } from "./messaging/mock-host.js";
import { declareMockHost } from "./messaging/mock-hosts.js";
import { Recorder } from "./messaging/recorder.js";
import { webViewTransport } from "./messaging/transport.js";
import { declareCatalog, declareComponent } from "./nodes/builders.js";
import { Modifiable } from "./nodes/modifiable.js";
import { attributesShape, declareNode, mapMessages, NodeAttributes, nestedNodeShape, ViewNode } from "./nodes/node.js";
import { decodeOutbound, encodeCommand } from "./nodes/traffic.js";
import { configure } from "./settings.js";
import { Codec } from "./values/codec.js";
import { anyShape } from "./values/containers.js";
import {
  declareAlias,
  declareCases,
  declareEmbedded,
  declareEnum,
  declareExempting,
  declareList,
  declareMap,
  declareMember,
  declareMessage,
  declareNullable,
  declareOneOf,
  declareOptional,
  declareStruct,
} from "./values/declarations.js";
import {
  bytesShape,
  dateShape,
  dayShape,
  millisecondsShape,
  secondsShape,
  urlShape,
  uuidShape,
} from "./values/formats.js";
import { messageShape, RawMessage } from "./values/message.js";
import { boolShape, doubleShape, intShape, stringShape } from "./values/scalars.js";

/** What generated modules call. Its number changes whenever they and this file would no longer fit each other. */
const _uigen1 = {
  string: new Codec(stringShape),
  bool: new Codec(boolShape),
  int: new Codec(intShape),
  double: new Codec(doubleShape),
  date: new Codec(dateShape),
  day: new Codec(dayShape),
  seconds: new Codec(secondsShape),
  milliseconds: new Codec(millisecondsShape),
  url: new Codec(urlShape),
  uuid: new Codec(uuidShape),
  bytes: new Codec(bytesShape),
  any: new Codec(anyShape),
  message: new Codec(messageShape),
  node: new Codec(nestedNodeShape),
  attributes: new Codec(attributesShape),
  optional: declareOptional,
  nullable: declareNullable,
  json: declareEmbedded,
  nodeOf: declareNode,
  exempting: declareExempting,
  list: declareList,
  map: declareMap,
  alias: declareAlias,
  field: declareMember,
  entry: declareMember,
  struct: declareStruct,
  enum: declareEnum,
  oneOf: declareOneOf,
  cases: declareCases,
  messageCases: declareMessage,
  component: declareComponent,
  catalog: declareCatalog,
  bridge: declareBridge,
  Channel,
  client: declareClient,
  mockHost: declareMockHost,
  internals,
};

export {
  _uigen1,
  ChannelClient,
  ChannelError,
  configure,
  decodeOutbound,
  EnvelopeClient,
  encodeCommand,
  MessageError,
  MockHost,
  Modifiable,
  mapMessages,
  NodeAttributes,
  RawMessage,
  Recorder,
  ViewNode,
  WireError,
  webViewTransport,
};
