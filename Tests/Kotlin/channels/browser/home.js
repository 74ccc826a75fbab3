// A page for the channels with declared envelopes.

import { ExternalBusClient } from "/js/HomeAssistant.js";
import { MirrorClient } from "/js/Routing.js";
import { configure, Recorder } from "/js/uigen-runtime.js";

configure({ recorder: Recorder.console() });

globalThis.bus = new ExternalBusClient({
  handlers: {
    navigate({ path }, call) {
      if (path === "/busy") throw call.error("not_ready", "Not yet.");
      if (path === "/never") return new Promise(() => {});
      globalThis.path = path;
    },
  },
});

globalThis.openMirror = () => {
  globalThis.mirror = new MirrorClient({ handlers: { repeat: (text) => text } });
};
