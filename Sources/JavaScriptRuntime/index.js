import { ChannelError, MessageError, WireError } from "./errors.js";
import { ChannelClient, EnvelopeClient } from "./messaging/client.js";
import { MockHost } from "./messaging/mock-host.js";
import { webViewTransport } from "./messaging/transport.js";
import { _uigen1 } from "./namespace.js";
import { Modifiable } from "./nodes/modifiable.js";
import { mapMessages, NodeAttributes, ViewNode } from "./nodes/node.js";
import { Recorder } from "./nodes/recorder.js";
import { decodeOutbound, encodeCommand } from "./nodes/traffic.js";
import { configure } from "./settings.js";
import { RawMessage } from "./values/message.js";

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
